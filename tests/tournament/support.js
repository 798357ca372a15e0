import { obstacle, pairNextRound } from "../../www/src/teachers/tournament/rounds.ts";
import { newTournament } from "../../www/src/teachers/tournament/tournament.ts";

export function tournamentOf(system, players, swissRounds, random) {
  const names = Array.from({ length: players }, (_, index) => `Pupil ${index + 1}`);
  return newTournament({ title: "", system, swissRounds, minutes: 10 }, names, 0, () => random.below(1000) / 1000);
}

/** Plays rounds with random results until none can follow. `after` is called with each one. */
export function playOut(tournament, random, after = () => {}) {
  while (!obstacle(tournament)) {
    pairNextRound(tournament);
    const round = tournament.rounds.at(-1);
    for (const game of round.games) game.result = random.pick(["first", "first", "second", "second", "draw"]);
    after(round);
  }
  return tournament;
}
