// Pages of puzzles, and pages of their answers for the teacher.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { picture, played } from "../../board/picture.ts";
import { STORE } from "../../board/pits.ts";
import { newLine, type PuzzleEntry, positionText, puzzleSolution, ruleSet, withLine } from "../../engine/index.ts";
import { board, learn, paper, teacherPages } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { type NumberedPuzzle, puzzlesIn } from "../../settings/course.ts";
import type { PuzzleRange } from "../common/puzzle-fields.ts";
import { sheet } from "./sheet.ts";

export const PUZZLES_A_PAGE = 8;

/** Every page of questions, and then those of answers. */
export function worksheets(range: PuzzleRange, withAnswers: boolean, language: Language): TemplateResult[] {
  const pages = Array.from({ length: Math.ceil(range.count / PUZZLES_A_PAGE) }, (_, nth) => {
    const before = nth * PUZZLES_A_PAGE;
    return worksheet(
      { ...range, from: range.from + before, count: Math.min(PUZZLES_A_PAGE, range.count - before) },
      language,
    );
  });
  return [...pages.map(({ questions }) => questions), ...(withAnswers ? pages.map(({ answers }) => answers) : [])];
}

function worksheet(range: PuzzleRange, language: Language): Record<"questions" | "answers", TemplateResult> {
  const words = paper[language];
  const { themes, grades, goal } = learn[language];
  const { from, count, grade } = range;
  const { oasis } = ruleSet(range.rules);
  const theme = range.theme ? themes[range.theme] : teacherPages[language].anyTheme;
  const subtitle = [theme, grade && grades[grade - 1], words.numbers(from, from + count - 1)]
    .filter(Boolean)
    .join(" · ");
  const game = rulesName(range.rules, language);

  const list = (body: (puzzle: PuzzleEntry) => unknown) => {
    const item = (puzzle: NumberedPuzzle) =>
      html`<li><p class="goal"><b>${puzzle.number}</b>${goal(puzzle.goal, oasis)}</p>${body(puzzle)}</li>`;
    return html`<ol class="puzzles">${puzzlesIn(range)
      .sort((one, other) => one.number - other.number)
      .map(item)}</ol>`;
  };
  const question = ({ pits }: PuzzleEntry) => html`${picture({ pits, oasis }, language)}
    <p class="blanks">${words.iPlay}<span class="box"></span>${words.because}<span class="rule"></span></p>`;
  const questions = html`<p class="blanks">
      ${words.name}<span class="rule long"></span>${words.group}<span class="rule"></span>${words.date}<span class="rule"></span>
    </p>
    <p>${words.instructions}</p>
    ${list(question)}`;
  const answers = html`<p>${words.answersNote}</p>${list((puzzle) => answer(puzzle, language))}`;
  return {
    questions: sheet({ kind: "worksheet", title: words.puzzlesTitle(game), subtitle, content: questions }),
    answers: sheet({ kind: "answers", title: words.answersTitle(game), subtitle, content: answers }),
  };
}

function answer({ id, rules, pits, goal }: PuzzleEntry, language: Language): TemplateResult {
  const words = paper[language];
  const moves = puzzleSolution(id);
  const {
    outcome,
    oasis,
    pits: after,
  } = withLine(newLine({ rules, position: positionText(pits, "south") }), (game) => {
    for (const { house } of moves) game.play(house);
    return game.state();
  });

  const house = moves[0]?.house ?? 0;
  const steps = moves.slice(1).map((move) => words.moves[move.side](move.house));
  const gained = (after[STORE.south] ?? 0) - (pits[STORE.south] ?? 0);
  const gain = gained > 0 && words.gained(board[language].seeds(gained));
  const result = goal.kind.startsWith("win") && outcome ? words.finalScore(outcome.south, outcome.north) : gain;
  return html`${picture({ pits, oasis, marks: [played(house)], northNumbers: true }, language)}
    <p class="answer">
      <b>${board[language].house(house)}.</b> ${steps.length > 0 ? words.afterwards(steps.join(", ")) : nothing} ${result || nothing}
    </p>`;
}
