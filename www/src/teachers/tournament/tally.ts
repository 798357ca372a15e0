// What each player has done so far. Pairings and standings both start from it.
import { missingResults, SEATS, type Tournament, takenByes, wasPlayed } from "./tournament.ts";

/** One player's part in a round that is over for them. */
interface RoundEntry {
  points: number;
  /** A bye and an absence have none. */
  opponent?: number;
  isPlayed: boolean;
}

export interface Tally {
  points: number;
  entries: RoundEntry[];
  byes: number;
  /** Everyone that they have been paired with, played or not. */
  met: Set<number>;
  /** Games started, less games in which the opponent started. A game that was not played has no start. */
  starts: number;
  startedLast: boolean;
  /** Seeds won, less the opponents'. */
  seeds: number;
}

const blank = (): Tally => ({
  points: 0,
  entries: [],
  byes: 0,
  met: new Set(),
  starts: 0,
  startedLast: false,
  seeds: 0,
});

/** Gives any player's tally. */
export function tallies({ players, rounds, system }: Tournament): (id: number) => Tally {
  const all = players.map(blank);
  const of = (id: number): Tally => all[id] ?? blank();
  rounds.forEach((round, index) => {
    const entries = new Map<number, RoundEntry>();
    // A bye or an absence counts once the round has been played.
    const isOver = index < rounds.length - 1 || missingResults(round) === 0;
    if (isOver) for (const id of players.keys()) entries.set(id, { points: 0, isPlayed: false });
    for (const id of takenByes(round)) {
      of(id).byes++;
      // In a round-robin a bye only puts a game off.
      if (isOver && system === "swiss") entries.set(id, { points: 1, isPlayed: false });
    }
    for (const game of round.games) {
      for (const side of SEATS) {
        const [opponent, sign] = side === "first" ? [game.second, 1] : [game.first, -1];
        const [tally, isPlayed] = [of(game[side]), wasPlayed(game)];
        const points = game.result === "draw" ? 0.5 : Number(game.result === side);
        tally.met.add(opponent);
        if (game.result) entries.set(game[side], { points, opponent, isPlayed });
        else entries.delete(game[side]);
        if (isPlayed) tally.seeds += sign * ((game.firstSeeds ?? 0) - (game.secondSeeds ?? 0));
        if (game.result && !isPlayed) continue;
        tally.starts += sign;
        tally.startedLast = side === "first";
      }
    }
    for (const [id, entry] of entries) {
      of(id).entries.push(entry);
      of(id).points += entry.points;
    }
  });
  return of;
}
