// Which game is on one activity's board. The tab keeps a copy, for a reload; the pupil keeps its id, for a new tab.
import type { Activity } from "./activity.ts";
import { BOARD_IN_TAB, BOARDS } from "./formats/games.ts";
import type { Games } from "./games.ts";
import { legacyTabGame } from "./legacy-games.ts";
import type { SavedGame } from "./saved-game.ts";
import type { Store } from "./store.ts";

/** The games of older activities are still in the list. */
const MOST_ACTIVITIES = 300;

export const boardsOf = (store: Store): Record<string, string> => store.read(BOARDS) ?? {};

/** Remembers the id of each of these activities' games. */
export function setBoards(store: Store, games: Record<string, string>): void {
  const others = Object.entries(boardsOf(store)).filter(([activity]) => !(activity in games));
  store.write(BOARDS, Object.fromEntries([...others, ...Object.entries(games)].slice(-MOST_ACTIVITIES)));
}

export class ActivityBoard {
  readonly #store: Store;
  readonly #games: Games;
  readonly #activity: Activity;

  constructor({ store, games }: { store: Store; games: Games }, activity: Activity) {
    [this.#store, this.#games, this.#activity] = [store, games, activity];
  }

  inTab(): SavedGame | undefined {
    return this.#store.read(BOARD_IN_TAB, this.#activity.name) ?? legacyTabGame(this.#store, this.#activity);
  }

  keepInTab(game: SavedGame): void {
    this.#store.write(BOARD_IN_TAB, game, this.#activity.name);
  }

  /** The game in which the pupil last moved here, in any tab. */
  latest(): SavedGame | undefined {
    const boards = boardsOf(this.#store);
    const id = boards[this.#activity.name] ?? boards[this.#activity.legacyName];
    return id ? this.#games.get(id) : undefined;
  }

  setLatest({ id }: SavedGame): void {
    const { name } = this.#activity;
    if (boardsOf(this.#store)[name] !== id) setBoards(this.#store, { [name]: id });
  }
}
