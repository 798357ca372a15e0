// Keeps one pupil's game, settings and screen in one activity, takes them up again, and says what it did.
import { lineOfLink, replayLine } from "../engine/index.ts";
import { isOwnPage } from "../features/address.ts";
import { othersLetter, receiveLetter } from "../features/friend/receiving.ts";
import { offerWayBack, startGame } from "../features/game/starting.ts";
import { beginLinked, letterInAddress, openLetter } from "../features/records/opening.ts";
import { describeOpenError } from "../features/records/record-errors.ts";
import type { Route } from "../features/screen.ts";
import { records, shell } from "../generated/words.ts";
import type { FriendLink } from "../play/friend-link.ts";
import { isSameGame } from "../play/known-game.ts";
import { lineupOf } from "../settings/lineup.ts";
import { keepsLocks, lineupWithin } from "../settings/locks.ts";
import { startingLine } from "../settings/read.ts";
import { defaultSettings, type Settings } from "../settings/table.ts";
import type { Activity } from "../storage/activity.ts";
import { ActivityBoard } from "../storage/activity-board.ts";
import { SCREEN } from "../storage/formats/screens.ts";
import { lineOf } from "../storage/games.ts";
import type { Pupil } from "../storage/pupil.ts";
import type { SavedGame } from "../storage/saved-game.ts";
import type { Note } from "../widgets/controls.ts";
import { ICONS } from "../widgets/icons.ts";
import type { Host } from "./host.ts";

const GAMES_DROPPED: Note = (language) => ({ text: records[language].gamesDropped });

/** The activities that have begun on this page. */
const begun = new Set<string>();

export class Autosave {
  readonly #host: Host;
  readonly #pupil: Pupil;
  readonly #activity: Activity;
  readonly #board: ActivityBoard;
  /** Whether the pupil was here a moment ago, and so expects to find everything as it was. */
  #wasInterrupted = false;

  constructor(host: Host, pupil: Pupil, activity: Activity) {
    this.#host = host;
    this.#pupil = pupil;
    this.#activity = activity;
    this.#board = new ActivityBoard(pupil, activity, () => host.pinNote(GAMES_DROPPED));
  }

  settings(given: Partial<Settings>): Settings {
    return { ...defaultSettings(), ...linkDefaults(given.game), ...this.#pupil.settings.within(this.#activity, given) };
  }

  saveGame(): void {
    this.#board.save(this.#host.match);
  }

  rescueGame(): void {
    this.#board.rescue(this.#host.match);
  }

  continue(saved: SavedGame): void {
    this.#board.continue(this.#host.match, this.#withinLocks(saved));
  }

  /** The screen that a reload, or a new element in the old one's place, interrupted. Following a link starts afresh. */
  interruptedScreen(): Route | undefined {
    const isArrival = window === window.parent && cameByLink() && !begun.has(this.#activity.name);
    begun.add(this.#activity.name);
    this.#wasInterrupted = !isArrival;
    return isArrival ? undefined : this.#savedScreen();
  }

  saveScreen(route: Route | undefined): void {
    if (JSON.stringify(route) === JSON.stringify(this.#savedScreen())) return;
    if (route) this.#pupil.store.write(SCREEN, { ...route }, this.#activity.name);
    else this.#pupil.store.remove(SCREEN, this.#activity.name);
  }

  /**
   * Puts on the board this tab's game, or else the activity's unfinished one, or else the one that the settings give.
   * Returns what to tell a pupil who may not expect it.
   */
  takeUp(given: Partial<Settings>): Note | undefined {
    let letter: FriendLink | undefined;
    try {
      letter = letterInAddress(given);
    } catch (error) {
      this.#beginGiven({ ...given, game: undefined });
      return (language) => ({ text: describeOpenError(error, language) });
    }
    const host = this.#host;
    const { game: link } = given;
    const allowed = (saved?: SavedGame) =>
      saved && (link || keepsLocks(lineOf(saved), host.settings)) ? saved : undefined;
    const copy = allowed(this.#board.ofThisTab());
    const own = copy && (this.#wasInterrupted || !this.#board.isOutrun(copy)) ? copy : undefined;
    const refusal = letter && othersLetter(host, letter);
    if (refusal) {
      if (own) this.#board.resume(host.match, this.#withinLocks(own));
      else this.#beginGiven({ ...given, game: undefined, seat: undefined });
      return refusal;
    }
    // On a reload, the pupil may have declined its offer, or gone on to another game.
    const isOld = letter && own && isSameGame(own.lineup, letter) && own.link !== link;
    if (letter && (!own || isOld || (isOwnPage() && cameByLink()))) return receiveLetter(host, letter, "aided");
    const latest = own ? undefined : allowed(this.#board.latest());
    const isContinued = latest && !latest.isOver;
    if (own) this.#board.resume(host.match, this.#withinLocks(own));
    else if (isContinued) this.continue(latest);
    else this.#beginGiven(given);

    if (link ? host.match.game.toLink() === link : !isContinued) return undefined;
    const begin = (): void => (link ? this.#beginGiven(given) : startGame(host));
    const replace = (): void => (letter ? openLetter(host, letter) : offerWayBack(host, begin));
    return (language) => ({
      text: records[language].continuing,
      button: {
        label: link ? records[language].linkGame : shell[language].newGame,
        icon: link ? ICONS.link : ICONS.plus,
        isFinal: true,
        press: replace,
      },
    });
  }

  #savedScreen(): Route | undefined {
    return this.#pupil.store.read(SCREEN, this.#activity.name) as Route | undefined;
  }

  #withinLocks(saved: SavedGame): SavedGame {
    return { ...saved, lineup: lineupWithin(saved.lineup, this.#host.settings) };
  }

  #beginGiven(given: Partial<Settings>): void {
    const { match, settings } = this.#host;
    const lineup = lineupOf({ ...settings, ...linkDefaults(given.game), ...given });
    // A link's moves were given, so they count as help and not as another's work.
    if (given.game) beginLinked(this.#host, lineOfLink(given.game), lineup, "aided");
    else match.begin(replayLine(startingLine(settings)), lineup);
  }
}

function cameByLink(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "navigate";
}

/** A linked game is between two people unless the link says otherwise, so that Tux adds no move to it. */
function linkDefaults(link: string | undefined): Partial<Settings> {
  return link ? { rules: lineOfLink(link).rules, opponent: "human" } : {};
}
