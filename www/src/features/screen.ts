import type { TemplateResult } from "lit/html.js";
import type { playSound } from "../board/sound.ts";
import type { BoardView } from "../board/view.ts";
import type { Line, Rules } from "../engine/index.ts";
import type { Language } from "../i18n/index.ts";
import type { Animator } from "../play/animator.ts";
import type { CurrentGame } from "../play/current-game.ts";
import type { Match } from "../play/match.ts";
import type { Notice, Request } from "../play/which-game.ts";
import type { Unit } from "../settings/course.ts";
import type { Lineup } from "../settings/lineup.ts";
import type { Settings, SettingTexts } from "../settings/table.ts";
import type { Pupil } from "../storage/pupil.ts";
import type { Roster } from "../storage/roster.ts";
import type { SavedGame } from "../storage/saved-game.ts";
import { type Note, sheet } from "../widgets/controls.ts";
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
  /** Where the Back button leads. Without it, as `kind` says, or as `dismiss` does from a screen with no route. */
  readonly back?: (() => void) | undefined;
  /** It must be answered, so it has no Back button. */
  readonly hasNoWayBack?: boolean;
  /** Returns whether it used the key. It is asked before the board. */
  key?(event: KeyboardEvent): boolean;
  onHouse?(house: number): void;
  onPit?(pit: number): void;
}

/** What every screen is handed. */
interface Basics {
  readonly settings: Settings;
  readonly language: Language;
  /** False once the element has been removed. */
  readonly isAlive: boolean;
  /** Renders again, soon. After a press or a change in a field, that happens by itself. */
  update(): void;
  /** Opens a screen or, without one, the game. */
  go(screen?: Screen): void;
  open(name: ScreenName, detail?: string): void;
  /** Returns from a screen with no route, such as a question, to the last one that had. */
  dismiss(): void;
  tellScreenReader(text: string): void;
}

const BASICS = ["settings", "language", "isAlive", "update", "go", "open", "dismiss", "tellScreenReader"] as const;

/** What a screen is handed only if it asks. */
interface Parts {
  board: BoardView;
  frame: Frame;
  /** It keeps to the pupil's speed and sound. */
  animator: Animator;
  voice: Voice;
  sound(name: Parameters<typeof playSound>[0]): void;
  notes: Notes;
  /** The pupil's game. It is paused while any other screen is open. */
  match: Match;
  /** Only it puts another game on the board. It opens no screen. */
  current: CurrentGame;
  starter: Starter;
  opener: Opener;
  pupil: Pupil;
  /** The device's pupils. There are none where a platform has named the pupil. */
  pupils: Roster | undefined;
  /** Tells what is kept for this board from what is kept for the others. */
  activityName: string;
  /** The settings as the page or the link gave them. */
  given: Partial<Settings>;
  /** The pupil changed some settings. */
  choose(changes: Partial<Settings>): void;
  /** Goes to the activity that a link names. */
  visit(settings: SettingTexts): void;
  /** Keeps a lesson or puzzle as done, and tells the page. `misses` are those of this go at it. */
  finishUnit(unit: Unit, misses: number): void;
}

export interface Notes {
  /** Shows a note until the pupil closes it. */
  pin(note: Note): void;
  unpin(note: Note): void;
  /** Shows a note in place of the last such one, until the pupil moves or goes elsewhere. */
  flash(note: Note): void;
}

/** Puts another game on the board, and tells the pupil what came of it. */
export interface Starter {
  /** Shows the game that `request` asks for, and says `news` of it, or else why it is not that one. */
  open(request: Request, news?: Note): void;
  tell(notice: Notice): void;
  /** A new game as the settings describe it. It opens no screen. */
  start(): void;
  /** The usual game of these rules, against Tux at `level` if one is given. It opens no screen. */
  startUsual(rules: Rules, level?: number): void;
  /** One of the pupil's games, unless the teacher's locks forbid it. It opens no screen. */
  tryToContinue(saved: SavedGame): boolean;
  /** Goes to the board, to play on from a position that was studied. */
  playFrom(line: Line, lineup: Lineup): void;
}

/** Opens a record, a link or a hand-in, or says why not. */
export interface Opener {
  open(text: string): void;
  openFiles(files: readonly File[]): Promise<void>;
  openHandIn(text: string): void;
}

export type Host<Names extends keyof Parts = never> = Basics & Readonly<Pick<Parts, Names>>;

/** Only `app` sees it. */
export type WholeHost = Host<keyof Parts>;

/** Gives `make` a host that has the basics and the parts in `names`, and no way to reach any other. */
export function using<Names extends keyof Parts, Rest extends unknown[], Made>(
  names: readonly Names[],
  make: (host: Host<NoInfer<Names>>, ...rest: Rest) => Made,
): (from: Host<Names>, ...rest: Rest) => Made {
  return (from, ...rest) => {
    const getters = [...BASICS, ...names].map((name) => [name, { get: () => from[name] }]);
    return make(Object.create(null, Object.fromEntries(getters)), ...rest);
  };
}

/** A screen that is one page to read or fill in. */
export function sheetScreen(title: () => string, content: () => unknown): Screen {
  return { title, render: () => sheet(title(), content()) };
}

/** A screen, or a piece of one, that uses these parts. */
export class WithHost<Names extends keyof Parts = never> {
  protected readonly host: Host<Names>;

  constructor(host: Host<Names>) {
    this.host = host;
  }
}
