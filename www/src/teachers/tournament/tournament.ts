// What a tournament is. A player is known by their place in `players`, which only ever grows.
import { LIMITS, RESULTS, SYSTEMS } from "../../storage/formats/tournaments.ts";
import { type Clock, RESET_CLOCK } from "./clock.ts";

export { LIMITS, RESULTS, SYSTEMS };
export type Result = (typeof RESULTS)[number];

export interface Player {
  name: string;
  /** Left out of new rounds, for a day or for good. */
  isAway: boolean;
}

export interface Game {
  /** The player who starts. */
  first: number;
  second: number;
  result?: Result | undefined;
  firstSeeds?: number | undefined;
  secondSeeds?: number | undefined;
}

export interface Round {
  games: Game[];
  /** Those who were present and had no opponent. */
  byes: number[];
}

export interface Plan {
  title: string;
  system: (typeof SYSTEMS)[number];
  /** How many rounds a Swiss tournament is to have. */
  swissRounds: number;
  minutes: number;
}

export interface Tournament extends Plan {
  /** In milliseconds since 1970. */
  created: number;
  /** In the order of the draw, then of arrival. */
  players: Player[];
  rounds: Round[];
  clock: Clock;
}

export function newTournament(plan: Plan, names: string[], created: number, random: () => number): Tournament {
  const players: Player[] = [];
  for (const name of names) players.splice(Math.floor(random() * (players.length + 1)), 0, { name, isAway: false });
  return { ...plan, created, players, rounds: [], clock: RESET_CLOCK };
}

export const present = ({ players }: Tournament): number[] => players.flatMap(({ isAway }, id) => (isAway ? [] : id));

export const nameOf = ({ players }: Tournament, id: number): string => players[id]?.name ?? "";

export const missingResults = ({ games }: Round): number => games.filter(({ result }) => !result).length;

export const wasPlayed = ({ result }: Game): boolean => result !== undefined && result !== "unplayed";

/** The rounds in which so many players can all meet. */
export const roundsToMeetAll = (players: number): number => players - 1 + (players % 2);

/** The result that the seeds point to, once both are known. */
export function resultOfSeeds({ firstSeeds, secondSeeds }: Game): Result | undefined {
  if (firstSeeds === undefined || secondSeeds === undefined) return undefined;
  if (firstSeeds === secondSeeds) return "draw";
  return firstSeeds > secondSeeds ? "first" : "second";
}
