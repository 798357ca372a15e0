// How a friend's link stands to the games that the pupil already has.

import { compareLines, type Line, lineAt, movesOf } from "../engine/index.ts";
import { isByLink, type Lineup, otherSide } from "../settings/lineup.ts";
import type { FriendLink } from "./friend-link.ts";

/** The better a game explains the link, the earlier. `oversteps`: the link also acts for its reader. */
const VERDICTS = ["same", "reply", "old", "oversteps", "differs", "own"] as const;
type Verdict = (typeof VERDICTS)[number];

export interface Judged<Game> {
  verdict: Verdict;
  known: Game;
  /** The game as the link leaves it. */
  line: Line;
}

interface Known {
  lineup: Lineup;
  isOver: boolean;
}

export const isSameGame = ({ post }: Lineup, { identity }: Pick<FriendLink, "identity">): boolean =>
  identity !== undefined && post?.thread === identity.thread && post.round === identity.round;

function compare(
  { line, seat }: FriendLink,
  ours: Line,
  { seat: ourSeat, post }: Lineup,
): { verdict: Verdict; line: Line } {
  if (seat !== ourSeat) return { verdict: "own", line };
  const friend = otherSide(seat);
  const hasResigned = line.ending === `${friend}-resigned`;
  // A resignation may cross a move on its way, and then stands on both devices.
  const moves = compareLines({ ...line, ending: undefined }, { ...ours, ending: undefined });
  if (hasResigned && moves === "earlier" && (ours.ending ?? line.ending) === line.ending) {
    return { verdict: ours.ending ? "same" : "reply", line: { ...ours, ending: line.ending } };
  }
  if (ours.ending === `${seat}-resigned` && moves === "later") return { verdict: "old", line };

  const relation = compareLines(line, ours);
  if (relation !== "later")
    return { verdict: relation === "same" ? "same" : relation === "earlier" ? "old" : "differs", line };
  const isAgreed = post?.offer?.by === seat && post.offer.ending === line.ending;
  const areFriends = movesOf(line)
    .slice(movesOf(ours).length)
    .every(({ side }) => side === friend);
  return { verdict: areFriends && (!line.ending || hasResigned || isAgreed) ? "reply" : "oversteps", line };
}

/** Nothing if the link begins another game. `games` has the latest first. */
export function judge<Game extends Known>(
  letter: FriendLink,
  games: readonly Game[],
  lineOf: (game: Game) => Line,
): Judged<Game> | undefined {
  const mayBeMeant = ({ lineup }: Game) =>
    letter.identity ? isSameGame(lineup, letter) : isByLink(lineup) && lineup.seat === letter.seat;
  // Many games begin alike, so a plain link must share a move of each side before it is held against one.
  const isMeant = ({ verdict, known }: Judged<Game>): boolean => {
    if (letter.identity) return true;
    const opening = lineAt(lineOf(known), 2);
    if (verdict === "differs")
      return !known.isOver && movesOf(opening).length === 2 && compareLines(letter.line, opening) === "later";
    return verdict === "old" ? !known.isOver && movesOf(letter.line).length > 0 : true;
  };
  return games
    .filter(mayBeMeant)
    .map((known) => ({ ...compare(letter, lineOf(known), known.lineup), known }))
    .filter(isMeant)
    .sort((one, other) => VERDICTS.indexOf(one.verdict) - VERDICTS.indexOf(other.verdict))[0];
}
