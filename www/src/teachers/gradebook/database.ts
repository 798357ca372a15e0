// The gradebook and the hand-ins in IndexedDB. Each change is one transaction on what is stored at that moment, so it
// happens whole or not at all, and two tabs never undo each other.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { type Gradebook, isOverLimits } from "./gradebook.ts";
import type { Stored } from "./hand-ins.ts";
import { findOwners } from "./owners.ts";

export interface State {
  book: Gradebook;
  /** Counts the changes. */
  revision: number;
  /** When a backup was last saved, and of which revision. */
  backup?: { time: number; revision: number };
}

interface Schema extends DBSchema {
  gradebook: { key: "state"; value: State };
  /** By sender, so that a page reads only its own class's. */
  handIns: { key: string; value: Stored[] };
}

/** The hand-ins, within a change. */
export interface HandInFiles {
  read(senderId: string): Promise<Stored[]>;
  write(senderId: string, stored: Stored[]): Promise<void>;
}

/** It must wait for nothing but `handIns`, or the browser ends the transaction. */
export type Change = (book: Gradebook, handIns: HandInFiles) => unknown;

export interface Changed {
  state: State;
  outcome: "changed" | "same" | "full";
  /** Does nothing once anything else has changed. */
  undo: Change;
}

export const EMPTY: State = { book: { classes: [], senders: [] }, revision: 0 };

export class Database {
  #opening: Promise<IDBPDatabase<Schema>>;

  /** Every method rejects if the browser keeps nothing. */
  constructor(name: string) {
    const open = async (): Promise<IDBPDatabase<Schema>> =>
      openDB<Schema>(name, 1, {
        upgrade(database) {
          database.createObjectStore("gradebook");
          database.createObjectStore("handIns");
        },
        // A later release is waiting to upgrade it.
        blocking: async () => (await this.#opening).close(),
        // Safari drops the connection of a tab that has been in the background.
        terminated: () => {
          this.#opening = open();
        },
      });
    this.#opening = open();
  }

  /** The state, and the hand-ins of the senders that `wanted` picks from it. */
  async read(wanted: (book: Gradebook) => string[] = () => []): Promise<[State, Map<string, Stored[]>]> {
    const transaction = (await this.#opening).transaction(["gradebook", "handIns"]);
    const state = (await transaction.objectStore("gradebook").get("state")) ?? EMPTY;
    const get = async (id: string) => [id, (await transaction.objectStore("handIns").get(id)) ?? []] as const;
    return [state, new Map(await Promise.all(wanted(state.book).map(get)))];
  }

  /** With `onRevision`, nothing happens unless the gradebook is still at it. */
  async change(change: Change, onRevision?: number): Promise<Changed> {
    const transaction = (await this.#opening).transaction(["gradebook", "handIns"], "readwrite");
    const [states, handIns] = [transaction.objectStore("gradebook"), transaction.objectStore("handIns")];
    const state = (await states.get("state")) ?? EMPTY;
    const [before, replaced] = [JSON.stringify(state.book), new Map<string, Stored[]>()];
    const files: HandInFiles = {
      read: async (id) => (await handIns.get(id)) ?? [],
      async write(id, stored) {
        if (!replaced.has(id)) replaced.set(id, await files.read(id));
        await (stored.length > 0 ? handIns.put(stored, id) : handIns.delete(id));
      },
    };
    const undo: Change = (book, { write }) => {
      Object.assign(book, JSON.parse(before));
      return Promise.all([...replaced].map(([id, stored]) => write(id, stored)));
    };
    const giveUp = async (): Promise<void> => {
      // A request that has failed has ended it already.
      if (!transaction.error) transaction.abort();
      await transaction.done.catch(() => {});
    };
    if ((onRevision ?? state.revision) !== state.revision) return { state, outcome: "same", undo };

    const book: Gradebook = JSON.parse(before);
    try {
      await change(book, files);
      findOwners(book);
    } catch (error) {
      await giveUp();
      throw error;
    }
    if (replaced.size === 0 && JSON.stringify(book) === before) return { state, outcome: "same", undo };
    if (isOverLimits(book) && !isOverLimits(state.book)) {
      await giveUp();
      return { state, outcome: "full", undo };
    }
    const changed = { ...state, book, revision: state.revision + 1 };
    await Promise.all([states.put(changed, "state"), transaction.done]);
    return { state: changed, outcome: "changed", undo };
  }

  async noteBackup(revision: number): Promise<void> {
    const { store, done } = (await this.#opening).transaction("gradebook", "readwrite");
    const state = (await store.get("state")) ?? EMPTY;
    await Promise.all([store.put({ ...state, backup: { time: Date.now(), revision } }, "state"), done]);
  }
}
