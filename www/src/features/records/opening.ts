// Putting another game on the board, within the teacher's locks and with a way back.

import { type Line, linkOf, replayLine } from "../../engine/index.ts";
import { records } from "../../generated/words.ts";
import type { Words } from "../../i18n/index.ts";
import { type FriendLink, readFriendLink } from "../../play/friend-link.ts";
import { isByLink, type Lineup } from "../../settings/lineup.ts";
import { keepsLocks, lineupWithin } from "../../settings/locks.ts";
import type { Settings } from "../../settings/table.ts";
import { lineOf } from "../../storage/games.ts";
import type { Merit, SavedGame } from "../../storage/saved-game.ts";
import type { Note } from "../../widgets/controls.ts";
import { isOwnPage } from "../address.ts";
import { othersLetter, receiveLetter } from "../friend/receiving.ts";
import type { Basics, Navigation, Notes, Play, Pupils } from "../screen.ts";

type Host = Basics & Navigation & Notes & Pupils & Play;

/** The friend's link that the settings are, if any. Throws if its fragment is unsound. */
export function letterInAddress({ game, seat, opponent }: Partial<Settings>): FriendLink | undefined {
  return game && seat && opponent !== "tux" ? readFriendLink(game, seat, isOwnPage() ? location.hash : "") : undefined;
}

/** Under a locked opponent, Tux would take the friend's place. */
export const allowsFriend = ({ settings }: Host): boolean => lineupWithin({}, settings).opponent === "human";

export function openLetter(host: Host, letter: FriendLink): void {
  const note = othersLetter(host, letter) ?? receiveLetter(host, letter, "borrowed");
  host.go();
  if (note) host.flashNote(note);
}

/** Puts a link's game on the board. If it is one of the pupil's, or goes on from one, it stays that game. */
export function beginLinked(host: Host, line: Line, lineup: Lineup, merit: Merit): void {
  const known = host.pupil.games.continuedBy(line, lineup);
  if (known) host.current.continue(known);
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
  else if (saved.id !== host.match.id) host.current.continue(saved);
  return isAllowed;
}

export function refuse(host: Host, reason: keyof Words["records"]["refusals"]): void {
  host.flashNote(notOpened((language) => ({ text: records[language].refusals[reason] })));
}

export function notOpened(cause: Note): Note {
  return (language) => ({ text: `${records[language].notOpened} ${cause(language).text}` });
}
