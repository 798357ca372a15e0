// What the teacher's report shows of each lesson and puzzle.
import type { UnitResult } from "../../features/learn/activity-score.ts";
import { platform } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import type { Values } from "./lms.ts";

const isTried = ({ isDone, tries }: UnitResult): boolean => isDone || tries > 0;

/** Each has the same place for every pupil, and so the same column. SCORM allows no gap, so one that was skipped is there too. */
export function interactions(results: readonly UnitResult[], language: Language): Values {
  const words = platform[language].report;
  const reached = results.slice(0, results.map(isTried).lastIndexOf(true) + 1);
  const entries = reached.flatMap((each, index) => {
    const { kind, id, isDone, tries } = each;
    const isMissed = tries > Number(isDone);
    const fields = {
      id: `${kind}-${id}`,
      type: "performance",
      student_response: isDone ? words.done(tries) : isMissed ? words.notDone(tries) : words.untried,
      result: isMissed ? "wrong" : isDone ? "correct" : "neutral",
    };
    return Object.entries(fields).map(([field, value]) => [`cmi.interactions.${index}.${field}`, value]);
  });
  return Object.fromEntries(entries);
}
