// Everything that is kept for one pupil.
import { boardsOf, setBoards } from "./activity-board.ts";
import { TASKS } from "./formats/class-lists.ts";
import { BOARD_IN_TAB, LEGACY_BOARD_IN_TAB } from "./formats/games.ts";
import { BOOKMARK, PROGRESS } from "./formats/progress.ts";
import type { Animal } from "./formats/pupils.ts";
import { Games } from "./games.ts";
import { adoptLegacyGames } from "./legacy-games.ts";
import { Progress } from "./progress.ts";
import type { SavedGame } from "./saved-game.ts";
import { SavedSettings } from "./saved-settings.ts";
import { GUEST, type Store } from "./store.ts";

export { ANIMALS, type Animal } from "./formats/pupils.ts";
export { GUEST };

/** The guest has only an id. */
export interface Profile {
  id: string;
  name?: string;
  animal?: Animal;
}

export class Pupil implements Profile {
  readonly id: string;
  readonly name: string | undefined;
  readonly animal: Animal | undefined;
  /** For whatever else a feature keeps for this pupil. */
  readonly store: Store;
  readonly progress: Progress;
  readonly games: Games;
  readonly settings: SavedSettings;

  constructor({ id, name, animal }: Profile, device: Store) {
    [this.id, this.name, this.animal] = [id, name, animal];
    this.store = device.of(id);
    this.progress = new Progress(this.store);
    this.games = new Games(this.store, id);
    this.settings = new SavedSettings(this.store);
    if (id !== GUEST.id) return;
    const boards = adoptLegacyGames(this.store, this.games);
    if (Object.keys(boards).length > 0) setBoards(this.store, boards);
  }

  get hasWork(): boolean {
    return this.store.size(PROGRESS) > 0 || this.games.all().length > 0;
  }

  /** Takes a game out of the list, and off this tab's other boards. */
  removeGame(id: string): void {
    this.games.remove(id);
    this.#clearBoards((game) => game.id === id);
  }

  /** Adds this pupil's work to another's, and keeps none of it. */
  giveAllTo(heir: Pupil): void {
    this.progress.giveTo(heir.progress);
    const tasks = TASKS.merge?.(heir.store.read(TASKS) ?? [], this.store.read(TASKS) ?? [], () => []);
    if (tasks?.length) heir.store.write(TASKS, tasks);
    this.games.giveAllTo(heir.games);
    setBoards(heir.store, { ...boardsOf(this.store), ...boardsOf(heir.store) });
    heir.#clearBoards(({ played }) => played === 0);
    this.settings.giveTo(heir.settings);
    for (const format of [BOARD_IN_TAB, LEGACY_BOARD_IN_TAB, BOOKMARK, TASKS])
      for (const id of this.store.ids(format)) this.store.remove(format, id);
  }

  #clearBoards(fits: (game: SavedGame) => boolean): void {
    for (const activity of this.store.ids(BOARD_IN_TAB)) {
      const game = this.store.read(BOARD_IN_TAB, activity);
      if (game && fits(game)) this.store.remove(BOARD_IN_TAB, activity);
    }
  }
}
