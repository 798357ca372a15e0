import type { Theme } from "../engine/index.ts";
import { learn } from "../generated/words.ts";
import type { Language } from "./index.ts";

/** Such as "Defend 1–10 · Easy". */
export function puzzleSetName(
  set: { theme?: Theme; grade?: number; from?: number; count?: number },
  language: Language,
) {
  const { theme, grade = 0, from = 1, count = 1 } = set;
  const { themes, puzzles, grades } = learn[language];
  const range = `${theme ? themes[theme] : puzzles} ${count > 1 ? `${from}–${from + count - 1}` : from}`;
  return [range, grades[grade - 1]].filter(Boolean).join(" · ");
}
