// The classes that a teacher keeps on this device, as all the pages use them.

import type { SettingTexts } from "../../settings/table.ts";
import { classIdOf } from "../../storage/formats/class-lists.ts";
import { LAST_CLASS } from "../../storage/formats/pages.ts";
import { askToPersist, type Store, type Trouble } from "../../storage/store.ts";
import type { ClassesBackup } from "./backup.ts";
import { addingBackup } from "./changes.ts";
import { type Change, type Changed, Database, EMPTY, type State } from "./database.ts";
import { classOf, type Gradebook, ownersOf, type SchoolClass, type Sender, sortedByName } from "./gradebook.ts";
import { type Filed, fileHandIns, type Received, receivedIn } from "./hand-ins.ts";
import { fromVersion1, storedVersion1 } from "./version-1.ts";

const NAME = "sementes-classes";

export type ChangeOutcome = Changed["outcome"] | "not-kept";

interface Listeners {
  /** The classes have changed, in this tab or in another. */
  onChange?(): void;
  onTrouble(trouble: Trouble): void;
}

export class Classes {
  readonly #store: Store;
  readonly #database: Database;
  readonly #listeners: Listeners;
  #state = EMPTY;
  #sorted: SchoolClass[] = [];
  /** By sender, what was last read, so that each scan decodes one pupil and not the whole class. */
  #decoded = new Map<string, { text: string; received: Received[] }>();
  #last: { undo: Change; revision: number } | undefined;
  /** Safari before 15.4 has none. Its other tabs catch up when they come to the front. */
  readonly #tabs: BroadcastChannel | undefined;

  /** It is empty until `open()`. */
  constructor(store: Store, listeners: Listeners, name = NAME) {
    this.#store = store;
    this.#database = new Database(name);
    this.#listeners = listeners;
    if (listeners.onChange && "BroadcastChannel" in globalThis) this.#tabs = new BroadcastChannel(name);
    this.#tabs?.addEventListener("message", () => this.refresh());
  }

  async open(): Promise<void> {
    await this.refresh();
    const old = storedVersion1(this.#store);
    if (!old) return;
    const backup = fromVersion1(old.data);
    const last = backup.classes[old.ids.indexOf(this.#store.read(LAST_CLASS) ?? "")];
    if (!(await this.restore(backup))) return;
    this.#last = undefined;
    old.remove();
    if (last) this.choose(last.id);
  }

  async refresh(): Promise<void> {
    const [state] = (await this.#attempt(this.#database.read())) ?? [];
    if (state) this.#take(state);
  }

  get book(): Gradebook {
    return this.#state.book;
  }

  get isEmpty(): boolean {
    return this.book.classes.length + this.book.senders.length === 0;
  }

  get revision(): number {
    return this.#state.revision;
  }

  /** By name, and so are their pupils. */
  all(): readonly SchoolClass[] {
    return this.#sorted;
  }

  get(id: string | undefined): SchoolClass | undefined {
    return this.#sorted.find((each) => each.id === id);
  }

  /** The class that a newly opened tab begins with. */
  get lastChosen(): SchoolClass | undefined {
    return this.get(this.#store.read(LAST_CLASS)) ?? this.#sorted[0];
  }

  choose(id: string): void {
    this.#store.write(LAST_CLASS, id);
  }

  async change(change: Change, onRevision?: number): Promise<ChangeOutcome> {
    const changed = await this.#attempt(this.#database.change(change, onRevision));
    if (!changed) return "not-kept";
    if (changed.outcome === "changed") {
      askToPersist();
      this.#last = { undo: changed.undo, revision: changed.state.revision };
      this.#tabs?.postMessage("");
    }
    this.#take(changed.state);
    if (this.isEmpty) this.#store.remove(LAST_CLASS);
    else if (this.#store.read(LAST_CLASS) === undefined) this.choose("");
    return changed.outcome;
  }

  /** Only the last change can be undone, by the tab that made it. */
  get canUndo(): boolean {
    return this.#last?.revision === this.revision;
  }

  async undo(): Promise<void> {
    if (this.#last) await this.change(this.#last.undo, this.#last.revision);
  }

  /** `settings` are from `withTask`. The task is listed from now on, with who has yet to hand it in. */
  async recordTask(classId: string, settings: SettingTexts & { task: string }): Promise<void> {
    await this.change((book) => {
      const tasks = classOf(book, classId)?.tasks;
      const known = tasks?.find(({ id }) => id === settings.task);
      if (known) known.settings = settings;
      else tasks?.push({ id: settings.task, time: Date.now(), settings });
    });
  }

  /** The hand-ins that count for a class's pupils, the earliest first. */
  async handInsOf(classId: string): Promise<Filed[]> {
    const isHere = (pupilId = "") => classIdOf(pupilId) === classId;
    const wanted = ({ senders }: Gradebook): string[] => {
      // What a profile has sent as somebody else must be taken out of what it sends here.
      const profiles = new Set(senders.filter((each) => ownersOf(each).some(isHere)).map((each) => each.profileId));
      return senders.filter(({ profileId }) => profiles.has(profileId)).map(({ id }) => id);
    };
    const [{ book }, stored] = (await this.#attempt(this.#database.read(wanted))) ?? [EMPTY, new Map()];
    const senders = book.senders.filter(({ id }) => stored.has(id));
    const before = this.#decoded;
    this.#decoded = new Map();
    const decode = ({ id }: Sender): Received[] => {
      const [text, known] = [JSON.stringify(stored.get(id)), before.get(id)];
      const received = known?.text === text ? known.received : receivedIn(stored.get(id) ?? []);
      this.#decoded.set(id, { text, received });
      return received;
    };
    return fileHandIns(senders.map((each) => [each, decode(each)])).filter(({ owner }) => isHere(owner));
  }

  /** Rejects if it cannot be read. Call `noteBackup` once the file is saved. */
  async backup(): Promise<ClassesBackup> {
    const [state, stored] = await this.#database.read(({ senders }) => senders.map(({ id }) => id));
    this.#take(state);
    return { ...state.book, handIns: Object.fromEntries(stored) };
  }

  async noteBackup(): Promise<void> {
    await this.#attempt(this.#database.noteBackup(this.revision));
    this.#tabs?.postMessage("");
    await this.refresh();
  }

  get lastBackupTime(): number | undefined {
    return this.#state.backup?.time;
  }

  get hasWorkSinceBackup(): boolean {
    return !this.isEmpty && this.#state.backup?.revision !== this.revision;
  }

  /** Adds all of a backup, or else nothing, and says which. */
  async restore(backup: ClassesBackup): Promise<boolean> {
    return ["changed", "same"].includes(await this.change(addingBackup(backup)));
  }

  #take(state: State): void {
    const isNews = state.revision !== this.revision || state.backup?.time !== this.lastBackupTime;
    if (!isNews) return;
    this.#state = state;
    this.#sorted = sortedByName(state.book.classes).map((each) => ({ ...each, pupils: sortedByName(each.pupils) }));
    this.#listeners.onChange?.();
  }

  async #attempt<T>(work: Promise<T>): Promise<T | undefined> {
    try {
      return await work;
    } catch (error) {
      this.#listeners.onTrouble((error as Error).name === "VersionError" ? "newer" : "not-kept");
      return undefined;
    }
  }
}
