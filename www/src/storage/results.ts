// A pupil's results as plain data, and the one rule by which two copies of them are joined.

/** A lesson's id is a text, and a puzzle's a number. */
type UnitId = string | number;

export interface Achievements {
  /** The ids of the lessons done. */
  lessons: string[];
  /** The ids of the puzzles solved. */
  puzzles: number[];
  /** The highest of Tux's levels beaten. */
  levels: Record<string, number>;
  /** By lesson or puzzle, the wrong answers given before it was first done. Release 0.1.0 did not count them. */
  misses: Record<UnitId, number>;
  /** The lessons and puzzles that were missed, and not since done without a miss. The longest waiting comes first. */
  toPractise: UnitId[];
}

/**
 * The earliest comes first. Once something is done, its count of misses stands, so a later slip takes no star away.
 * Until then the greater count stands, so no copy can buy a first try.
 */
export function mergeResults(all: readonly Partial<Achievements>[]): Achievements {
  const [done, toPractise] = [new Set<UnitId>(), new Set<UnitId>()];
  const [levels, misses]: [Record<string, number>, Record<string, number>] = [{}, {}];
  for (const each of all) {
    const isSettled = (id: UnitId) => id in misses && done.has(Number(id) || id);
    for (const id of each.toPractise ?? []) if (!isSettled(id) || each.misses?.[id] === undefined) toPractise.add(id);
    for (const [id, count] of Object.entries(each.misses ?? {}))
      if (!isSettled(id)) misses[id] = Math.max(misses[id] ?? 0, count);
    for (const [rules, level = 0] of Object.entries(each.levels ?? {}))
      levels[rules] = Math.max(levels[rules] ?? 0, level);
    for (const id of [...(each.lessons ?? []), ...(each.puzzles ?? [])]) done.add(id);
  }
  const lessons = [...done].filter((id) => typeof id === "string");
  const puzzles = [...done].filter((id) => typeof id === "number");
  return { lessons, puzzles, levels, misses, toPractise: [...toPractise] };
}

/** Puzzles are stored as the bits of a hex number, id 1 lowest, so that all fit in SCORM's 4,096 characters. */
export const hexOfPuzzles = (ids: readonly number[]): string =>
  ids.reduce((bits, id) => bits | (1n << BigInt(id - 1)), 0n).toString(16);

export const puzzlesOfHex = (hex: string): number[] =>
  [...BigInt(`0x${hex}`).toString(2)].reverse().flatMap((bit, index) => (bit === "1" ? [index + 1] : []));
