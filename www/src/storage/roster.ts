// The pupils of this device, and which of them is playing in this tab.
import { BOARD_IN_TAB, GAME_IN_TAB } from "./activity-board.ts";
import { clearBookmarks } from "./bookmark.ts";
import { ANIMALS, type Animal, GUEST, keysOf, type Profile, Pupil } from "./pupil.ts";
import { forgetting, newGameId } from "./saved-game.ts";
import type { Format, Store } from "./store.ts";

export const MOST_PUPILS = 200;
export const LONGEST_NAME = 30;

export type Member = Required<Profile>;

/** `chosenAt` tells one answer to "Who is playing?" from the next. It is 0 until somebody has answered. */
interface Turn {
  id: string;
  chosenAt: number;
}

const MEMBERS: Format<Member[]> = {
  version: 1,
  read(data) {
    const isSound = ({ id, name, animal }: Member) =>
      /^[\w-]+$/.test(id) && typeof name === "string" && ANIMALS.includes(animal);
    return (data as Member[]).every(isSound) ? (data as Member[]) : undefined;
  },
};

const TURN: Format<Turn> = {
  version: 1,
  read: (data) => (typeof (data as Turn).id === "string" && (data as Turn).chosenAt >= 0 ? (data as Turn) : undefined),
};

export class Roster {
  readonly #device: Store;
  readonly #tab: Store;

  /** A new tab goes on with whoever played last, unless it is about to ask. */
  constructor(device: Store, tab: Store, willAsk: boolean) {
    this.#device = device;
    this.#tab = tab;
    const last = willAsk ? undefined : device.read("playing", TURN);
    if (!tab.read("playing", TURN)) tab.write("playing", TURN, { id: last?.id ?? GUEST.id, chosenAt: 0 });
    this.tidyTab();
  }

  /** In the order in which they joined, so that a child finds their picture where it was. */
  members(): Member[] {
    return this.#device.read("pupils", MEMBERS) ?? [];
  }

  has(id: string): boolean {
    return id === GUEST.id || this.members().some((member) => member.id === id);
  }

  /** Who is playing in this tab. A deleted pupil's turn passes to the guest, and nobody has chosen that. */
  turn(): Turn {
    const turn = this.#tab.read("playing", TURN);
    return turn && this.has(turn.id) ? turn : { id: GUEST.id, chosenAt: 0 };
  }

  pupil(id = this.turn().id): Pupil {
    return new Pupil(this.members().find((member) => member.id === id) ?? GUEST, this.#device, this.#tab);
  }

  /** The member of that name, whatever its case and accents. */
  named(name: string): Member | undefined {
    return this.members().find((member) => member.name.localeCompare(name, "pt", { sensitivity: "base" }) === 0);
  }

  /** Every board in the tab follows. Each guest may be another child, so none joins a lesson halfway. */
  choose(id: string): void {
    if (id === GUEST.id) clearBookmarks(this.#tab);
    for (const store of [this.#device, this.#tab]) store.write("playing", TURN, { id, chosenAt: Date.now() });
  }

  /** Gives nothing if the device has `MOST_PUPILS` already. A newcomer starts in the guest's language. */
  add(name: string, animal: Animal): Member | undefined {
    const [members, member] = [this.members(), { id: newGameId(), name, animal }];
    if (members.length >= MOST_PUPILS) return undefined;
    this.#device.write("pupils", MEMBERS, [...members, member]);
    this.pupil(member.id).settings.prefer({ lang: this.pupil(GUEST.id).settings.preferences().lang });
    return member;
  }

  change(member: Member): void {
    const members = this.members().map((each) => (each.id === member.id ? member : each));
    this.#device.write("pupils", MEMBERS, members);
  }

  remove(id: string): void {
    const { games, name } = this.pupil(id);
    games.removeAll(name);
    // What was set aside has their key inside its own.
    for (const key of this.#device.keys("")) if (key.includes(keysOf(id))) this.#device.remove(key);
    if (this.#device.read("playing", TURN)?.id === id) this.#device.remove("playing");
    const others = this.members().filter((member) => member.id !== id);
    this.#device.write("pupils", MEMBERS, others);
    this.tidyTab(name);
  }

  /** No tab can reach another's storage, so each clears its own of the pupils who have been deleted. */
  tidyTab(deletedName?: string): void {
    for (const key of this.#tab.keys("")) {
      const owner = /pupil:([\w-]+):/.exec(key)?.[1] ?? GUEST.id;
      if (!this.has(owner)) this.#tab.remove(key);
      else if (key.startsWith(keysOf(owner) + BOARD_IN_TAB)) this.#forgetNames(key, deletedName);
    }
  }

  #forgetNames(key: string, deletedName: string | undefined): void {
    const saved = this.#tab.read(key, GAME_IN_TAB);
    const tidied = saved && forgetting(saved, (id) => this.has(id), deletedName);
    if (tidied) this.#tab.write(key, GAME_IN_TAB, tidied);
  }
}
