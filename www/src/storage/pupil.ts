// Everything that is kept for one pupil.

import type { Settings } from "../settings/table.ts";
import { Progress } from "./progress.ts";
import { SavedGames } from "./saved-games.ts";
import { loadSettings, saveSettings } from "./saved-settings.ts";
import type { Store } from "./store.ts";

export class Pupil {
  /** Without one, the guest. */
  readonly name: string | undefined;
  readonly progress: Progress;
  /** Outlasts a reload, but not the tab. */
  readonly tab: Store;
  readonly #store: Store;

  constructor(store: Store, tab: Store) {
    this.#store = store;
    this.tab = tab;
    this.progress = new Progress(store);
  }

  gamesIn(activity: string): SavedGames {
    return new SavedGames(this.#store, this.tab, activity);
  }

  /** What the pupil chose before, of what is not `locked`. */
  settingsIn(activity: string, locked: readonly string[]): Partial<Settings> {
    return loadSettings(this.#store, activity, locked);
  }

  choose(activity: string, settings: Settings, changes: Partial<Settings>): void {
    saveSettings(this.#store, activity, settings, changes);
  }
}
