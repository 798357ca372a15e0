// Tux's report on the game on the board. The last one is kept, so that coming back to a review takes no time.
import { type Report, think } from "../../engine/index.ts";
import { ownSide, tuxSide } from "../../settings/lineup.ts";
import { LEVELS } from "../../settings/table.ts";
import type { Basics, Play, Pupils } from "../screen.ts";

type Host = Basics & Pupils & Play;

let last: { job: string; report: Report } | undefined;

/** Only the pupil's moves are judged, at Tux's level or, against a person, at the highest level that they have beaten. */
function jobOf({ match, pupil }: Host) {
  const { lineup, game, state } = match;
  const level = tuxSide(lineup) ? lineup.level : (pupil.progress.read().levels[state.rules] ?? 1);
  return { kind: "review", line: game.line(), judged: ownSide(lineup), level: Math.min(level, LEVELS.length) } as const;
}

export function keptReport(host: Host): Report | undefined {
  return last?.job === JSON.stringify(jobOf(host)) ? last.report : undefined;
}

export async function makeReport(host: Host, options: Parameters<typeof think>[1]): Promise<Report> {
  const job = jobOf(host);
  const report = await think(job, options);
  last = { job: JSON.stringify(job), report };
  return report;
}
