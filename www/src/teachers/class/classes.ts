// The classes that a teacher keeps on this device. Each sender has a key of their own, so that tabs which take
// hand-ins at the same moment do not write over each other.
import type { Format, Store } from "../../storage/store.ts";
import { BY_NAME, type ClassPupil, type Entry, freeName, rollOf, withoutDoubles } from "./roll.ts";
import { isBadge, isName, isSender, mergeSenders, type Sender } from "./sender.ts";

/** `senders` is for the whole device. */
export const LIMITS = { classes: 30, pupils: 200, senders: 1000 };

export interface StoredClass {
  name: string;
  pupils: Entry[];
}

export interface SchoolClass extends StoredClass {
  id: string;
}

interface Filed {
  classId: string;
  sender: Sender;
}

export const isClass = ({ name, pupils }: StoredClass): boolean =>
  isName(name) && pupils.every(({ name, badges = [] }) => isName(name) && badges.every(isBadge));

const CLASS: Format<StoredClass> = {
  version: 1,
  read: (data) => (isClass(data as StoredClass) ? (data as StoredClass) : undefined),
};
const FILED: Format<Filed> = {
  version: 1,
  read: (data) => (isSender((data as Filed).sender) ? (data as Filed) : undefined),
};
const ID: Format<string> = { version: 1, read: String };
const [CLASSES, SENDERS, LAST_OPENED] = ["class:", "sender:", "last-class"];

/** Nothing is held in between calls, so each change is made to what is stored at that moment. */
export class Classes {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  all(): SchoolClass[] {
    return this.#store
      .keys(CLASSES)
      .flatMap((key) => this.get(key.slice(CLASSES.length)) ?? [])
      .sort((one, other) => BY_NAME.compare(one.name, other.name));
  }

  get(id: string): SchoolClass | undefined {
    const stored = this.#store.read(CLASSES + id, CLASS);
    return stored && { ...stored, id };
  }

  /** Where a newly opened tab puts hand-ins. */
  lastOpened(): SchoolClass | undefined {
    return this.get(this.#store.read(LAST_OPENED, ID) ?? "") ?? this.all()[0];
  }

  open(id: string): void {
    this.#store.write(LAST_OPENED, ID, id);
  }

  /** Two tabs that both make the first class make the same one. */
  add(name: string): string {
    const all = this.all();
    const id = all.length === 0 ? "first" : Math.random().toString(36).slice(2);
    this.#store.write(CLASSES + id, CLASS, { name: freeName(name, all), pupils: [] });
    return id;
  }

  change(id: string, changes: (stored: StoredClass) => Partial<StoredClass>): void {
    const stored = this.#store.read(CLASSES + id, CLASS);
    if (stored) this.#store.write(CLASSES + id, CLASS, { ...stored, ...changes(stored) });
  }

  remove(id: string): void {
    for (const { badge } of this.senders(id)) this.forget(badge);
    this.#store.remove(CLASSES + id);
  }

  senders(id: string): Sender[] {
    return this.#store.keys(SENDERS).flatMap((key) => {
      const filed = this.#store.read(key, FILED);
      return filed?.classId === id ? filed.sender : [];
    });
  }

  roll(id: string): ClassPupil[] {
    return rollOf(this.get(id)?.pupils ?? [], this.senders(id));
  }

  /** The id of the class that a sender is in. */
  classOf(badge: number): string | undefined {
    const classId = this.#store.read(SENDERS + badge, FILED)?.classId;
    return classId && this.get(classId)?.id;
  }

  /** A known sender stays in their class, and any other joins `id`. Says whether this device lacked any of it. */
  take(sender: Sender, id: string): boolean {
    const known = this.#store.read(SENDERS + sender.badge, FILED);
    const classId = this.classOf(sender.badge) ?? id;
    const filed = { classId, sender: mergeSenders(known?.sender ?? sender, sender) };
    const isNews = JSON.stringify(filed) !== JSON.stringify(known);
    if (isNews) this.#store.write(SENDERS + sender.badge, FILED, filed);
    return isNews;
  }

  hasRoomFor(senders: readonly Sender[]): boolean {
    const keys = [...this.#store.keys(SENDERS), ...senders.map(({ badge }) => SENDERS + badge)];
    return new Set(keys).size <= LIMITS.senders;
  }

  /** A name that the teacher gave goes with them. A name on the old class's list stays there. */
  move(badges: readonly number[], from: string, to: string): void {
    const isMoving = (badge: number) => badges.includes(badge);
    const named = this.get(from)?.pupils.filter((entry) => entry.isUnlisted && entry.badges?.every(isMoving)) ?? [];
    const isStaying = ({ name }: Entry) => !named.some((entry) => entry.name === name);
    this.change(from, ({ pupils }) => ({ pupils: pupils.filter(isStaying) }));
    for (const entry of named)
      this.change(to, ({ pupils }) => ({ pupils: [...pupils, { ...entry, name: freeName(entry.name, pupils) }] }));
    for (const sender of this.senders(from).filter(({ badge }) => isMoving(badge)))
      this.#store.write(SENDERS + sender.badge, FILED, { classId: to, sender });
  }

  forget(badge: number): void {
    this.#store.remove(SENDERS + badge);
  }
}

/** Each class's name and its pupils' names, in the order of the classes' names. */
export function classLists(store: Store): { id: string; name: string; pupils: string[] }[] {
  const classes = new Classes(store);
  return classes
    .all()
    .map(({ id, name }) => ({ id, name, pupils: withoutDoubles(classes.roll(id)).map((pupil) => pupil.name) }));
}
