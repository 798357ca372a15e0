// What `<sementes-board>` says.
import type { Mark } from "../board/marks.ts";
import { isStore, type Numbering, pitOf, STORE, shownNumber, sideOf } from "../board/pits.ts";
import { isFailure } from "../engine/failure.ts";
import { type GameState, type Side, seedsTaken } from "../engine/index.ts";
import { board, figure } from "../generated/words.ts";
import { describeError } from "../i18n/describe-error.ts";
import type { Language } from "../i18n/index.ts";
import { storeName } from "../i18n/store-name.ts";
import { BadAttribute, type Slide } from "./board-attributes.ts";

/** Whose turn it is, or how the game ended. */
function standing({ outcome, turn }: GameState, language: Language): string {
  const words = figure[language];
  if (!outcome) return words.toPlay(turn);
  const { south, north, winner } = outcome;
  return `${words.end(south, north)} ${winner === "draw" ? "" : words.won(winner)}`.trim();
}

/** The text alternative: every count, the marks, and whose turn it is. */
export function describeBoard(
  state: GameState,
  marks: readonly Mark[],
  language: Language,
  numbers?: Numbering,
): string {
  const words = board[language];
  const store = storeName(state.oasis, language);
  const row = (side: Side): string => {
    const first = pitOf(side, 1);
    const counts = state.pits.slice(first, first + 6).join(", ");
    return `${figure[language].row(side, shownNumber(first, numbers), counts)}. ${store}: ${state.pits[STORE[side]]}.`;
  };
  const mark = ({ pit, kind }: Mark): string =>
    `${figure[language].sides[sideOf(pit)]}, ${isStore(pit) ? store : words.house(shownNumber(pit, numbers))}: ${words.marks[kind]}.`;
  return [row("south"), row("north"), ...marks.map(mark), standing(state, language)].join(" ");
}

/** The line under a replay. */
export function describeSlide({ state, steps }: Slide, language: Language, numbers?: Numbering): string {
  const { lastMove: move, outcome } = state;
  if (!move || !steps.some(({ kind }) => kind === "lift")) return standing(state, language);
  const taken = seedsTaken(steps);
  const sowed = figure[language].sowed(move.side, shownNumber(pitOf(move.side, move.house), numbers), taken);
  return outcome ? `${sowed} ${standing(state, language)}` : sowed;
}

function describeCause(cause: unknown, language: Language): string {
  if (!isFailure(cause)) return "";
  if (cause.code.endsWith("-link")) return figure[language].badGame;
  if ("letter" in cause && "number" in cause)
    return figure[language].badMove(Number(cause.number), String(cause.letter));
  return describeError(cause, language);
}

/** Enough of a value to recognise it by. */
const QUOTED_LENGTH = 60;

export function describeTrouble(error: unknown, language: Language): string {
  if (!(error instanceof BadAttribute)) return figure[language].noEngine;
  const { attribute, value, cause } = error;
  const quoted = value.length > QUOTED_LENGTH ? `${value.slice(0, QUOTED_LENGTH)}…` : value;
  return `${figure[language].badAttribute(attribute, quoted)} ${describeCause(cause, language)}`.trim();
}
