// Asking for another game from a screen, and telling the pupil what came of it.

import type { Rules } from "../../engine/index.ts";
import { friend, records, shell } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { choicesForUsualGame, choicesLike } from "../../play/choices.ts";
import { who } from "../../play/narration.ts";
import { describeOpenError } from "../../play/open-errors.ts";
import type { Notice, Request, Seating } from "../../play/which-game.ts";
import { isByLink, otherSide } from "../../settings/lineup.ts";
import { allowsFriend, keepsLocks } from "../../settings/locks.ts";
import type { Settings } from "../../settings/table.ts";
import { lineOf } from "../../storage/games.ts";
import type { SavedGame } from "../../storage/saved-game.ts";
import type { Button, Note } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { face } from "../pupils/animals.ts";
import type { Basics, Navigation, Notes, Play, Pupils } from "../screen.ts";

type Host = Basics & Navigation & Notes & Pupils & Play;

export function startGame(host: Navigation & Play, changes?: Partial<Settings>, seating?: Seating): void {
  host.current.start(changes, seating);
  host.go();
}

/** Another game like the one on the board, which may have been opened and so differ from the settings. */
export function playAgain(host: Basics & Navigation & Play, level = host.match.lineup.level): void {
  const { names, pupils } = host.match.lineup;
  startGame(host, { ...choicesLike(host.match, host.settings), level }, { names, pupils });
}

/** Puts the usual game of these rules on the board, against Tux at `level` if one is given. It opens no screen. */
export function startUsualGame(host: Host, rules: Rules, level?: number): void {
  const changes = choicesForUsualGame(host.match, host.settings, host.current.given, rules, level);
  if (changes && host.match.isUnderWay) offerWayBack(host, () => host.current.start(changes));
  else if (changes) host.current.start(changes);
}

/** Puts one of the pupil's games on the board, unless the teacher's locks forbid it. */
export function tryToContinue(host: Host, saved: SavedGame): boolean {
  const { settings, match } = host;
  const isWithinLocks = keepsLocks(lineOf(saved), settings) && (!isByLink(saved.lineup) || allowsFriend(settings));
  const isAllowed = saved.id === match.id || isWithinLocks;
  if (isAllowed) host.current.continue(saved);
  else host.flashNote(noteOf(host, { kind: "locked" }));
  return isAllowed;
}

/** Shows the game that `request` asks for, and says `news` of it, or else why it is not that one. */
export function openGame(host: Host, request: Request, news?: Note): void {
  const before = host.match.id;
  const notice = host.current.ask(request);
  if (notice?.kind !== "locked") host.go();
  if (notice) host.flashNote(noteOf(host, notice));
  else if (request.kind !== "friend") sayWhereItWent(host, before, news);
}

/** Lets `replace` put another game on the board, then says where the one before went, with a way back. */
export function offerWayBack(host: Host, replace: () => void): void {
  const before = host.match.id;
  replace();
  sayWhereItWent(host, before);
}

function sayWhereItWent(host: Host, id: string, news?: Note): void {
  const left = id === host.match.id ? undefined : host.pupil.games.get(id);
  if (!left && !news) return;
  const goBack = (game: SavedGame): void => {
    host.current.continue(host.pupil.games.get(id) ?? game);
    host.go();
  };
  host.flashNote((language) => ({
    text: [news?.(language).text, left && records[language].keptInList].filter(Boolean).join(" "),
    button: left && { label: records[language].backToMine, icon: ICONS.back, press: () => goBack(left) },
  }));
}

export const noteOf =
  (host: Host, notice: Notice): Note =>
  (language) => ({ text: describeNotice(host, notice, language), button: noticeButton(host, notice, language) });

function describeNotice({ match: { lineup } }: Host, notice: Notice, language: Language): string {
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

function noticeButton(host: Host, { kind, instead }: Notice, language: Language): Button | undefined {
  if (kind === "nameless")
    return { label: friend[language].giveName, icon: ICONS.pencil, press: () => host.open("name") };
  if (kind === "for-another" || (kind === "own" && host.pupils)) {
    return { label: shell[language].whoIsPlaying, picture: face(undefined), press: () => host.open("pupils") };
  }
  if (!instead) return undefined;
  const press = () => openGame(host, instead);
  if (instead.kind === "new") return { label: shell[language].newGame, icon: ICONS.plus, isFinal: true, press };
  const label = kind === "differs" || kind === "oversteps" ? friend[language].openAnyway : records[language].linkGame;
  return { label, icon: ICONS.link, isFinal: true, press };
}
