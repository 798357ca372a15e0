// A tournament as a file, which holds what is stored.
import { fileText, readFile } from "../../storage/file.ts";
import { TOURNAMENT } from "../../storage/formats/tournaments.ts";
import type { Tournament } from "./tournament.ts";

/** In bytes. The longest tournament, a round-robin of 200 with every seed counted, takes under half of it. */
export const LARGEST_FILE = 4_000_000;

export type Refusal = "tooLarge" | "notTournament" | "newer" | "damaged";

const FILE = { kind: "sementes-tournament", format: TOURNAMENT, largest: LARGEST_FILE };

export const toFile = (tournament: Tournament): string => fileText(FILE, { ...tournament, changes: undefined });

export async function fromFile(file: Blob): Promise<Tournament | Refusal> {
  const read = await readFile(FILE, file);
  return read === "otherKind" ? "notTournament" : read;
}
