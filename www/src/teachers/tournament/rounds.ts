// Going from one round to the next.
import { sum } from "../../engine/sum.ts";
import { RESET_CLOCK } from "./clock.ts";
import { cheapestPairs, seated } from "./matching.ts";
import { gamesLeft, roundRobinGames } from "./round-robin.ts";
import { swissGames } from "./swiss.ts";
import { tallies } from "./tally.ts";
import {
  type Game,
  lastRound,
  missingResults,
  present,
  type Round,
  roundsToMeetAll,
  type Tournament,
} from "./tournament.ts";

/** Why no round can follow. */
type Obstacle = "resultsMissing" | "tooFew" | "allPlayed" | "allMet" | "onlyRematches";

export function obstacle(tournament: Tournament): Obstacle | undefined {
  const { rounds, system, swissRounds } = tournament;
  if (rounds.some(missingResults)) return "resultsMissing";
  if (system === "swiss" && rounds.length >= swissRounds) return "allPlayed";
  const left = [...gamesLeft(tournament).values()];
  if (left.length < 2) return "tooFew";
  if (Math.max(...left) === 0) return "allMet";
  // By Dirac's theorem, a round exists if everyone has yet to meet half of the players.
  const isSure = system === "round-robin" || Math.min(...left) >= left.length / 2;
  return isSure || swissGames(tournament).length > 0 ? undefined : "onlyRematches";
}

/** Whether no round can follow only because someone is away. The teacher then says if the tournament is over. */
export function waitsForAbsent(tournament: Tournament): boolean {
  const why = obstacle(tournament);
  if (tournament.isClosed || !why || why === "resultsMissing" || why === "allPlayed") return false;
  const tallyOf = tallies(tournament);
  const players = tournament.players.map((each, id) => ({
    ...each,
    isAway: each.isAway && tallyOf(id).met.size === 0,
  }));
  return !obstacle({ ...tournament, players });
}

export const isFinished = (tournament: Tournament): boolean =>
  ![undefined, "resultsMissing"].includes(obstacle(tournament)) && !waitsForAbsent(tournament);

/** How many rounds there will be if nobody comes or goes. A round-robin in which somebody did may need more. */
export function expectedRounds(tournament: Tournament): number {
  const { system, swissRounds, rounds } = tournament;
  if (system === "swiss") return swissRounds;
  const left = [...gamesLeft(tournament).values()];
  const games = sum(left) / 2;
  if (games === 0) return rounds.length;
  const busy = left.filter(Boolean).length;
  const fewest = Math.max(...left, Math.ceil(games / Math.floor(busy / 2)));
  return rounds.length + Math.min(fewest, roundsToMeetAll(busy));
}

/** Adds a round, if one can follow. */
export function pairNextRound(tournament: Tournament): void {
  if (obstacle(tournament)) return;
  const games = tournament.system === "swiss" ? swissGames(tournament) : roundRobinGames(tournament);
  tournament.rounds.push({ games, byes: withoutGame(tournament, games) });
  tournament.clock = RESET_CLOCK;
  tournament.isClosed = undefined;
}

/** Whether the last round can be taken back with no result lost. */
export const isUntouched = (tournament: Tournament): boolean =>
  lastRound(tournament)?.games.every(({ result }) => !result) ?? false;

/** Games that could join the round being played, as between a late arrival and whoever had the bye. */
export function extraGames(tournament: Tournament): Game[] {
  const round = lastRound(tournament);
  if (!round || missingResults(round) === 0) return [];
  const tallyOf = tallies(tournament);
  const waiting = withoutGame(tournament, round.games);
  const pairs = cheapestPairs(waiting, (one, other) => (tallyOf(one).met.has(other) ? undefined : 0));
  return pairs.map((pair) => seated(pair, tallyOf));
}

export function addExtraGames(tournament: Tournament): void {
  const round = lastRound(tournament);
  if (!round) return;
  round.games.push(...extraGames(tournament));
  round.byes = round.byes.filter((id) => !round.games.some(({ first, second }) => id === first || id === second));
}

/** Those who came after the last round was paired. */
export function latecomers(tournament: Tournament, round: Round): number[] {
  return withoutGame(tournament, round.games).filter((id) => !round.byes.includes(id));
}

function withoutGame(tournament: Tournament, games: Game[]): number[] {
  const playing = new Set(games.flatMap(({ first, second }) => [first, second]));
  return present(tournament).filter((id) => !playing.has(id));
}
