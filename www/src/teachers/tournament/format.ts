// A tournament as it is stored, and as a file. Both hold the same data.
import * as v from "valibot";
import { format } from "../../storage/format.ts";
import { fileText, isText, isWithin, LATEST_TIME, readFile } from "../common/files.ts";
import { LONGEST_NAME } from "../common/names.ts";
import { type Game, LIMITS, RESULTS, type Round, SYSTEMS, type Tournament } from "./tournament.ts";

/** In bytes. The longest tournament, a round-robin of 200 with every seed counted, takes under half of it. */
export const LARGEST_FILE = 4_000_000;

export type Refusal = "tooLarge" | "notTournament" | "newer" | "damaged";

export const TOURNAMENT = format({
  key: "tournament:",
  scope: "device",
  isWork: () => true,
  schema: v.custom<Tournament>((data) => {
    const { title, system, swissRounds, minutes, created, players, rounds, clock } = data as Tournament;
    return (
      isText(title, LIMITS.title) &&
      SYSTEMS.includes(system) &&
      isWithin(swissRounds, 1, LIMITS.swissRounds) &&
      isWithin(minutes, 1, LIMITS.minutes) &&
      [created, clock.used, clock.since ?? 0].every((time) => isWithin(time, 0, LATEST_TIME)) &&
      isWithin(players.length, LIMITS.fewestPlayers, LIMITS.players) &&
      players.every(({ name, isAway }) => isText(name, LONGEST_NAME) && name !== "" && typeof isAway === "boolean") &&
      areSound(rounds, players.length)
    );
  }),
});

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

const FILE = { kind: "sementes-tournament", format: TOURNAMENT, largest: LARGEST_FILE };

export const toFile = (tournament: Tournament): string => fileText(FILE, tournament);

export async function fromFile(file: Blob): Promise<Tournament | Refusal> {
  const read = await readFile(FILE, file);
  return read === "otherKind" ? "notTournament" : read;
}
