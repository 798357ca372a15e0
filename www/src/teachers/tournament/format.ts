// A tournament as it is stored, and as a file. Both hold the same data.
import type { Format } from "../../storage/store.ts";
import { LONGEST_NAME } from "../common/names.ts";
import { type Game, LIMITS, RESULTS, type Round, SYSTEMS, type Tournament } from "./tournament.ts";

const FILE_KIND = "sementes-tournament";
/** In bytes. The longest tournament, a round-robin of 200 with every seed counted, takes under half of it. */
export const LARGEST_FILE = 4_000_000;
const LATEST_TIME = 8.64e15;

export type Refusal = "tooLarge" | "notTournament" | "newer" | "damaged";

const isWithin = (value: unknown, least: number, most: number): boolean =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
const isText = (value: unknown, longest: number): boolean => typeof value === "string" && value.length <= longest;

export const TOURNAMENT: Format<Tournament> = {
  version: 1,
  read(data) {
    const { title, system, swissRounds, minutes, created, players, rounds, clock } = data as Tournament;
    const isSound =
      isText(title, LIMITS.title) &&
      SYSTEMS.includes(system) &&
      isWithin(swissRounds, 1, LIMITS.swissRounds) &&
      isWithin(minutes, 1, LIMITS.minutes) &&
      [created, clock.used, clock.since ?? 0].every((time) => isWithin(time, 0, LATEST_TIME)) &&
      isWithin(players.length, LIMITS.fewestPlayers, LIMITS.players) &&
      players.every(({ name, isAway }) => isText(name, LONGEST_NAME) && name !== "" && typeof isAway === "boolean") &&
      areSound(rounds, players.length);
    return isSound ? { title, system, swissRounds, minutes, created, players, rounds, clock } : undefined;
  },
};

/** Each round seats known players once at most, and no two meet twice. */
function areSound(rounds: Round[], players: number): boolean {
  const met = new Set<number>();
  const isSoundGame = ({ first, second, result, firstSeeds, secondSeeds }: Game): boolean => {
    const pair = Math.min(first, second) * players + Math.max(first, second);
    if (met.has(pair)) return false;
    met.add(pair);
    const areSeeds = [firstSeeds, secondSeeds].every(
      (seeds) => seeds === undefined || isWithin(seeds, 0, LIMITS.seeds),
    );
    return areSeeds && (result === undefined || RESULTS.includes(result));
  };
  return rounds.every(({ games, byes }) => {
    const ids = [...games.flatMap(({ first, second }) => [first, second]), ...byes];
    const areKnown = new Set(ids).size === ids.length && ids.every((id) => isWithin(id, 0, players - 1));
    return games.length > 0 && Array.isArray(byes) && areKnown && games.every(isSoundGame);
  });
}

export function toFile(tournament: Tournament): string {
  return JSON.stringify({ kind: FILE_KIND, version: TOURNAMENT.version, data: tournament });
}

export async function fromFile(file: Blob): Promise<Tournament | Refusal> {
  if (file.size > LARGEST_FILE) return "tooLarge";
  let text = "";
  try {
    text = await file.text();
    const { kind, version, data } = JSON.parse(text);
    if (kind !== FILE_KIND) return "notTournament";
    if (version > TOURNAMENT.version) return "newer";
    return (isWithin(version, 1, TOURNAMENT.version) && TOURNAMENT.read(data, version)) || "damaged";
  } catch {
    return text.includes(FILE_KIND) ? "damaged" : "notTournament";
  }
}
