// Choosing puzzles, for the screen or for paper. Only sets that hold some are offered.
import { html, type TemplateResult } from "lit/html.js";
import { learn, teacherPages } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { GRADES, type PuzzleSet, puzzlesIn, THEMES } from "../../settings/course.ts";
import { dropdown } from "./fields.ts";

export type PuzzleKind = Omit<PuzzleSet, "count">;

const exists = (kind: PuzzleKind): boolean => puzzlesIn(kind).length > 0;

/** What is left of a choice after a change of game or theme: the same theme if it can be, at its easiest grade if it must. */
export function nearestKind({ rules, theme, grade }: PuzzleKind): PuzzleKind {
  const themed = { rules, theme: exists({ rules, theme }) ? theme : undefined };
  return { ...themed, grade: [grade, ...GRADES].find((each) => exists({ ...themed, grade: each })) };
}

export function puzzleFields(kind: PuzzleKind, change: (kind: PuzzleKind) => void, language: Language): TemplateResult {
  const words = teacherPages[language];
  const { themes, grades } = learn[language];
  return html`${dropdown({
    legend: words.theme,
    values: [undefined, ...THEMES.filter((theme) => exists({ rules: kind.rules, theme }))],
    chosen: kind.theme,
    label: (theme) => (theme ? themes[theme] : words.anyTheme),
    choose: (theme) => change({ ...kind, theme }),
  })}${dropdown({
    legend: words.grade,
    values: [...GRADES.filter((grade) => exists({ ...kind, grade })), undefined],
    chosen: kind.grade,
    label: (grade) => (grade && grades[grade - 1]) || words.anyGrade,
    choose: (grade) => change({ ...kind, grade }),
  })}`;
}
