// What is to be printed, and how the page's address says it.
import { type Rules, ruleSets } from "../../engine/index.ts";
import { GRADES, puzzleSetValue, readPuzzleSet, THEMES } from "../../settings/course.ts";
import { hasPuzzles, nearestRange, type WantedPuzzles } from "../common/puzzle-fields.ts";
import { PUZZLES_A_PAGE } from "./worksheet.ts";

export const SHEETS = ["worksheet", "rules", "board", "score"] as const;

export interface Order {
  sheet: (typeof SHEETS)[number];
  rules: Rules;
  puzzles: WantedPuzzles;
  withAnswers: boolean;
}

export function readOrder(query: Record<string, string>): Order {
  const sheet = SHEETS.find((each) => each === query.sheet) ?? "worksheet";
  const rules = ruleSets().find(({ id }) => id === query.rules)?.id;
  const range = readPuzzleSet(query.puzzles ?? "");
  // Without a range, an address means one page of the easiest puzzles that fit, also where its grade is `any`.
  const firstPage = {
    theme: THEMES.find((each) => each === (query.theme ?? "take")),
    grade: GRADES.find((each) => String(each) === query.grade) ?? GRADES[0],
    count: PUZZLES_A_PAGE,
  };
  return {
    sheet,
    rules: (sheet === "worksheet" ? (range?.rules ?? rules) : (rules ?? range?.rules)) ?? "oware",
    puzzles: range ?? firstPage,
    withAnswers: query.answers !== "off",
  };
}

export function orderQuery({ sheet, rules, puzzles, withAnswers }: Order): Record<string, string> {
  return {
    sheet,
    rules,
    ...(hasPuzzles(rules) && { puzzles: puzzleSetValue(nearestRange(rules, puzzles)) }),
    ...(!withAnswers && { answers: "off" }),
  };
}
