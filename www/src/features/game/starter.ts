import type { Line, Rules } from "../../engine/index.ts";
import { friend, records, shell } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { choicesForUsualGame } from "../../play/choices.ts";
import { who } from "../../play/narration.ts";
import { describeOpenError } from "../../play/open-errors.ts";
import type { Notice, Request, Seating } from "../../play/which-game.ts";
import { isByLink, type Lineup, otherSide } from "../../settings/lineup.ts";
import { allowsFriend, keepsLocks } from "../../settings/locks.ts";
import type { Settings } from "../../settings/table.ts";
import { lineOf } from "../../storage/games.ts";
import type { SavedGame } from "../../storage/saved-game.ts";
import type { Button, Note } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { face } from "../pupils/animals.ts";
import { type Starter, WithHost } from "../screen.ts";

export class GameStarter extends WithHost<"current" | "pupil" | "pupils" | "given" | "notes"> implements Starter {
  start(changes?: Partial<Settings>, seating?: Seating): void {
    this.host.current.start(changes, seating);
  }

  startUsual(rules: Rules, level?: number): void {
    const { current, settings, given } = this.host;
    const { id, isUnderWay } = current.match;
    const changes = choicesForUsualGame(current.match, settings, given, rules, level);
    if (changes) current.start(changes);
    if (isUnderWay) this.#offerWayBack(id);
  }

  tryToContinue(saved: SavedGame): boolean {
    const { current, settings } = this.host;
    const isWithinLocks = keepsLocks(lineOf(saved), settings) && (!isByLink(saved.lineup) || allowsFriend(settings));
    const isAllowed = saved.id === current.match.id || isWithinLocks;
    if (isAllowed) current.continue(saved);
    else this.tell({ kind: "locked" });
    return isAllowed;
  }

  playFrom(line: Line, lineup: Lineup): void {
    const { id } = this.host.current.match;
    this.host.current.playFrom(line, lineup);
    this.host.go();
    this.#offerWayBack(id);
  }

  /** Shows the game that `request` asks for, and says `news` of it, or else why it is not that one. */
  open(request: Request, news?: Note): void {
    const { id } = this.host.current.match;
    const notice = this.host.current.ask(request);
    if (notice?.kind !== "locked") this.host.go();
    if (notice) this.tell(notice);
    else if (request.kind !== "friend") this.#offerWayBack(id, news);
  }

  tell(notice: Notice): void {
    this.host.notes.flash((language) => ({
      text: describeNotice(notice, this.host.current.match.lineup, language),
      button: this.#buttonFor(notice, language),
    }));
  }

  /** Says where the game with this `id` went, if it has left the board. */
  #offerWayBack(id: string, news?: Note): void {
    const { current, pupil, notes } = this.host;
    const left = id === current.match.id ? undefined : pupil.games.get(id);
    if (!left && !news) return;
    const goBack = (game: SavedGame): void => {
      current.continue(pupil.games.get(id) ?? game);
      this.host.go();
    };
    notes.flash((language) => ({
      text: [news?.(language).text, left && records[language].keptInList].filter(Boolean).join(" "),
      button: left && { label: records[language].backToMine, icon: ICONS.back, press: () => goBack(left) },
    }));
  }

  #buttonFor({ kind, instead }: Notice, language: Language): Button | undefined {
    const { host } = this;
    if (kind === "nameless")
      return { label: friend[language].giveName, icon: ICONS.pencil, press: () => host.open("name") };
    if (kind === "for-another" || (kind === "own" && host.pupils))
      return { label: shell[language].whoIsPlaying, picture: face(undefined), press: () => host.open("pupils") };
    if (!instead) return undefined;
    const press = () => this.open(instead);
    if (instead.kind === "new") return { label: shell[language].newGame, icon: ICONS.plus, isFinal: true, press };
    const label = kind === "differs" || kind === "oversteps" ? friend[language].openAnyway : records[language].linkGame;
    return { label, icon: ICONS.link, isFinal: true, press };
  }
}

function describeNotice(notice: Notice, lineup: Lineup, language: Language): string {
  const words = records[language];
  switch (notice.kind) {
    case "continuing":
      return words.continuing;
    case "locked":
      return `${words.notOpened} ${words.refusals.locked}`;
    case "cut-short":
      return words.refusals["damaged-link"];
    case "damaged":
      return describeOpenError(notice.error, language);
    case "for-another":
      return friend[language].isFor(notice.name);
    case "rematch":
      return friend[language].wantsRematch(who(otherSide(lineup.seat ?? "south"), lineup, language).name);
    case "nameless":
      return friend[language].nameless;
    default:
      return friend[language].replies[notice.kind];
  }
}
