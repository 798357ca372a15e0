// A page of puzzles, and a page of their answers for the teacher.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { picture, played } from "../../board/picture.ts";
import { STORE } from "../../board/pits.ts";
import { GameCore, type PuzzleEntry, puzzleSolution, ruleSet } from "../../engine/index.ts";
import { board, learn, names, paper, teacherPages } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { puzzlesIn } from "../../settings/course.ts";
import type { PuzzleKind } from "../common/puzzle-fields.ts";
import { sheet } from "./sheet.ts";

const PUZZLES_A_PAGE = 8;

export const worksheetCount = (kind: PuzzleKind): number => Math.ceil(puzzlesIn(kind).length / PUZZLES_A_PAGE);

export interface Worksheet extends PuzzleKind {
  /** From 1. Each holds other puzzles. */
  number: number;
  withAnswers: boolean;
}

export function worksheet({ number, withAnswers, ...kind }: Worksheet, language: Language): TemplateResult {
  const words = paper[language];
  const { themes, grades, goal } = learn[language];
  const { oasis } = ruleSet(kind.rules);
  const puzzles = puzzlesIn(kind).slice((number - 1) * PUZZLES_A_PAGE, number * PUZZLES_A_PAGE);
  const theme = kind.theme ? themes[kind.theme] : teacherPages[language].anyTheme;
  const subtitle = [theme, kind.grade && grades[kind.grade - 1], words.sheetNumber(number)].filter(Boolean).join(" · ");
  const game = names[language].rules[kind.rules];

  const list = (body: (puzzle: PuzzleEntry) => unknown) =>
    html`<ol class="puzzles">${puzzles.map((puzzle) => html`<li><p class="goal">${goal(puzzle.goal, oasis)}</p>${body(puzzle)}</li>`)}</ol>`;
  const question = ({ pits }: PuzzleEntry) => html`${picture({ pits, oasis }, language)}
    <p class="blanks">${words.iPlay}<span class="box"></span>${words.because}<span class="rule"></span></p>`;
  const questions = html`<p class="blanks">
      ${words.name}<span class="rule long"></span>${words.group}<span class="rule"></span>${words.date}<span class="rule"></span>
    </p>
    <p>${words.instructions}</p>
    ${list(question)}`;
  const answers = html`<p>${words.answersNote}</p>${list((puzzle) => answer(puzzle, language))}`;

  return html`${sheet({ kind: "worksheet", title: words.puzzlesTitle(game), subtitle, content: questions })}
    ${withAnswers ? sheet({ kind: "answers", title: words.answersTitle(game), subtitle, content: answers }) : nothing}`;
}

function answer({ id, rules, pits, goal }: PuzzleEntry, language: Language): TemplateResult {
  const words = paper[language];
  const moves = puzzleSolution(id);
  const game = new GameCore(rules, [...pits, "S"].join("-"));
  for (const { house } of moves) game.play(house);
  const { outcome, oasis, pits: after } = game.state();
  game.free();

  const house = moves[0]?.house ?? 0;
  const steps = moves.slice(1).map((move) => words.moves[move.side](move.house));
  const gained = (after[STORE.south] ?? 0) - (pits[STORE.south] ?? 0);
  const gain = gained > 0 && words.gained(board[language].seeds(gained));
  const result = goal.kind === "win" && outcome ? words.finalScore(outcome.south, outcome.north) : gain;
  return html`${picture({ pits, oasis, marks: [played(house)] }, language)}
    <p class="answer">
      <b>${board[language].house(house)}.</b> ${steps.length > 0 ? words.afterwards(steps.join(", ")) : nothing} ${result || nothing}
    </p>`;
}
