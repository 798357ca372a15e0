// One element's state, from which each screen is handed its parts.

import { keyed } from "lit/directives/keyed.js";
import { html } from "lit/html.js";
import { playSound, prepareSound } from "../board/sound.ts";
import { BoardView } from "../board/view.ts";
import { late, whenHere } from "../engine/late.ts";
import { isOwnPage, linkWith } from "../features/address.ts";
import { acceptGames } from "../features/records/drop-and-paste.ts";
import type { Opener, Route, Screen, ScreenName, Starter, WholeHost } from "../features/screen.ts";
import { Voice } from "../features/voice/voice.ts";
import type { Language } from "../i18n/index.ts";
import type { Animator } from "../play/animator.ts";
import { CurrentGame, type GameContext } from "../play/current-game.ts";
import { readFriendLink } from "../play/friend-link.ts";
import type { Change } from "../play/game-in-play.ts";
import type { Match } from "../play/match.ts";
import type { Arrival, Notice } from "../play/which-game.ts";
import { isLesson, isTask, type Unit } from "../settings/course.ts";
import { lineupOf } from "../settings/lineup.ts";
import { readAddress } from "../settings/query.ts";
import { linkDefaults, readSettings } from "../settings/read.ts";
import type { Setting, Settings, SettingTexts } from "../settings/table.ts";
import { defaultSettings, SETTING_NAMES, SETTINGS, settingsWhere, settingTexts } from "../settings/table.ts";
import type { Activity, Place } from "../storage/activity.ts";
import { claimActivity, hash, leaveActivity } from "../storage/activity.ts";
import { onStorageChange, type StorageArea } from "../storage/area.ts";
import { SEED_KIND } from "../storage/formats/settings.ts";
import { GUEST, Pupil } from "../storage/pupil.ts";
import type { NoRoom } from "../storage/room.ts";
import { Roster } from "../storage/roster.ts";
import { Store } from "../storage/store.ts";
import type { Note } from "../widgets/controls.ts";
import { Frame } from "../widgets/frame.ts";
import { renderHeader } from "./header.ts";
import { ScreenHistory } from "./history.ts";
import { beginsAgain, cameByLink, keepScreen, lastScreen } from "./last-screen.ts";
import { Navigation } from "./navigation.ts";
import { NO_ROOM_NOTES, NoteList, TROUBLE_NOTES } from "./notes.ts";
import { pacedAnimator } from "./paced-animator.ts";
import { placeOf } from "./place.ts";
import { loadScreens, makeScreen, type OtherScreens, others } from "./screens.ts";
import { watchKeeping } from "./watch-keeping.ts";

const withTasks = whenHere(() => import("../features/hand-in/task.ts"));

/** A platform's storage takes the place of the browser's. It is one pupil's and one page's, whatever the address. */
export interface Platform {
  area: StorageArea;
  pupilName?: string;
}

export class App implements WholeHost, GameContext {
  settings: Settings;
  given: Partial<Settings>;
  activity: Activity;
  pupil: Pupil;
  isAlive = true;
  readonly pupils: Roster | undefined;
  readonly frame = new Frame();
  readonly match: Match;
  readonly current: CurrentGame;
  readonly board = new BoardView(
    {
      onHouse: (house) => this.#navigation.screen.onHouse?.(house),
      onPit: (pit) => this.#navigation.screen.onPit?.(pit),
    },
    () => ({
      counts: this.settings.counts === "on",
      surface: this.settings.board,
      seedKind: this.pupil.store.read(SEED_KIND),
    }),
  );

  readonly update = this.#soon(() => this.#render());
  readonly go = (screen?: Screen) => this.#navigation.go(screen);
  readonly open = (name: ScreenName, detail?: string) => this.#navigation.open({ name, detail });
  readonly dismiss = () => this.#navigation.dismiss();
  readonly tellScreenReader = (text: string) => this.frame.tellScreenReader(text);

  readonly #place: Place;
  readonly #lifetime = new AbortController();
  readonly voice: Voice = new Voice(this, this.frame.element, this.#lifetime.signal);
  readonly animator: Animator = pacedAnimator(this);
  readonly notes = new NoteList(this.update);
  readonly #history = new ScreenHistory((route) => this.#navigation.revisit(route), this.#lifetime.signal);
  readonly #navigation: Navigation = new Navigation(
    // The menu stays open to a child who has not said who they are, but it leads only back to the question.
    (route) => makeScreen(this, this.#mustAsk && route.name !== "menu" ? { name: "pupils" } : route),
    () => this.#clearScreen(),
  );
  /** The answer to "Who is playing?" that this board last followed. */
  #turn: string;
  #shownScreen: Screen | undefined;

  constructor(texts: SettingTexts, elementId: string, platform?: Platform) {
    this.given = this.#read(texts);
    const store = new Store((trouble) => this.notes.pin(TROUBLE_NOTES[trouble]), platform?.area);
    this.pupils = platform ? undefined : new Roster(store, this.given.pupil === "ask");
    const arrival = { willAsk: this.given.pupil === "ask", isInIframe: window !== window.parent };
    this.pupils?.arriveAt(hash(location.pathname + location.search), arrival);
    this.pupil = this.pupils?.pupil() ?? new Pupil({ ...GUEST, name: platform?.pupilName }, store);
    this.#turn = JSON.stringify(this.pupils?.turn());
    this.#place = platform ? { name: `#${elementId}`, legacyName: `#${elementId}` } : placeOf(elementId);
    this.activity = claimActivity(this.#place, this.given);
    this.settings = this.#wantedSettings();

    this.current = new CurrentGame(this);
    this.match = this.current.match;
    this.match.listen((change) => this.#hear(change));
    const { signal } = this.#lifetime;
    const surface = isOwnPage() ? document.body : this.frame.element;
    acceptGames((use) => loadScreens().then(() => this.isAlive && use(this.opener)), surface, signal);
    const isReload = beginsAgain(this.activity);
    this.#beginActivity(isReload ? lastScreen(this.pupil, this.activity) : undefined, isReload);
    const checkStorage = this.#soon(() => this.#checkStorage());
    onStorageChange(checkStorage, signal);
    this.frame.afterInput(this.update);
    document.addEventListener("visibilitychange", () => this.match.setHidden(document.hidden), { signal });
    if (document.hidden) this.match.setHidden(true);
    watchKeeping(this, signal);
    globalThis.requestIdleCallback?.(() => this.isAlive && this.settings.sound === "on" && prepareSound());
  }

  get language(): Language {
    return this.settings.lang;
  }

  get activityName(): string {
    return this.activity.name;
  }

  /** Only the screens that arrive late, as these two do, ask for them. */
  get starter(): Starter {
    return (others as OtherScreens).starterOf(this);
  }

  get opener(): Opener {
    return (others as OtherScreens).openerOf(this);
  }

  /** The page changed the element's attributes. */
  configure(texts: SettingTexts): void {
    const [before, given] = [this.given, this.#read(texts)];
    const changed = SETTING_NAMES.filter((name) => String(given[name]) !== String(before[name]));
    const isNew = (what: Setting["names"]) => changed.some((name) => SETTINGS[name].names === what);
    this.given = given;
    if (isNew("game")) {
      leaveActivity(this.activity);
      this.activity = claimActivity(this.#place, given);
    }
    this.pupil.settings.yieldTo(this.activity, changed);
    const wanted = this.#wantedSettings();
    const ofActivity = isNew("game") ? settingsWhere((row) => row.belongsTo !== "pupil") : [];
    for (const name of [...changed, ...ofActivity]) this.settings = { ...this.settings, [name]: wanted[name] };

    if (isNew("game") || (changed.includes("pupil") && this.#mustAsk)) this.#beginActivity();
    else if (isNew("players")) this.match.changeLineup({ seat: undefined, ...lineupOf(this.settings) });
    this.update();
  }

  readonly visit = (settings: SettingTexts): void => {
    const link = linkWith(settings);
    const preferences = settingsWhere((row) => row.belongsTo === "pupil");
    if (link) location.assign(link);
    else this.configure({ ...settingTexts(this.given, preferences), ...settings });
  };

  readonly choose = (changes: Partial<Settings>): void => {
    this.settings = { ...this.settings, ...changes };
    this.pupil.settings.choose(this.activity, this.given, this.settings, changes);
    this.update();
  };

  readonly finishUnit = (unit: Unit, misses: number): void => {
    const { firstTry, tries } = this.pupil.progress.finish(unit, misses);
    const detail = { kind: isLesson(unit) ? "lesson" : "puzzle", id: unit.id, firstTry, tries };
    this.frame.element.dispatchEvent(new CustomEvent("result", { detail, bubbles: true, composed: true }));
  };

  onNoRoom(lost: NoRoom): void {
    this.notes.pin(NO_ROOM_NOTES[lost]);
  }

  readonly sound: WholeHost["sound"] = (name) => {
    if (this.settings.sound === "on") playSound(name);
  };

  /** Returns whether the key was ours. */
  key(event: KeyboardEvent): boolean {
    const { screen } = this.#navigation;
    const fields = event.key.startsWith("Arrow") ? "input" : "input:not([type=radio])";
    const isForField = (event.composedPath()[0] as Element).matches(`${fields}, textarea, select`);
    if (isForField || event.ctrlKey || event.metaKey || event.altKey) return false;
    if (event.key === "Escape" && screen.kind !== "game") {
      this.#navigation.back();
      this.update();
      return true;
    }
    return screen.key?.(event) || (this.board.element.isConnected && this.board.key(event));
  }

  dispose(): void {
    this.match.setHidden(true);
    this.isAlive = false;
    this.#lifetime.abort();
    leaveActivity(this.activity);
    this.#navigation.close();
    this.match.dispose();
    this.board.dispose();
    this.frame.dispose();
  }

  /** Returns what has `work` done once the code that is running has finished, however often it is called till then. */
  #soon(work: () => void): () => void {
    let isDue = false;
    return () => {
      if (isDue) return;
      isDue = true;
      queueMicrotask(() => {
        isDue = false;
        if (this.isAlive) work();
      });
    };
  }

  #read(texts: SettingTexts): Partial<Settings> {
    const { given, bad } = readSettings(texts);
    const notes: Note[] = [];
    this.notes.aboutSettings = notes;
    if (bad.length > 0) {
      void late(() => import("../features/records/bad-setting.ts")).then(({ badSettingNote }) => {
        notes.push(...bad.map(badSettingNote));
        this.update();
      });
    }
    return given;
  }

  get #mustAsk(): boolean {
    return this.pupils?.isAsking(this.given) ?? false;
  }

  #wantedSettings(): Settings {
    const { given } = this;
    return { ...defaultSettings(), ...linkDefaults(given.game), ...this.pupil.settings.within(this.activity, given) };
  }

  #arrival(isReload: boolean): Arrival {
    const arrival = { kind: "arrival", isReload, isFollowed: isOwnPage() && cameByLink() } as const;
    const address = isOwnPage() ? readAddress(location.search + location.hash) : undefined;
    try {
      return { ...arrival, link: readFriendLink(this.given, address?.friend) };
    } catch (damage) {
      return { ...arrival, damage };
    }
  }

  #beginActivity(first: Route = { name: "task" }, isReload = false): void {
    this.#navigation.close();
    const notice = this.current.ask(this.#arrival(isReload));
    if (!this.#mustAsk && isTask(this.settings))
      withTasks(({ noteTaskOpened }) => this.isAlive && noteTaskOpened(this));
    this.#navigation.open(first);
    if (notice && this.#navigation.screen.kind === "game") void this.#tell(notice);
  }

  /** Its words may have to be fetched, and by then the pupil may have moved on. */
  async #tell(notice: Notice): Promise<void> {
    const [{ screen }, { id }] = [this.#navigation, this.match];
    await loadScreens();
    if (this.isAlive && screen === this.#navigation.screen && id === this.match.id) this.starter.tell(notice);
  }

  #checkStorage(): void {
    if (this.pupils) this.#followPupils(this.pupils);
    this.current.checkEntry();
    this.update();
  }

  /** Whichever board or tab changed the pupils, this one starts again as whoever is playing now. */
  #followPupils(roster: Roster): void {
    const turn = roster.turn();
    const playing = [this.pupil.id, ...Object.values(this.match.lineup.pupils ?? {})];
    const isSomeoneGone = !playing.every((id) => roster.has(id));
    const member = roster.members().find(({ id }) => id === turn.id);
    const isRenamed = member?.name !== this.pupil.name || member?.animal !== this.pupil.animal;
    const isNewTurn = isSomeoneGone || JSON.stringify(turn) !== this.#turn;
    if (isNewTurn || isRenamed) this.pupil = roster.pupil();
    if (!isNewTurn) return;
    this.#turn = JSON.stringify(turn);
    roster.tidyTab();
    this.notes.forgetPupil();
    this.settings = this.#wantedSettings();
    this.#beginActivity({ name: turn.chosenAt === 0 ? "pupils" : "task" });
  }

  #clearScreen(): void {
    this.board.skip();
    this.voice.forget();
    this.notes.flashed = undefined;
    this.#history.enter(this.#navigation.route);
    this.update();
  }

  /** A flashed note lasts until the pupil does something, however soon Tux moves. */
  #hear(change: Change): void {
    if (change === "shown" || change === "noted") return;
    if (change !== "acted" || !this.match.isLastMoveByComputer) this.notes.flashed = undefined;
    if (change === "acted" && isTask(this.settings))
      withTasks(({ noteTaskGame }) => this.isAlive && noteTaskGame(this));
  }

  #render(): void {
    const { screen, routeToResume } = this.#navigation;
    keepScreen(this.pupil, this.activity, routeToResume);
    this.voice.followSettings();
    const content = html`${renderHeader(this, screen, () => this.#navigation.back())}
      <div class="body">${this.notes.render(this.language)}${keyed(screen, screen.render())}</div>`;
    this.frame.element.lang = this.language;
    this.frame.show(content, screen !== this.#shownScreen, () => {
      if (this.board.element.isConnected) this.board.focus();
      else this.frame.element.querySelector("h2")?.focus({ preventScroll: true });
    });
    this.#shownScreen = screen;
  }
}
