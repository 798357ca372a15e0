// One element's state, and the host of its screens.
import { keyed } from "lit/directives/keyed.js";
import { html } from "lit/html.js";
import { playSound, prepareSound } from "../board/sound.ts";
import { BoardView } from "../board/view.ts";
import type { Step } from "../engine/index.ts";
import { recordFairWins } from "../features/game/fair-win.ts";
import { GameScreen } from "../features/game/game-screen.ts";
import { type Change, Match } from "../features/game/match.ts";
import { assignedScreen } from "../features/learn/assignment.ts";
import { PracticeScreen } from "../features/learn/practice-screen.ts";
import { isOwnPage, pageIdentity } from "../features/records/address.ts";
import { acceptGames } from "../features/records/opening.ts";
import type { Host, Screen } from "../features/screen.ts";
import type { Language } from "../i18n/index.ts";
import { SETTING_NAMES } from "../settings/setting-names.ts";
import { readSettings, type Settings, type SettingTexts, startingGame } from "../settings/settings.ts";
import type { SavedGame, SavedGames } from "../storage/saved-games.ts";
import { isPreference } from "../storage/saved-settings.ts";
import { browserArea, type StorageArea, Store, type Trouble } from "../storage/store.ts";
import { Frame } from "../widgets/frame.ts";
import { badSettingNote, type Note, renderNotes, TROUBLE_NOTES } from "../widgets/notes.ts";
import { Autosave } from "./autosave.ts";
import { goBack, renderHeader } from "./header.ts";
import { MenuScreen } from "./menu-screen.ts";

const LINGER_MILLIS: Record<Settings["speed"], number> = { slow: 1800, normal: 1000, fast: 350, instant: 0 };

/** A change to one of these is a change of activity. The others apply to the game in progress. */
const GAME_SETTINGS = ["rules", "seeds", "first", "position", "game", "lesson", "puzzles"] as const;

export class App implements Host {
  settings: Settings;
  isAlive = true;
  readonly store: Store;
  readonly tabStore: Store;
  readonly frame = new Frame();
  readonly match: Match;
  readonly board = new BoardView({
    onHouse: (house) => this.#screen.onHouse?.(house),
    onPit: (pit) => this.#screen.onPit?.(pit),
  });

  readonly #whereabouts: string;
  readonly #lifetime = new AbortController();
  #autosave: Autosave;
  #given: Partial<Settings>;
  #screen: Screen = new GameScreen(this);
  #shownScreen: Screen | undefined;
  #interrupted: PracticeScreen | undefined;
  #settingNotes: Note[];
  #notes: Note[] = [];
  #remark: Note | undefined;
  #isRenderDue = false;

  /** `area` takes the place of the browser's storage. It is this pupil's and this page's, whatever the address. */
  constructor(texts: SettingTexts, elementId: string, area?: StorageArea) {
    const { given, bad } = readSettings(texts);
    this.#given = given;
    this.#settingNotes = bad.map(badSettingNote);
    this.store = new Store((trouble) => this.pinNote(TROUBLE_NOTES[trouble]), area);
    // Without a game of its own, a tab still continues the latest one: nothing is lost.
    const tellOfTab = (trouble: Trouble) => trouble !== "not-kept" && this.pinNote(TROUBLE_NOTES[trouble]);
    this.tabStore = new Store(tellOfTab, area ?? browserArea("sessionStorage"));
    this.#whereabouts = `${area ? "" : pageIdentity()}#${elementId}`;
    this.#autosave = new Autosave(this, this.#whereabouts, given);
    this.settings = this.#autosave.settings(given);

    const { opponent, level } = this.settings;
    this.match = new Match(this, startingGame(this.settings), { opponent, level });
    this.match.listen((change) => this.#keep(change));
    recordFairWins(this.match, this.store);
    acceptGames(this, isOwnPage() ? document.body : this.frame.element, this.#lifetime.signal);
    this.#beginActivity();
    globalThis.requestIdleCallback?.(() => this.isAlive && this.settings.sound === "on" && prepareSound());
  }

  get language(): Language {
    return this.settings.lang;
  }

  get savedGames(): SavedGames {
    return this.#autosave.savedGames;
  }

  /** The page changed the element's attributes. */
  configure(texts: SettingTexts): void {
    const { given, bad } = readSettings(texts);
    const before = this.#given;
    const isChanged = (name: keyof Settings) => String(given[name]) !== String(before[name]);
    const isNewActivity = GAME_SETTINGS.some(isChanged);
    this.#given = given;
    this.#settingNotes = bad.map(badSettingNote);
    if (isNewActivity) {
      this.#autosave.release();
      this.#autosave = new Autosave(this, this.#whereabouts, given);
    }
    const wanted = this.#autosave.settings(given);
    const follows = (name: keyof Settings) => isChanged(name) || (isNewActivity && !isPreference(name));
    for (const name of SETTING_NAMES.filter(follows)) this.settings = { ...this.settings, [name]: wanted[name] };

    const { opponent, level } = this.settings;
    if (isNewActivity) this.#beginActivity();
    else if (isChanged("opponent") || isChanged("level")) this.match.changePlayers({ opponent, level });
    this.update();
  }

  choose(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.#autosave.remember(changes);
    this.update();
  }

  go(screen: Screen = new GameScreen(this)): void {
    this.#screen.leave?.();
    this.board.skip();
    this.#remark = undefined;
    if (screen instanceof GameScreen || screen instanceof PracticeScreen) this.#interrupted = undefined;
    else if (screen instanceof MenuScreen && this.#screen instanceof PracticeScreen) this.#interrupted = this.#screen;
    this.#screen = screen;
    screen.enter?.();
    this.update();
  }

  goBack(): void {
    this.go(this.#interrupted);
  }

  resume(saved: SavedGame): void {
    this.savedGames.resume(this.match, saved);
    this.go();
  }

  tellScreenReader(text: string): void {
    this.frame.tellScreenReader(text);
  }

  pinNote(note: Note): void {
    if (!this.#notes.includes(note)) this.#notes.push(note);
    this.update();
  }

  flashNote(note: Note): void {
    this.#remark = note;
    this.update();
  }

  sound(name: Parameters<typeof playSound>[0]): void {
    if (this.settings.sound === "on") playSound(name);
  }

  animate(before: readonly number[], steps: readonly Step[]): Promise<void> {
    return this.board.animate(before, steps, { speed: this.settings.speed, sound: this.settings.sound === "on" });
  }

  skip(): void {
    this.board.skip();
  }

  async linger(): Promise<void> {
    const millis = LINGER_MILLIS[this.settings.speed];
    if (millis > 0) await new Promise((resolve) => setTimeout(resolve, millis));
  }

  /** Returns whether the key was ours. */
  key(event: KeyboardEvent): boolean {
    const fields = event.key.startsWith("Arrow") ? "input" : "input:not([type=radio])";
    const isForField = (event.composedPath()[0] as Element).matches(`${fields}, textarea, select`);
    if (isForField || event.ctrlKey || event.metaKey || event.altKey) return false;
    if (event.key === "Escape" && !(this.#screen instanceof GameScreen)) {
      goBack(this, this.#screen);
      return true;
    }
    return this.#screen.key?.(event) || (this.board.element.isConnected && this.board.key(event));
  }

  update(): void {
    if (this.#isRenderDue) return;
    this.#isRenderDue = true;
    queueMicrotask(() => {
      this.#isRenderDue = false;
      if (this.isAlive) this.#render();
    });
  }

  dispose(): void {
    this.isAlive = false;
    this.#lifetime.abort();
    this.#autosave.release();
    this.#screen.leave?.();
    this.match.dispose();
    this.board.dispose();
    this.frame.dispose();
  }

  #beginActivity(): void {
    this.match.pause();
    this.#interrupted = undefined;
    const remark = this.#autosave.takeUp();
    const assigned = assignedScreen(this);
    this.go(assigned);
    if (!assigned) this.#remark = remark;
  }

  #keep(change: Change): void {
    if (change === "shown") return;
    const { players, state } = this.match;
    const isTuxMove = change === "acted" && players.opponent === "tux" && state.lastMove?.side === "north";
    if (!isTuxMove) this.#remark = undefined;
    this.savedGames.save(this.match);
  }

  #render(): void {
    const screen = this.#screen;
    const closeNotes = (): void => {
      [this.#settingNotes, this.#notes, this.#remark] = [[], [], undefined];
      this.update();
    };
    const notes = [...(this.#remark ? [this.#remark] : []), ...this.#settingNotes, ...this.#notes];
    const content = html`${renderHeader(this, screen)}
      <div class="body">${renderNotes(notes, this.language, closeNotes)}${keyed(screen, screen.render())}</div>`;
    this.frame.element.lang = this.language;
    this.frame.show(content, screen !== this.#shownScreen, () => {
      if (this.board.element.isConnected) this.board.focus();
      else this.frame.element.querySelector("h2")?.focus({ preventScroll: true });
    });
    this.#shownScreen = screen;
  }
}
