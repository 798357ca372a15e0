// Choosing puzzles, for the screen or for paper. Only sets that hold some are offered.

import { html, type TemplateResult } from "lit/html.js";
import type { Rules } from "../../engine/index.ts";
import { learn, teacherPages } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { GRADES, type PuzzleSet, puzzlesIn, THEMES } from "../../settings/course.ts";
import { button } from "../../widgets/controls.ts";
import { choicesIn, dropdown } from "./fields.ts";
import { ICONS } from "./icons.ts";

export type PuzzleRange = PuzzleSet & { from: number; count: number };

/** Puzzles as the teacher last chose them, perhaps for another game. */
export type WantedPuzzles = Omit<PuzzleSet, "rules">;

const totalOf = ({ rules, theme, grade }: PuzzleSet): number => puzzlesIn({ rules, theme, grade }).length;
const exists = (kind: PuzzleSet): boolean => totalOf(kind) > 0;

export const hasPuzzles = (rules: Rules): boolean => exists({ rules });

/** What a game has of those wanted: the same theme if it can be, at its easiest grade if it must. */
export function nearestRange(rules: Rules, { theme, grade, from = 1, count }: WantedPuzzles): PuzzleRange {
  const themed = { rules, theme: exists({ rules, theme }) ? theme : undefined };
  const kind = { ...themed, grade: [grade, ...GRADES].find((each) => exists({ ...themed, grade: each })) };
  const range = { ...kind, from: from > totalOf(kind) ? 1 : from, count };
  return { ...range, count: puzzlesIn(range).length };
}

const numbers = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, nth) => from + nth);

export function puzzleFields(
  rules: Rules,
  wanted: WantedPuzzles,
  change: (wanted: WantedPuzzles) => void,
  language: Language,
): TemplateResult {
  const words = teacherPages[language];
  const { themes, grades } = learn[language];
  const range = nearestRange(rules, wanted);
  const { from, count } = range;
  const to = from + count - 1;
  const total = totalOf(range);
  // The last range of a set may be cut short, and the next one chosen should not be.
  const startingAt = (first: number): WantedPuzzles => ({ ...range, from: first, count: wanted.count });
  const kindChoice = choicesIn(range, (kind) => change({ ...startingAt(1), ...kind }));
  const endChoice = choicesIn({ from, to }, (end) =>
    change(end.to ? { ...range, count: end.to - from + 1 } : startingAt(end.from ?? 1)),
  );
  const offeredThemes = [undefined, ...THEMES.filter((theme) => exists({ rules, theme }))];
  const offeredGrades = [...GRADES.filter((grade) => exists({ ...range, grade })), undefined];
  return html`<div class="fields">
      ${dropdown(kindChoice("theme", words.theme, offeredThemes, (theme) => (theme ? themes[theme] : words.anyTheme)))}
      ${dropdown(kindChoice("grade", words.grade, offeredGrades, (grade) => (grade && grades[grade - 1]) || words.anyGrade))}
    </div>
    <div class="bar field-bar range" data-repeats>
      ${dropdown(endChoice("from", words.from, numbers(1, total)))}
      ${dropdown(endChoice("to", words.to, numbers(from, total)))}
      ${button({ label: words.nextPuzzles, icon: ICONS.next, disabled: to === total, press: () => change(startingAt(to + 1)) })}
    </div>`;
}
