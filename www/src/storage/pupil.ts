// Everything that is kept for one pupil.
import type { Format } from "./format.ts";
import { BOARD_IN_TAB } from "./formats/games.ts";
import { GAME_FORMATS } from "./formats/index.ts";
import { PROGRESS } from "./formats/progress.ts";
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
    if (id === GUEST.id) adoptLegacyGames(this.store, this.games);
  }

  get hasWork(): boolean {
    return this.store.size(PROGRESS) > 0 || this.games.all().length > 0;
  }

  /** Takes a game out of the list, and off this tab's other boards. */
  removeGame(id: string): void {
    this.games.remove(id);
    this.#clearBoards((game) => game.id === id);
  }

  /** Adds this pupil's work to another's, as each format declares, and keeps none of it. */
  giveAllTo(heir: Pupil): void {
    const { lang } = this.settings.preferences();
    const given = GAME_FORMATS.filter(({ scope, merge }) => scope === "pupil" && merge);
    // Every value is joined before any is written, since one format's `merge` may look at another.
    const joined = given.flatMap((format) =>
      this.store.entries(format).map(([id, ours]) => {
        const both = <T>(other: Format<T>) => [heir.store.read(other), this.store.read(other)];
        const theirs = heir.store.read(format, id);
        return { format, id, value: theirs === undefined ? ours : (format.merge?.(theirs, ours, both) ?? theirs) };
      }),
    );
    for (const { format, id, value } of joined) heir.store.write(format, value, id);
    this.games.giveAllTo(heir.games);
    heir.#clearBoards(({ played }) => played === 0);
    for (const format of [...given, ...GAME_FORMATS.filter(({ scope }) => scope === "pupil-tab")])
      for (const id of this.store.ids(format)) this.store.remove(format, id);
    // The language stays here too, since it is the device's.
    this.settings.prefer({ lang });
  }

  #clearBoards(fits: (game: SavedGame) => boolean): void {
    for (const [activity, game] of this.store.entries(BOARD_IN_TAB))
      if (fits(game)) this.store.remove(BOARD_IN_TAB, activity);
  }
}
