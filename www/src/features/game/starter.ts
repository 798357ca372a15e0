import { friend, records, shell } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { choicesForUsualGame } from "../../play/choices.ts";
import { who } from "../../play/narration.ts";
import { describeOpenError } from "../../play/open-errors.ts";
import type { Notice, Request } from "../../play/which-game.ts";
import { isByLink, type Lineup, otherSide } from "../../settings/lineup.ts";
import { allowsFriend, keepsLocks } from "../../settings/locks.ts";
import { lineOf } from "../../storage/games.ts";
import type { SavedGame } from "../../storage/saved-game.ts";
import type { Button, Note } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { face } from "../pupils/animals.ts";
import { type Starter, using } from "../screen.ts";

export const starterOf = using(["match", "current", "pupil", "pupils", "given", "notes"], (host): Starter => {
  const { match, current, notes } = host;

  function open(request: Request, news?: Note): void {
    const id = match.id;
    const notice = current.ask(request);
    if (notice?.kind !== "locked") host.go();
    if (notice) tell(notice);
    else if (request.kind !== "friend") offerWayBack(id, news);
  }

  function tell(notice: Notice): void {
    notes.flash((tag) => ({ text: describeNotice(notice, match.lineup, tag), button: buttonFor(notice, tag) }));
  }

  /** Says where the game with this `id` went, if it has left the board. */
  function offerWayBack(id: string, news?: Note): void {
    const left = id === match.id ? undefined : host.pupil.games.get(id);
    if (!left && !news) return;
    const goBack = (game: SavedGame): void => {
      current.continue(host.pupil.games.get(id) ?? game);
      host.go();
    };
    notes.flash((language) => ({
      text: [news?.(language).text, left && records[language].keptInList].filter(Boolean).join(" "),
      button: left && { label: records[language].backToMine, icon: ICONS.back, press: () => goBack(left) },
    }));
  }

  function buttonFor({ kind, instead }: Notice, language: Language): Button | undefined {
    if (kind === "nameless")
      return { label: friend[language].giveName, icon: ICONS.pencil, press: () => host.open("name") };
    if (kind === "for-another" || (kind === "own" && host.pupils))
      return { label: shell[language].whoIsPlaying, picture: face(undefined), press: () => host.open("pupils") };
    if (!instead) return undefined;
    const press = () => open(instead);
    if (instead.kind === "new") return { label: shell[language].newGame, icon: ICONS.plus, isFinal: true, press };
    const label = kind === "differs" || kind === "oversteps" ? friend[language].openAnyway : records[language].linkGame;
    return { label, icon: ICONS.link, isFinal: true, press };
  }

  return {
    open,
    tell,
    start: () => current.start(),
    startUsual(rules, level) {
      const { id, isUnderWay } = match;
      const changes = choicesForUsualGame(match, host.settings, host.given, rules, level);
      if (changes) current.start(changes);
      if (isUnderWay) offerWayBack(id);
    },
    tryToContinue(saved) {
      const { settings } = host;
      const isWithinLocks = keepsLocks(lineOf(saved), settings) && (!isByLink(saved.lineup) || allowsFriend(settings));
      const isAllowed = saved.id === match.id || isWithinLocks;
      if (isAllowed) current.continue(saved);
      else tell({ kind: "locked" });
      return isAllowed;
    },
    playFrom(line, lineup) {
      const { id } = match;
      current.playFrom(line, lineup);
      host.go();
      offerWayBack(id);
    },
  };
});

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
