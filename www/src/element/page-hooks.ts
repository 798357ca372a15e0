// What the element shares with our own pages, which come from the same build. None of it is public.

import type { Score, UnitResult } from "../features/learn/activity-score.ts";
import type { Host } from "../features/screen.ts";
import type { Language } from "../i18n/index.ts";
import type { StorageArea } from "../storage/area.ts";

/** A registered symbol, because the element and a page are separate scripts. */
export const PAGE_HOOKS = Symbol.for("sementes.page-hooks");

/** What a page may put on its element, before the game starts. */
export interface PageHooks {
  /** Takes the place of the browser's storage. */
  area?: StorageArea;
  /** Who the platform says is playing, where `area` is given. */
  pupilName?: string;
  /** Where the styles are, for a browser that may take them only from a file. */
  stylesAddress?: string;
  onStart?(game: RunningGame): void;
  onLanguage?(language: Language): void;
}

/** A page's script has no engine, so it is lent what needs one. */
export interface RunningGame {
  host: Host<"notes">;
  score(): Score;
  results(): UnitResult[];
  /** What an LMS should keep, in ever smaller selections. */
  suspendSelections(): Iterable<Record<string, string>>;
}

/** What `sementes.js` puts on the element's class. */
export interface ScriptParts {
  /** The function that is the whole script. */
  source: () => void;
  /** Other pages borrow it, so that the site holds the engine once. */
  wasm: string;
}
