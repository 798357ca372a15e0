// One pupil's games, whichever page, link or task they came from. A game for two is stored once, and listed for both.
import type { Line } from "../engine/index.ts";
import { withLatest } from "./format.ts";
import { BOARDS, LISTED_GAME, type ListedGame, playable } from "./formats/games.ts";
import { gameToDrop, hasRoomForRecord, type NoRoom } from "./room.ts";
import { type SavedGame, withSaved } from "./saved-game.ts";
import type { Store } from "./store.ts";

export type { ListedGame };

export const lineOf = (saved: SavedGame): Line => withSaved(saved, (game) => game.line());

/** The games of older activities are still in the list. */
const MOST_ACTIVITIES = 300;

/** Remembers which game is on an activity's board. */
export function setBoard(store: Store, activity: string, id: string): void {
  const boards = store.read(BOARDS);
  if (boards?.[activity] !== id) store.write(BOARDS, withLatest(boards, activity, id, MOST_ACTIVITIES));
}

export class Games {
  readonly #store: Store;
  readonly #owner: string;

  constructor(store: Store, owner: string) {
    this.#store = store;
    this.#owner = owner;
  }

  /** The latest comes first. Only those that come through `get` are sure to open. */
  all(): ListedGame[] {
    return everyGame(this.#store).filter(({ owners }) => owners.includes(this.#owner));
  }

  get(id: string): ListedGame | undefined {
    const game = this.#store.read(playable(LISTED_GAME), id);
    return game?.owners.includes(this.#owner) ? { ...game, id } : undefined;
  }

  /** The pupils of this device, this one or others, who have a game that fits. */
  ownersOf(fits: (game: SavedGame) => boolean): string[] {
    return everyGame(this.#store).flatMap((game) => (fits(game) ? game.owners : []));
  }

  /** Whether any pupil has a game of this id. */
  isTaken(id: string): boolean {
    return this.#store.size(LISTED_GAME, id) > 0;
  }

  /** Says whether it will outlast the page. `onNoRoom` hears of whatever had to go. */
  keep(game: SavedGame, onNoRoom?: (lost: NoRoom) => void): boolean {
    const store = this.#store;
    const before = store.read(LISTED_GAME, game.id);
    const owners = [...new Set([...(before?.owners ?? Object.values(game.lineup.pupils ?? {})), this.#owner])];
    const listed = { ...game, owners };
    if (listed.record && listed.record !== before?.record && !hasRoomForRecord(store, listed)) {
      listed.record = before?.record;
      onNoRoom?.("comments");
    }
    const dropped = !before && gameToDrop(store, listed, () => this.all());
    if (dropped) {
      store.remove(LISTED_GAME, dropped.id);
      onNoRoom?.("old-game");
    }
    return store.write(LISTED_GAME, listed, game.id);
  }

  remove(id: string): void {
    const game = this.#store.read(LISTED_GAME, id);
    if (game) this.#reassign(game, []);
  }

  giveAllTo(other: Games): void {
    for (const game of this.all()) this.#reassign(game, [other.#owner]);
  }

  #reassign(game: ListedGame, heirs: string[]): void {
    const owners = [...new Set([...game.owners.filter((each) => each !== this.#owner), ...heirs])];
    if (owners.length > 0) this.#store.write(LISTED_GAME, { ...game, owners }, game.id);
    else this.#store.remove(LISTED_GAME, game.id);
  }
}

function everyGame(store: Store): ListedGame[] {
  const games = store.entries(LISTED_GAME).map(([id, game]) => ({ ...game, id }));
  return games.sort((one, other) => other.time - one.time);
}
