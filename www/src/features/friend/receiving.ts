// Opening a friend's link. No link ever takes a move away from a game that the pupil has.

import { type Line, movesOf, replayLine } from "../../engine/index.ts";
import { friend, pupils, records } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import type { FriendLink } from "../../play/friend-link.ts";
import { judge } from "../../play/known-game.ts";
import { who } from "../../play/narration.ts";
import { isByLink, otherSide } from "../../settings/lineup.ts";
import { lineOf } from "../../storage/games.ts";
import { type Merit, NAME_TAGS, restore, type SavedGame } from "../../storage/saved-game.ts";
import type { Note } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { face } from "../pupils/animals.ts";
import type { Basics, Navigation, Play, Pupils } from "../screen.ts";

type Host = Basics & Navigation & Pupils & Play;

export function gamesByLink({ pupil: { games } }: Host): SavedGame[] {
  return games.all().flatMap(({ id, lineup }) => (isByLink(lineup) && games.get(id)) || []);
}

/** The friend's last turn, and an early end after it. */
function countUnseen(line: Line, { seat }: FriendLink): number {
  const sides = movesOf(line).map(({ side }) => side);
  return sides.length - 1 - sides.lastIndexOf(seat) + (line.ending ? 1 : 0);
}

function putOnBoard(host: Host, letter: FriendLink, merit: Merit, line = letter.line, known?: SavedGame): void {
  const { seat, names, identity } = letter;
  const sender = otherSide(seat);
  const game = replayLine(line);
  const tags = known?.tags ?? {};
  for (const [name, value] of Object.entries(tags)) game.setTag(name, value);
  game.setTag(NAME_TAGS[seat], tags[NAME_TAGS[seat]] || host.pupil.name || names[seat] || "");
  game.setTag(NAME_TAGS[sender], names[sender] || tags[NAME_TAGS[sender]] || "");

  const { played, outcome, canEndCycle } = game.state();
  const ending = letter.offer === "agreed-cycle" && !canEndCycle ? undefined : letter.offer;
  const standing = known?.played === played ? known.lineup.post?.offer : undefined;
  const offer = ending ? { by: sender, ending } : standing;
  const thread = identity ?? known?.lineup.post;
  const post = thread && { ...thread, offer, isSent: Boolean(identity ?? outcome) };
  const lineup = { opponent: "human", level: host.settings.level, seat, post } as const;
  if (known) host.current.continue(known);
  host.match.begin(game, lineup, { id: known?.id, merit: known?.merit ?? merit, unseen: countUnseen(line, letter) });
}

function rematchNote({ match: { lineup } }: Host, { identity, line, seat }: FriendLink): Note | undefined {
  if (!identity || identity.round === 1 || movesOf(line).some(({ side }) => side === seat) || line.ending)
    return undefined;
  return (language) => ({ text: friend[language].wantsRematch(who(otherSide(seat), lineup, language).name) });
}

/** What to say of a link that answers the moves of another pupil of this device. A guest's game is anybody's. */
export function othersLetter(host: Host, { identity, seat }: FriendLink): Note | undefined {
  const isAnswered = (saved: SavedGame) =>
    saved.lineup.post?.thread === identity?.thread &&
    saved.lineup.seat === seat &&
    movesOf(lineOf(saved)).some(({ side }) => side === seat);
  const owners = identity ? host.pupil.games.ownersOf(isAnswered) : [];
  const owner = host.pupils?.members().find(({ id }) => owners.includes(id));
  if (!owner || owners.includes(host.pupil.id)) return undefined;
  return (language) => ({ text: friend[language].isFor(owner.name), button: whoButton(host, language) });
}

const whoButton = (host: Host, language: Language) => ({
  label: pupils[language].who,
  picture: face(undefined),
  press: () => host.open("pupils"),
});

/** Puts the game that the link is about on the board, and returns what to say of the link. It opens no screen. */
export function receiveLetter(host: Host, letter: FriendLink, merit: Merit): Note | undefined {
  const judged = judge(letter, gamesByLink(host), lineOf);
  if (!judged || judged.verdict === "reply" || judged.verdict === "same") {
    putOnBoard(host, letter, merit, judged?.line, judged?.known);
    return rematchNote(host, letter);
  }

  const { verdict, known } = judged;
  const openAnyway = (): void => {
    putOnBoard(host, letter, merit, letter.line, verdict === "oversteps" ? known : undefined);
    host.go();
  };
  // A plain link may well be another friend's, so it is opened as a game of its own.
  const isOpened = verdict === "differs" && !letter.identity;
  if (isOpened) putOnBoard(host, letter, merit);
  else host.current.continue(known);
  return (language) => {
    const anyway = { label: friend[language].openAnyway, icon: ICONS.link, press: openAnyway };
    const buttons = {
      own: host.pupils && whoButton(host, language),
      old: letter.identity ? undefined : { ...anyway, label: records[language].linkGame },
      differs: isOpened ? undefined : anyway,
      oversteps: anyway,
    };
    return { text: friend[language].verdicts[verdict], button: buttons[verdict] };
  };
}

/** Each link opens in a tab of its own, so an older tab follows the game instead of offering the same turn again. */
export function catchUp(host: Host): void {
  const { match, pupil } = host;
  const saved = match.lineup.post && pupil.games.get(match.id);
  if (saved && saved.played > match.state.played) match.begin(restore(saved), saved.lineup, saved);
}
