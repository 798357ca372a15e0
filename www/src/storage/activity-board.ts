// Which game is on one activity's board. The tab keeps a copy, for a reload; the pupil keeps its id, for a new tab.
import type { Activity } from "./activity.ts";
import { BOARD_IN_TAB, BOARDS } from "./formats/games.ts";
import { type Games, setBoard } from "./games.ts";
import { legacyTabGame } from "./legacy-games.ts";
import type { SavedGame } from "./saved-game.ts";
import type { Store } from "./store.ts";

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
    const boards = this.#store.read(BOARDS) ?? {};
    const id = boards[this.#activity.name] ?? boards[this.#activity.legacyName];
    return id ? this.#games.get(id) : undefined;
  }

  setLatest({ id }: SavedGame): void {
    setBoard(this.#store, this.#activity.name, id);
  }
}
