// What a tournament is. A player is known by their place in `players`, which is the order of the draw and then of arrival.
import type * as v from "valibot";
import { LIMITS, SYSTEMS, type TOURNAMENT } from "../../storage/formats/tournaments.ts";
import { RESET_CLOCK } from "./clock.ts";

export { LIMITS, SYSTEMS };

export type Tournament = v.InferOutput<typeof TOURNAMENT.schema>;
export type Plan = Pick<Tournament, "title" | "system" | "rules" | "numbers" | "swissRounds" | "minutes">;
export type Player = Tournament["players"][number];
export type Round = Tournament["rounds"][number];
export type Game = Round["games"][number];
export type BoardResult = NonNullable<Game["result"]>;

/** The two players of a game: who starts, and who does not. */
export const SEATS = ["first", "second"] as const;
export type Seat = (typeof SEATS)[number];

export function newTournament(plan: Plan, names: string[], created: number, random: () => number): Tournament {
  const players: Player[] = [];
  for (const name of names) players.splice(Math.floor(random() * (players.length + 1)), 0, { name, isAway: false });
  return { ...plan, created, players, rounds: [], clock: RESET_CLOCK };
}

export const present = ({ players }: Tournament): number[] => players.flatMap(({ isAway }, id) => (isAway ? [] : id));

export const nameOf = ({ players }: Tournament, id: number): string => players[id]?.name ?? "";

export const lastRound = ({ rounds }: Tournament): Round | undefined => rounds[rounds.length - 1];

export const missingResults = ({ games }: Round): number => games.filter(({ result }) => !result).length;

export const wasPlayed = ({ result, isForfeit }: Game): boolean => !!result && result !== "unplayed" && !isForfeit;

/** The byes of those who came. */
export const takenByes = ({ byes, absent }: Round): number[] => byes.filter((id) => !absent?.includes(id));

/** The rounds in which so many players can all meet. */
export const roundsToMeetAll = (players: number): number => players - 1 + (players % 2);

export function setByeTaken(round: Round, id: number, isTaken: boolean): void {
  round.absent = round.byes.filter((each) => (each === id ? !isTaken : round.absent?.includes(each)));
}

/** Whoever is away from the round being played misses its bye too. */
export function setAway(tournament: Tournament, id: number, isAway: boolean): void {
  Object.assign(tournament.players[id] ?? {}, { isAway });
  const round = lastRound(tournament);
  if (round && missingResults(round) > 0) setByeTaken(round, id, !isAway);
}
