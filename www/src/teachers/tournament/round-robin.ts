// A round of all against all.
import { cheapestPairs, seated, startsClash, unbalancesStarts } from "./matching.ts";
import { tallies } from "./tally.ts";
import { type Game, present, roundsToMeetAll, type Tournament } from "./tournament.ts";

/** Each outweighs all those below it. */
const COSTS = { fewerGamesLeft: 1e10, unbalancedStarts: 1e7, fewerByes: 1e3, startsClash: 1 };

/** The next round's games, or none if all those present have met. */
export function roundRobinGames(tournament: Tournament): Game[] {
  const ids = present(tournament);
  const { rounds } = tournament;
  const seats = (games: Game[]) => games.map(({ first, second }) => `${first} ${second}`).join();
  const isOnSchedule = rounds.every(({ games }, round) => seats(games) === seats(circleRound(ids, round)));
  if (!isOnSchedule) return catchUp(tournament);
  return rounds.length < roundsToMeetAll(ids.length) ? circleRound(ids, rounds.length) : [];
}

/** The circle method, which takes the fewest rounds. With an even number, the last player stands outside the circle. */
function circleRound(ids: number[], round: number): Game[] {
  const size = roundsToMeetAll(ids.length);
  const at = (place: number) => ids[(place + size) % size] as number;
  const game = (one: number, other: number, turn: number): Game =>
    turn % 2 === 1 ? { first: one, second: other } : { first: other, second: one };
  const games = ids.length > size ? [game(at(round), ids[size] as number, round)] : [];
  for (let step = 1; step < size / 2; step++) games.push(game(at(round + step), at(round - step), step));
  return games;
}

/** How many of those present each of them has yet to meet. */
export function gamesLeft(tournament: Tournament): Map<number, number> {
  const tallyOf = tallies(tournament);
  const ids = present(tournament);
  return new Map(ids.map((id) => [id, ids.filter((other) => other !== id && !tallyOf(id).met.has(other)).length]));
}

/** Once someone has come or gone: as many games as possible, first for those with the most left to play. */
function catchUp(tournament: Tournament): Game[] {
  const tallyOf = tallies(tournament);
  const left = gamesLeft(tournament);
  const canWait = (id: number) =>
    COSTS.fewerGamesLeft * (left.size - (left.get(id) ?? 0)) +
    COSTS.fewerByes * (tournament.rounds.length - tallyOf(id).byes);
  const pairs = cheapestPairs([...left.keys()], (id, otherId) => {
    const [one, other] = [tallyOf(id), tallyOf(otherId)];
    if (one.met.has(otherId)) return undefined;
    const starts = COSTS.unbalancedStarts * Number(unbalancesStarts(one, other));
    return canWait(id) + canWait(otherId) + starts + COSTS.startsClash * startsClash(one, other);
  });
  return pairs.map((pair) => seated(pair, tallyOf));
}
