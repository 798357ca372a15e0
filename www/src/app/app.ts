// One element's state, and the host of its screens.

import { keyed } from "lit/directives/keyed.js";
import { html } from "lit/html.js";
import { playSound, prepareSound } from "../board/sound.ts";
import { BoardView } from "../board/view.ts";
import type { Step } from "../engine/index.ts";
import { replayLine } from "../engine/index.ts";
import { recordFairWin } from "../features/game/fair-win.ts";
import type { Change } from "../features/game/match.ts";
import { Match } from "../features/game/match.ts";
import { isOwnPage, pageIdentity } from "../features/records/address.ts";
import { badSettingNote } from "../features/records/bad-setting.ts";
import { acceptGames } from "../features/records/opening.ts";
import type { Host, Screen, ScreenName } from "../features/screen.ts";
import type { Language } from "../i18n/index.ts";
import type { Unit } from "../settings/course.ts";
import { isLesson } from "../settings/course.ts";
import { lineupOf, tuxSide } from "../settings/lineup.ts";
import { readSettings, startingLine } from "../settings/read.ts";
import type { Row, Settings, SettingTexts } from "../settings/table.ts";
import { SETTING_NAMES, SETTINGS, settingsWhere } from "../settings/table.ts";
import { Pupil } from "../storage/pupil.ts";
import type { SavedGame, SavedGames } from "../storage/saved-games.ts";
import type { StorageArea, Trouble } from "../storage/store.ts";
import { browserArea, onStorageChange, Store } from "../storage/store.ts";
import type { Note } from "../widgets/controls.ts";
import { Frame } from "../widgets/frame.ts";
import { Autosave } from "./autosave.ts";
import { renderHeader } from "./header.ts";
import { Navigation } from "./navigation.ts";
import { Notes, TROUBLE_NOTES } from "./notes.ts";
import { SCREENS } from "./screens.ts";

const LINGER_MILLIS: Record<Settings["speed"], number> = { slow: 1800, normal: 1000, fast: 350, instant: 0 };

export class App implements Host {
  settings: Settings;
  isAlive = true;
  readonly pupil: Pupil;
  readonly frame = new Frame();
  readonly match: Match;
  readonly board = new BoardView({
    onHouse: (house) => this.#navigation.screen.onHouse?.(house),
    onPit: (pit) => this.#navigation.screen.onPit?.(pit),
  });

  readonly #whereabouts: string;
  readonly #lifetime = new AbortController();
  readonly #notes = new Notes(() => this.update());
  readonly #navigation = new Navigation(
    ({ name, detail }) => SCREENS[name](this, detail) ?? (SCREENS.game(this) as Screen),
    () => this.#clearScreen(),
  );
  #autosave: Autosave;
  #given: Partial<Settings>;
  #shownScreen: Screen | undefined;
  #isRenderDue = false;

  /** `area` takes the place of the browser's storage. It is this pupil's and this page's, whatever the address. */
  constructor(texts: SettingTexts, elementId: string, area?: StorageArea) {
    const { given, bad } = readSettings(texts);
    this.#given = given;
    this.#notes.aboutSettings = bad.map(badSettingNote);
    const tell = (trouble: Trouble) => this.pinNote(TROUBLE_NOTES[trouble]);
    // Without a game of its own, a tab still continues the latest one: nothing is lost.
    const tab = new Store((trouble) => trouble !== "not-kept" && tell(trouble), area ?? browserArea("sessionStorage"));
    this.pupil = new Pupil(new Store(tell, area), tab);
    this.#whereabouts = `${area ? "" : pageIdentity()}#${elementId}`;
    this.#autosave = new Autosave(this, this.#whereabouts, given);
    this.settings = this.#autosave.settings(given);

    this.match = new Match(this, replayLine(startingLine(this.settings)), lineupOf(this.settings));
    this.match.listen((change) => this.#keep(change));
    onStorageChange(() => this.update(), this.#lifetime.signal);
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
    const changed = SETTING_NAMES.filter((name) => String(given[name]) !== String(this.#given[name]));
    const isNew = (what: Row["names"]) => changed.some((name) => SETTINGS[name].names === what);
    this.#given = given;
    this.#notes.aboutSettings = bad.map(badSettingNote);
    if (isNew("game")) {
      this.#autosave.release();
      this.#autosave = new Autosave(this, this.#whereabouts, given);
    }
    const wanted = this.#autosave.settings(given);
    const ofActivity = isNew("game") ? settingsWhere((row) => row.belongsTo !== "pupil") : [];
    for (const name of [...changed, ...ofActivity]) this.settings = { ...this.settings, [name]: wanted[name] };

    if (isNew("game")) this.#beginActivity();
    else if (isNew("players")) this.match.changeLineup(lineupOf(this.settings));
    this.update();
  }

  choose(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.#autosave.remember(changes);
    this.update();
  }

  finishUnit(unit: Unit, misses: number): void {
    const { firstTry, tries } = this.pupil.progress.finish(unit, misses);
    const detail = { kind: isLesson(unit) ? "lesson" : "puzzle", id: unit.id, firstTry, tries };
    this.frame.element.dispatchEvent(new CustomEvent("result", { detail, bubbles: true, composed: true }));
  }

  go(screen?: Screen): void {
    this.#navigation.go(screen);
  }

  open(name: ScreenName, detail?: string): void {
    this.#navigation.open({ name, detail });
  }

  goBack(): void {
    this.#navigation.back();
  }

  resume(saved: SavedGame): void {
    this.savedGames.resume(this.match, saved);
    this.go();
  }

  tellScreenReader(text: string): void {
    this.frame.tellScreenReader(text);
  }

  pinNote(note: Note): void {
    this.#notes.pin(note);
  }

  flashNote(note: Note): void {
    this.#notes.flashed = note;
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
    const { screen } = this.#navigation;
    const fields = event.key.startsWith("Arrow") ? "input" : "input:not([type=radio])";
    const isForField = (event.composedPath()[0] as Element).matches(`${fields}, textarea, select`);
    if (isForField || event.ctrlKey || event.metaKey || event.altKey) return false;
    if (event.key === "Escape" && screen.kind !== "game") {
      this.goBack();
      return true;
    }
    return screen.key?.(event) || (this.board.element.isConnected && this.board.key(event));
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
    this.#navigation.close();
    this.match.dispose();
    this.board.dispose();
    this.frame.dispose();
  }

  #beginActivity(): void {
    this.#navigation.close();
    const note = this.#autosave.takeUp();
    this.open("task");
    if (this.#navigation.screen.kind === "game") this.#notes.flashed = note;
  }

  #clearScreen(): void {
    this.board.skip();
    this.#notes.flashed = undefined;
    this.update();
  }

  #keep(change: Change): void {
    if (change === "shown") return;
    const { lineup, state } = this.match;
    const isTuxMove = change === "acted" && state.lastMove && state.lastMove.side === tuxSide(lineup);
    if (!isTuxMove) this.#notes.flashed = undefined;
    this.savedGames.save(this.match);
    if (change === "acted") recordFairWin(this.match, this.pupil.progress);
  }

  #render(): void {
    const { screen } = this.#navigation;
    const content = html`${renderHeader(this, screen)}
      <div class="body">${this.#notes.render(this.language)}${keyed(screen, screen.render())}</div>`;
    this.frame.element.lang = this.language;
    this.frame.show(content, screen !== this.#shownScreen, () => {
      if (this.board.element.isConnected) this.board.focus();
      else this.frame.element.querySelector("h2")?.focus({ preventScroll: true });
    });
    this.#shownScreen = screen;
  }
}
