import type { Rules } from "../../engine/index.ts";
import { type NumberedPuzzle, puzzlesIn } from "../../settings/course.ts";

const DAY_MILLIS = 86_400_000;
/** Worth talking about, and within a whole class's reach. */
const GRADES = [2, 3];

/**
 * The same for everyone whose calendar shows that date. The days go through the puzzles by id, which changes the theme
 * from one to the next and repeats none until all have had their day. Some house rules leave no puzzle at all.
 */
export function dailyPuzzle(rules: Rules, date = new Date()): NumberedPuzzle | undefined {
  const all = puzzlesIn({ rules }).sort((one, other) => one.id - other.id);
  const fitting = all.filter(({ grade }) => GRADES.includes(grade));
  const pool = fitting.length > 0 ? fitting : all;
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MILLIS;
  return pool.length > 0 ? pool[day % pool.length] : undefined;
}
