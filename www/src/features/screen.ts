import type { TemplateResult } from "lit/html.js";
import type { playSound } from "../board/sound.ts";
import type { BoardView } from "../board/view.ts";
import type { Language } from "../i18n/index.ts";
import type { Animator } from "../play/animator.ts";
import type { CurrentGame } from "../play/current-game.ts";
import type { Match } from "../play/match.ts";
import type { Unit } from "../settings/course.ts";
import type { Settings, SettingTexts } from "../settings/table.ts";
import type { Pupil } from "../storage/pupil.ts";
import type { Roster } from "../storage/roster.ts";
import type { Note } from "../widgets/controls.ts";
import type { Frame } from "../widgets/frame.ts";
import type { Voice } from "./voice/voice.ts";

export type ScreenName =
  | "game"
  | "new-game"
  | "end-game"
  | "name"
  | "menu"
  | "more"
  | "task"
  | "lessons"
  | "puzzles"
  | "journey"
  | "daily"
  | "review"
  | "editor"
  | "rules"
  | "records"
  | "games"
  | "pupils"
  | "hand-in"
  | "keeping"
  | "preferences";

/** A screen as plain data. */
export interface Route {
  name: ScreenName;
  /** What that screen needs to know, such as a lesson's id. */
  detail?: string;
}

/** One screen of the element: the game, a lesson, the menu. Only one is open at a time. */
export interface Screen {
  /** Back from the menu or the pupils returns to the exercise that they were opened from, or else to the game. */
  readonly kind?: "game" | "exercise" | "menu" | "pupils";
  /** What opens it again as it stands, after a reload or the browser's Back. Without it, the route that opened it. */
  route?(): Route;
  title(): string;
  subtitle?(): string;
  /** A function of the screen's state. One that shows the board also calls `host.board.show` here. */
  render(): TemplateResult;
  enter?(): void;
  /** Stops whatever the screen started. */
  leave?(): void;
  /** Where the Back button leads. Without it, as `kind` says. */
  back?(): void;
  /** It must be answered, so it has no Back button. */
  readonly hasNoWayBack?: boolean;
  /** Returns whether it used the key. It is asked before the board. */
  key?(event: KeyboardEvent): boolean;
  onHouse?(house: number): void;
  onPit?(pit: number): void;
}

// What the element offers to its screens. Each file names the parts that it uses: `type Host = Basics & Speaking`.

export interface Basics {
  readonly settings: Settings;
  readonly language: Language;
  /** False once the element has been removed. */
  readonly isAlive: boolean;
  /** Renders again, soon. */
  update(): void;
}

export interface Navigation {
  /** Opens a screen or, without one, the game. */
  go(screen?: Screen): void;
  open(name: ScreenName, detail?: string): void;
  /** Does what the Back button does. */
  goBack(): void;
  /** Goes to the activity that a link names. */
  visit(settings: SettingTexts): void;
}

export interface Speaking {
  readonly voice: Voice;
  /** Tux says it aloud if his voice is on, in place of what he was saying. */
  say(text: string): void;
  tellScreenReader(text: string): void;
  sound(name: Parameters<typeof playSound>[0]): void;
}

export interface Notes {
  /** Shows a note until the pupil closes it. */
  pinNote(note: Note): void;
  unpinNote(note: Note): void;
  /** Shows a note in place of the last such one, until the pupil moves or goes elsewhere. */
  flashNote(note: Note): void;
}

export interface Pupils {
  /** Another pupil's turn closes every screen, so a screen never sees this change. */
  readonly pupil: Pupil;
  /** The device's pupils. There are none to choose from where a platform has named the pupil. */
  readonly pupils: Roster | undefined;
  /** Tells what is kept for this board from what is kept for the others. */
  readonly activityName: string;
  /** Keeps a lesson or puzzle as done, and tells the page. `misses` are those of this go at it. */
  finishUnit(unit: Unit, misses: number): void;
}

export interface Choices {
  /** The pupil changed some settings. */
  choose(changes: Partial<Settings>): void;
}

/** As an animator, it keeps to the pupil's speed and sound. */
export interface Board extends Animator {
  readonly board: BoardView;
  readonly frame: Frame;
}

export interface Play {
  /** The pupil's game. It is paused while any other screen is open. */
  readonly match: Match;
  /** Only it puts another game on the board. It opens no screen. */
  readonly current: CurrentGame;
}
