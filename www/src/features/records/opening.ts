// Putting another game on the board, within the teacher's locks and with a way back.

import { type Line, linkOf, replayLine } from "../../engine/index.ts";
import { records } from "../../generated/words.ts";
import type { Words } from "../../i18n/index.ts";
import { isByLink, type Lineup } from "../../settings/lineup.ts";
import { keepsLocks, lineupWithin } from "../../settings/locks.ts";
import type { Settings } from "../../settings/table.ts";
import { lineOf } from "../../storage/games.ts";
import type { Merit, SavedGame } from "../../storage/saved-game.ts";
import type { Note } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { type Letter, readLetter } from "../friend/letter.ts";
import { othersLetter, receiveLetter } from "../friend/receiving.ts";
import type { Host } from "../screen.ts";
import { isOwnPage } from "./address.ts";

/** The friend's link that the settings are, if any. Throws if its fragment is unsound. */
export function letterInAddress({ game, seat, opponent }: Partial<Settings>): Letter | undefined {
  return game && seat && opponent !== "tux" ? readLetter(game, seat, isOwnPage() ? location.hash : "") : undefined;
}

/** Under a locked opponent, Tux would take the friend's place. */
export const allowsFriend = ({ settings }: Host): boolean => lineupWithin({}, settings).opponent === "human";

export function openLetter(host: Host, letter: Letter): void {
  const note = othersLetter(host, letter) ?? receiveLetter(host, letter, "borrowed");
  host.go();
  if (note) host.flashNote(note);
}

/** Puts a link's game on the board. If it is one of the pupil's, or goes on from one, it stays that game. */
export function beginLinked(host: Host, line: Line, lineup: Lineup, merit: Merit): void {
  const known = host.pupil.games.continuedBy(line, lineup);
  if (known) host.continueGame(known);
  if (known && host.match.game.toLink() === linkOf(line)) return;
  const game = replayLine(line);
  for (const [name, value] of Object.entries(known?.tags ?? {})) game.setTag(name, value);
  host.match.begin(
    game,
    { ...known?.lineup, ...lineup },
    { id: known?.id, merit: known?.merit === "borrowed" ? "borrowed" : merit },
  );
}

/** Puts one of the pupil's games on the board, unless the teacher's locks forbid it. */
export function tryToContinue(host: Host, saved: SavedGame): boolean {
  const isWithinLocks = keepsLocks(lineOf(saved), host.settings) && (!isByLink(saved.lineup) || allowsFriend(host));
  const isAllowed = saved.id === host.match.id || isWithinLocks;
  if (!isAllowed) refuse(host, "locked");
  else if (saved.id !== host.match.id) host.continueGame(saved);
  return isAllowed;
}

/** Lets `replace` put another game on the board, then says where the one before went, with a way back. */
export function offerWayBack(host: Host, replace: () => void, news?: Note): void {
  const before = host.pupil.games.get(host.match.id);
  replace();
  const left = before?.id === host.match.id ? undefined : before;
  if (!left && !news) return;
  const goBack = (): void => {
    host.continueGame(host.pupil.games.get(left?.id ?? "") ?? (left as SavedGame));
    host.go();
  };
  host.flashNote((language) => ({
    text: [news?.(language).text, left && records[language].keptInList].filter(Boolean).join(" "),
    button: left && { label: records[language].backToMine, icon: ICONS.back, press: goBack },
  }));
}

export function refuse(host: Host, reason: keyof Words["records"]["refusals"]): void {
  host.flashNote(notOpened((language) => ({ text: records[language].refusals[reason] })));
}

export function notOpened(cause: Note): Note {
  return (language) => ({ text: `${records[language].notOpened} ${cause(language).text}` });
}
