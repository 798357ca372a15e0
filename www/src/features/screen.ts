import type { TemplateResult } from "lit/html.js";
import type { playSound } from "../board/sound.ts";
import type { BoardView } from "../board/view.ts";
import type { Language } from "../i18n/index.ts";
import type { Settings } from "../settings/settings.ts";
import type { SavedGame, SavedGames } from "../storage/saved-games.ts";
import type { Store } from "../storage/store.ts";
import type { Frame } from "../widgets/frame.ts";
import type { Note } from "../widgets/notes.ts";
import type { Animator, Match } from "./game/match.ts";

/** One screen of the element: the game, a lesson, the menu. Only one is open at a time. */
export interface Screen {
  title(): string;
  subtitle?(): string;
  /** A function of the screen's state. One that shows the board also calls `host.board.show` here. */
  render(): TemplateResult;
  enter?(): void;
  /** Stops whatever the screen started. */
  leave?(): void;
  /** Where the Back button leads. Without it, as `Host.goBack` says. */
  back?(): void;
  /** Returns whether it used the key. It is asked before the board. */
  key?(event: KeyboardEvent): boolean;
  onHouse?(house: number): void;
  onPit?(pit: number): void;
}

/** What the element offers to its screens. As an animator, it keeps to the pupil's speed and sound. */
export interface Host extends Animator {
  readonly settings: Settings;
  readonly language: Language;
  readonly store: Store;
  /** Outlasts a reload, but not the tab. */
  readonly tabStore: Store;
  readonly frame: Frame;
  readonly board: BoardView;
  /** The pupil's game. It is paused while any other screen is open. */
  readonly match: Match;
  readonly savedGames: SavedGames;
  /** False once the element has been removed. */
  readonly isAlive: boolean;
  /** Goes back to an earlier game. */
  resume(saved: SavedGame): void;
  /** Renders again, soon. */
  update(): void;
  /** Opens a screen or, without one, the game. */
  go(screen?: Screen): void;
  /** Returns to the exercise that the menu was opened from, or else to the game. */
  goBack(): void;
  /** The pupil changed some settings. */
  choose(changes: Partial<Settings>): void;
  /** Says something to a screen reader. */
  tellScreenReader(text: string): void;
  /** Shows a note until the pupil closes it. */
  pinNote(note: Note): void;
  /** Shows a note in place of the last such one, until the pupil moves or goes elsewhere. */
  flashNote(note: Note): void;
  sound(name: Parameters<typeof playSound>[0]): void;
}
