// Everything that is kept for one pupil.
import { lend, newLine, replayLine } from "../engine/index.ts";
import { BOARD_IN_TAB, boardsOf, GAME_IN_TAB, setBoards } from "./activity-board.ts";
import { Games } from "./games.ts";
import { adoptLegacyGames } from "./legacy-games.ts";
import { PROGRESS_KEYS, Progress } from "./progress.ts";
import { type SavedGame, snapshot, withSaved } from "./saved-game.ts";
import { SavedSettings } from "./saved-settings.ts";
import { type Store, storedText } from "./store.ts";

export const ANIMALS = [
  "cat",
  "dog",
  "fox",
  "frog",
  "owl",
  "rabbit",
  "bear",
  "lion",
  "panda",
  "koala",
  "canary",
  "fish",
] as const;
export type Animal = (typeof ANIMALS)[number];

/** The guest has only an id. */
export interface Profile {
  id: string;
  name?: string;
  animal?: Animal;
}

export const GUEST = { id: "guest" };

/** The guest's keys are the bare ones, where release 0.1.0 left everything. */
export const keysOf = (id: string): string => (id === GUEST.id ? "" : `pupil:${id}:`);

export class Pupil implements Profile {
  readonly id: string;
  readonly name: string | undefined;
  readonly animal: Animal | undefined;
  /** For whatever else a feature keeps for this pupil. */
  readonly store: Store;
  /** The same, for what outlasts a reload but not the tab. */
  readonly tab: Store;
  readonly progress: Progress;
  readonly games: Games;
  readonly settings: SavedSettings;

  constructor({ id, name, animal }: Profile, device: Store, tab: Store) {
    [this.id, this.name, this.animal] = [id, name, animal];
    this.store = device.within(keysOf(id));
    this.tab = tab.within(keysOf(id));
    this.progress = new Progress(this.store);
    this.games = new Games(device, id);
    this.settings = new SavedSettings(this.store, this.tab);
    if (id !== GUEST.id) return;
    const boards = adoptLegacyGames(device, this.games);
    if (Object.keys(boards).length > 0) setBoards(this.store, boards);
  }

  get hasWork(): boolean {
    return this.store.keys(PROGRESS_KEYS.done).length > 0 || this.games.all().length > 0;
  }

  /** Takes a game out of the list, and off this tab's other boards. */
  removeGame(id: string): void {
    this.games.remove(id);
    for (const [key, game] of this.#gamesInTab()) if (game.id === id) this.tab.remove(key);
  }

  /** Adds this pupil's work to another's, and keeps none of it. */
  giveAllTo(heir: Pupil): void {
    heir.progress.add(this.progress.read());
    this.progress.clear();
    this.games.giveAllTo(heir.games);
    setBoards(heir.store, { ...boardsOf(this.store), ...boardsOf(heir.store) });
    for (const [key, { played }] of heir.#gamesInTab()) if (played === 0) heir.tab.remove(key);
    this.settings.giveTo(heir.settings);
    for (const key of [BOARD_IN_TAB, "tab:", "bookmark"].flatMap((start) => this.tab.keys(start))) this.tab.remove(key);
  }

  /**
   * What to carry to the next visit where there is little room, as texts by key, the fullest first.
   * The game on the board gives up its past, then its place, and the progress goes last.
   */
  *keepsakes(): Generator<Record<string, string>> {
    const isForThisVisit = (key: string) => /^(played:|boards$|aside:|screen:|game:|tab:)/.test(key);
    const lasting = this.store.keys("").filter((key) => !isForThisVisit(key));
    yield this.store.texts(lasting);
    const shortened = this.#gamesInTab().map(([key, game]) => storedText(key, GAME_IN_TAB, fromItsPosition(game)));
    yield Object.assign(this.store.texts(lasting), ...shortened);
    yield this.store.texts(Object.values(PROGRESS_KEYS));
    yield this.store.texts([PROGRESS_KEYS.done]);
  }

  #gamesInTab(): [string, SavedGame][] {
    return this.tab.keys(BOARD_IN_TAB).flatMap((key) => {
      const game = this.tab.read(key, GAME_IN_TAB);
      return game ? [[key, game]] : [];
    });
  }
}

function fromItsPosition(saved: SavedGame): SavedGame {
  const { rules, position } = withSaved(saved, (game) => game.state());
  return lend(replayLine(newLine({ rules, position })), (game) => snapshot({ ...saved, game }));
}
