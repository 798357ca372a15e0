// A Swiss round: players meet others with as many points.
import { sum } from "../../engine/sum.ts";
import { cheapestPairs, type Pair, seated, startsClash, unbalancesStarts } from "./matching.ts";
import { tallies } from "./tally.ts";
import { type Game, present, type Tournament, takenByes } from "./tournament.ts";

/** The opponent of whoever has the bye. It comes last among the players. */
const NOBODY = -1;

/** Each outweighs all those below it. */
const COSTS = { earlierBye: 1e12, unbalancedStarts: 1e9, byeOnArrival: 1e8, pointsApart: 1e3, startsClash: 1 };

const keyOf = (pair: Pair): string => `${Math.min(...pair)} ${Math.max(...pair)}`;

/** The next round's games, or none if they cannot seat everyone (but one) without a rematch. */
export function swissGames(tournament: Tournament): Game[] {
  const tallyOf = tallies(tournament);
  const players = present(tournament);
  const ids = players.length % 2 === 0 ? players : [...players, NOBODY];
  const lowest = Math.min(...players.map((id) => tallyOf(id).points));

  const cost = (id: number, otherId: number): number | undefined => {
    const one = tallyOf(id);
    const apart = (points: number) => COSTS.pointsApart * (2 * (one.points - points)) ** 2;
    if (otherId === NOBODY) {
      return COSTS.earlierBye * one.byes + COSTS.byeOnArrival * Number(one.met.size === 0) + apart(lowest - 1);
    }
    if (one.met.has(otherId)) return undefined;
    const other = tallyOf(otherId);
    const starts = COSTS.startsClash * startsClash(one, other);
    return COSTS.unbalancedStarts * Number(unbalancesStarts(one, other)) + apart(other.points) + starts;
  };
  const isFull = (pairs: Pair[]) => pairs.length * 2 === ids.length;
  const best = cheapestPairs(ids, cost);
  if (!isFull(best)) return [];

  // With few players, the best round can leave no way to pair a later one, or none without a second bye.
  const used = tournament.rounds.flatMap((round) => [
    ...round.games.map(({ first, second }) => keyOf([first, second])),
    ...takenByes(round).map((id) => keyOf([id, NOBODY])),
  ]);
  const anyRound = (taken: Set<string>) => cheapestPairs(ids, (...pair) => (taken.has(keyOf(pair)) ? undefined : 0));
  const leavesRoom = (pairs: Pair[]): boolean => {
    const taken = new Set(used);
    for (let round = tournament.rounds.length + 1; isFull(pairs); round++) {
      if (round >= tournament.swissRounds) return true;
      for (const pair of pairs) taken.add(keyOf(pair));
      pairs = anyRound(taken);
    }
    return false;
  };
  const without = (pair: Pair) =>
    cheapestPairs(ids, (...each) => (keyOf(each) === keyOf(pair) ? undefined : cost(...each)));
  // Those who have met fewer than half of the others can always be paired (Dirac's theorem).
  const isSafe = tournament.swissRounds <= ids.length / 2 || leavesRoom(best);
  const price = (pairs: Pair[]) => sum(pairs.map((pair) => cost(...pair) ?? 0));
  const others = isSafe ? [] : [...best.map(without), anyRound(new Set(used))];
  const chosen = others.sort((one, other) => price(one) - price(other)).find(leavesRoom) ?? best;

  const points = (pair: Pair) => tallyOf(pair[0]).points + tallyOf(pair[1]).points;
  return chosen
    .filter((pair) => !pair.includes(NOBODY))
    .sort((one, other) => points(other) - points(one))
    .map((pair) => seated(pair, tallyOf));
}
