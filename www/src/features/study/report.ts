// Tux's report on the game on the board. The last one is kept, so that coming back to it takes no time.

import { type Report, type Side, think } from "../../engine/index.ts";
import { sum } from "../../engine/sum.ts";
import type { Match } from "../../play/match.ts";
import { ownSide, tuxSide } from "../../settings/lineup.ts";
import { LEVELS, SIDES } from "../../settings/table.ts";
import { withLatest } from "../../storage/format.ts";
import { MOST_STUDIED, STUDIED } from "../../storage/formats/studies.ts";
import type { Pupil } from "../../storage/pupil.ts";

interface Reviewed {
  match: Match;
  pupil: Pupil;
}

let last: { job: string; report: Report } | undefined;

/** Only the pupil's moves are judged, at Tux's level or, against a person, at the highest level that they have beaten. */
function jobOf({ match, pupil }: Reviewed) {
  const { lineup, game, state } = match;
  const level = tuxSide(lineup) ? lineup.level : (pupil.progress.read().levels[state.rules] ?? 1);
  return { kind: "review", line: game.line(), judged: ownSide(lineup), level: Math.min(level, LEVELS.length) } as const;
}

export async function reportOn(reviewed: Reviewed, options: Parameters<typeof think>[1]): Promise<Report> {
  const job = jobOf(reviewed);
  const report = last?.job === JSON.stringify(job) ? last.report : await think(job, options);
  last = { job: JSON.stringify(job), report };
  keepSeedsLost(reviewed, report);
  return report;
}

/** For "Am I improving?". Only a whole game of the pupil's own can be compared with others. */
function keepSeedsLost({ match, pupil }: Reviewed, { lost }: Report): void {
  const { lineup, merit, state, id } = match;
  const side: Side | undefined = ownSide(lineup) ?? SIDES.find((each) => lineup.pupils?.[each] === pupil.id);
  if (!side || !state.outcome || merit === "borrowed") return;
  const moves = match.game.moves();
  const seeds = sum(lost.filter((_, index) => moves[index]?.side === side));
  pupil.store.write(STUDIED, withLatest(pupil.store.read(STUDIED), id, seeds, MOST_STUDIED));
}
