// Pages of puzzles, and pages of their answers for the teacher.
import { html, type TemplateResult } from "lit/html.js";
import { diagram, played } from "../../board/diagram.ts";
import type { Numbering } from "../../board/pits.ts";
import { type PuzzleEntry, ruleSet } from "../../engine/index.ts";
import { board, learn, paper, teacherPages } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { type NumberedPuzzle, puzzlesIn } from "../../settings/course.ts";
import type { PuzzleRange } from "../common/puzzle-fields.ts";
import { answerKey } from "./answer-key.ts";
import { sheet } from "./sheet.ts";

export const PUZZLES_A_PAGE = 8;

/** Every page of questions, and then those of answers. */
export function worksheets(range: PuzzleRange, withAnswers: boolean, language: Language, numbers?: Numbering): unknown {
  const pages = Array.from({ length: Math.ceil(range.count / PUZZLES_A_PAGE) }, (_, nth) => {
    const before = nth * PUZZLES_A_PAGE;
    const count = Math.min(PUZZLES_A_PAGE, range.count - before);
    return worksheet({ ...range, from: range.from + before, count }, language, numbers);
  });
  return [...pages.map(({ questions }) => questions), ...(withAnswers ? pages.map(({ answers }) => answers) : [])];
}

function worksheet(range: PuzzleRange, language: Language, numbers: Numbering | undefined) {
  const words = { ...teacherPages[language], ...paper[language] };
  const { themes, grades, goal } = learn[language];
  const { from, count, grade } = range;
  const { oasis } = ruleSet(range.rules);
  const theme = range.theme ? themes[range.theme] : words.anyTheme;
  const subtitle = [theme, grade && grades[grade - 1], words.numbers(from, from + count - 1)]
    .filter(Boolean)
    .join(" · ");
  const game = rulesName(range.rules, language);

  const puzzles = puzzlesIn(range).sort((one, other) => one.number - other.number);
  const list = (body: (puzzle: PuzzleEntry) => unknown) => {
    const item = (puzzle: NumberedPuzzle) =>
      html`<li><p class="row goal"><b>${puzzle.number}</b>${goal(puzzle.goal, oasis)}</p>${body(puzzle)}</li>`;
    return html`<ol class="bare puzzles">${puzzles.map(item)}</ol>`;
  };
  const question = ({ pits }: PuzzleEntry) => html`${diagram({ pits, oasis }, language)}
    <p class="blanks">${words.iPlay}<span class="box"></span>${words.because}<span class="rule"></span></p>`;
  const questions = html`<p class="blanks">
      ${words.name}<span class="rule long"></span>${words.schoolClass}<span class="rule"></span>${words.date}<span class="rule"></span>
    </p>
    <p>${words.instructions}</p>
    ${list(question)}`;
  const answers = html`<p>${words.answersNote}</p>${list((puzzle) => answer(puzzle, language, numbers))}`;
  return {
    questions: sheet("worksheet", words.puzzlesTitle(game), subtitle, questions),
    answers: sheet("answers", words.answersTitle(game), subtitle, answers),
  };
}

function answer(puzzle: PuzzleEntry, language: Language, numbering: Numbering | undefined): TemplateResult {
  const { house, reason } = answerKey(puzzle, language, numbering);
  const { oasis } = ruleSet(puzzle.rules);
  return html`${diagram({ pits: puzzle.pits, oasis, marks: [played(house)], northNumbers: true, numbering }, language)}
    <p class="answer"><b>${board[language].house(house)}.</b> ${reason}</p>`;
}
