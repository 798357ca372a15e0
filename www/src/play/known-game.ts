// Which of the pupil's games a link is about. `games` has the latest first.

import { type Line, lineOfLink, linkOf, movesOf, overlapOf, type Reply, withLine } from "../engine/index.ts";
import { isByLink, type Lineup } from "../settings/lineup.ts";
import { lineOf } from "../storage/games.ts";
import { type SavedGame, withSaved } from "../storage/saved-game.ts";
import type { FriendLink } from "./friend-link.ts";

/** A game with fewer moves shares its start with too many others to be known by it. */
const FEWEST_MOVES_TO_KNOW = 4;
/** The better a game explains a friend's link, the earlier. `own` is a link that the pupil sent. */
const REPLIES = ["same", "turn", "old", "oversteps", "differs", "own"] as const;

export interface Answered {
  game: SavedGame;
  reply: Reply | "own";
  /** The game as the link leaves it. */
  line: Line;
}

export const isSameGame = ({ post }: Lineup, { identity }: Pick<FriendLink, "identity">): boolean =>
  identity !== undefined && post?.thread === identity.thread && post.round === identity.round;

function receive(game: SavedGame, { line, seat }: FriendLink): Answered {
  const { seat: ours, post } = game.lineup;
  if (seat !== ours) return { game, reply: "own", line };
  const offer = post?.offer?.by === seat ? post.offer.ending : undefined;
  return { game, ...withSaved(game, (core) => withLine(line, (sent) => core.receive(sent, seat, offer))) };
}

/** The game that a friend's link answers. There is none if it begins another. */
export function gameAnsweredBy(link: FriendLink, games: readonly SavedGame[]): Answered | undefined {
  const mayBeMeant = ({ lineup }: SavedGame) =>
    link.identity ? isSameGame(lineup, link) : isByLink(lineup) && lineup.seat === link.seat;
  // Many games begin alike, so a plain link is held against one only if they share some moves.
  const isMeant = ({ reply, game }: Answered): boolean => {
    if (link.identity || (reply !== "differs" && reply !== "old")) return true;
    return !game.isOver && overlapOf(link.line, lineOf(game)).sharedMoves >= (reply === "old" ? 1 : 2);
  };
  return games
    .filter(mayBeMeant)
    .map((game) => receive(game, link))
    .filter(isMeant)
    .sort((one, other) => REPLIES.indexOf(one.reply) - REPLIES.indexOf(other.reply))[0];
}

/** Whether a friend's link answers a move that was made in `game`, or in an earlier round of it. */
export function answersMoveIn(game: SavedGame, { identity, seat }: FriendLink): boolean {
  const isSameThread = identity !== undefined && game.lineup.post?.thread === identity.thread;
  return isSameThread && game.lineup.seat === seat && movesOf(lineOf(game)).some(({ side }) => side === seat);
}

/** The game by link that is waiting for exactly the turn that `line` adds. */
export function gameAwaiting(line: Line, games: readonly SavedGame[]): SavedGame | undefined {
  return games.find((game) => {
    const { seat, post } = game.lineup;
    return seat && post?.isSent && game.played > 0 && receive(game, { line, seat, names: {} }).reply === "turn";
  });
}

/** The game with these players that `line` is, or goes on from. */
export function gameContinuedBy(line: Line, { opponent, seat }: Lineup, games: readonly SavedGame[]) {
  const link = linkOf(line);
  const isContinued = (game: SavedGame): boolean => {
    if (game.link === link) return true;
    if (game.isOver) return false;
    if (overlapOf(line, lineOf(game)).relation === "same") return true;
    const { relation, turnsAhead } = overlapOf(line, lineOfLink(game.link));
    return (
      relation === "later" && (turnsAhead <= 1 || game.played >= FEWEST_MOVES_TO_KNOW || game.merit === "borrowed")
    );
  };
  return games
    .filter(
      ({ lineup, isOver }) => lineup.opponent === opponent && (lineup.seat === seat || (isOver && isByLink(lineup))),
    )
    .sort((one, other) => other.played - one.played)
    .find(isContinued);
}
