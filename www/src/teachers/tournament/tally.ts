// What each player has done so far. Pairings and standings both start from it.
import { type Tournament, wasPlayed } from "./tournament.ts";

export interface Tally {
  points: number;
  byes: number;
  /** The points scored against each opponent. A game with no result, or not played, scores 0. */
  against: Map<number, number>;
  /** The opponents in games that were played to a result. */
  played: number[];
  wins: number;
  /** Games started, less games in which the opponent started. */
  starts: number;
  startedLast: boolean;
  /** Seeds won, less the opponents'. */
  seeds: number;
}

/** Gives any player's tally. */
export function tallies({ rounds, system }: Tournament): (id: number) => Tally {
  const all: Tally[] = [];
  const of = (id: number): Tally => {
    all[id] ??= {
      points: 0,
      byes: 0,
      against: new Map(),
      played: [],
      wins: 0,
      starts: 0,
      startedLast: false,
      seeds: 0,
    };
    return all[id];
  };
  for (const { games, byes } of rounds) {
    for (const id of byes) {
      of(id).byes++;
      // In a round-robin a bye only puts a game off.
      if (system === "swiss") of(id).points++;
    }
    for (const game of games) {
      const lead = (game.firstSeeds ?? 0) - (game.secondSeeds ?? 0);
      for (const side of ["first", "second"] as const) {
        const [opponent, sign] = side === "first" ? [game.second, 1] : [game.first, -1];
        const tally = of(game[side]);
        const points = game.result === "draw" ? 0.5 : Number(game.result === side);
        tally.points += points;
        tally.against.set(opponent, points);
        tally.wins += Number(game.result === side);
        tally.starts += sign;
        tally.startedLast = side === "first";
        if (!wasPlayed(game)) continue;
        tally.played.push(opponent);
        tally.seeds += sign * lead;
      }
    }
  }
  return of;
}
