// What both systems pair with: the cheapest way to seat as many as possible, and who then starts.
import blossom from "edmonds-blossom-fixed";
import type { Tally } from "./tally.ts";
import type { Game } from "./tournament.ts";

export type Pair = [number, number];

/** Costs are whole numbers below this, so that the matching's sums stay exact. */
const DEAREST = 2 ** 48;

/** As many pairs as can be made, at the least cost. `cost` gets two in the order of `ids`, and forbids with `undefined`. */
export function cheapestPairs(ids: number[], cost: (one: number, other: number) => number | undefined): Pair[] {
  const edges: [number, number, number][] = [];
  ids.forEach((one, from) => {
    ids.forEach((other, to) => {
      const price = from < to ? cost(one, other) : undefined;
      if (price !== undefined) edges.push([from, to, DEAREST - price]);
    });
  });
  return blossom(edges, true).flatMap((to, from) => (from < to ? [[ids[from], ids[to]] as Pair] : []));
}

/** The most by which a player's starts should differ from their opponents'. */
const WIDEST_STARTS = 2;

/** Above 0 if both are due to start, or both are due not to: one of them will then be this far out of balance, less 1. */
export function startsClash(one: Tally, other: Tally): number {
  return one.starts * other.starts > 0 ? Math.min(Math.abs(one.starts), Math.abs(other.starts)) : 0;
}

export const unbalancesStarts = (one: Tally, other: Tally): boolean => startsClash(one, other) >= WIDEST_STARTS;

/** Whoever has started less starts. Between equals, it is whoever did not start last time. */
export function seated([one, other]: Pair, tallyOf: (id: number) => Tally): Game {
  const claim = (id: number) => -2 * tallyOf(id).starts - Number(tallyOf(id).startedLast);
  return claim(one) >= claim(other) ? { first: one, second: other } : { first: other, second: one };
}
