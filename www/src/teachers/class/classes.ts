// The classes that a teacher keeps on this device. Each sender has a key of their own, so that tabs which take
// hand-ins at the same moment do not write over each other.
import * as v from "valibot";
import { format } from "../../storage/format.ts";
import type { Store } from "../../storage/store.ts";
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

const CLASS = format({
  key: "class:",
  scope: "device",
  schema: v.custom<StoredClass>((data) => isClass(data as StoredClass)),
  isWork: () => true,
});
const FILED = format({
  key: "sender:",
  scope: "device",
  schema: v.custom<Filed>((data) => isSender((data as Filed).sender)),
  isWork: () => true,
});
const LAST_OPENED = format({ key: "last-class", scope: "device", schema: v.string() });

/** Nothing is held in between calls, so each change is made to what is stored at that moment. */
export class Classes {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  all(): SchoolClass[] {
    return this.#store
      .ids(CLASS)
      .flatMap((id) => this.get(id) ?? [])
      .sort((one, other) => BY_NAME.compare(one.name, other.name));
  }

  get(id: string): SchoolClass | undefined {
    const stored = this.#store.read(CLASS, id);
    return stored && { ...stored, id };
  }

  /** Where a newly opened tab puts hand-ins. */
  lastOpened(): SchoolClass | undefined {
    return this.get(this.#store.read(LAST_OPENED) ?? "") ?? this.all()[0];
  }

  open(id: string): void {
    this.#store.write(LAST_OPENED, id);
  }

  /** Two tabs that both make the first class make the same one. */
  add(name: string): string {
    const all = this.all();
    const id = all.length === 0 ? "first" : Math.random().toString(36).slice(2);
    this.#store.write(CLASS, { name: freeName(name, all), pupils: [] }, id);
    return id;
  }

  change(id: string, changes: (stored: StoredClass) => Partial<StoredClass>): void {
    const stored = this.#store.read(CLASS, id);
    if (stored) this.#store.write(CLASS, { ...stored, ...changes(stored) }, id);
  }

  remove(id: string): void {
    for (const { badge } of this.senders(id)) this.forget(badge);
    this.#store.remove(CLASS, id);
  }

  senders(id: string): Sender[] {
    return this.#store.ids(FILED).flatMap((key) => {
      const filed = this.#store.read(FILED, key);
      return filed?.classId === id ? filed.sender : [];
    });
  }

  roll(id: string): ClassPupil[] {
    return rollOf(this.get(id)?.pupils ?? [], this.senders(id));
  }

  /** The id of the class that a sender is in. */
  classOf(badge: number): string | undefined {
    const classId = this.#store.read(FILED, `${badge}`)?.classId;
    return classId && this.get(classId)?.id;
  }

  /** A known sender stays in their class, and any other joins `id`. Says whether this device lacked any of it. */
  take(sender: Sender, id: string): boolean {
    const known = this.#store.read(FILED, `${sender.badge}`);
    const classId = this.classOf(sender.badge) ?? id;
    const filed = { classId, sender: mergeSenders(known?.sender ?? sender, sender) };
    const isNews = JSON.stringify(filed) !== JSON.stringify(known);
    if (isNews) this.#store.write(FILED, filed, `${sender.badge}`);
    return isNews;
  }

  hasRoomFor(senders: readonly Sender[]): boolean {
    const keys = [...this.#store.ids(FILED), ...senders.map(({ badge }) => `${badge}`)];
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
      this.#store.write(FILED, { classId: to, sender }, `${sender.badge}`);
  }

  forget(badge: number): void {
    this.#store.remove(FILED, `${badge}`);
  }
}

/** Each class's name and its pupils' names, in the order of the classes' names. */
export function classLists(store: Store): { id: string; name: string; pupils: string[] }[] {
  const classes = new Classes(store);
  return classes
    .all()
    .map(({ id, name }) => ({ id, name, pupils: withoutDoubles(classes.roll(id)).map((pupil) => pupil.name) }));
}
