// What is to be printed, and how the page's address says it.
import { isRules, ruleSet } from "../../engine/index.ts";
import { GRADES, puzzleSetValue, readPuzzleSet, THEMES } from "../../settings/course.ts";
import { type ChosenGame, gameQuery } from "../common/games.ts";
import { hasPuzzles, nearestRange, type WantedPuzzles } from "../common/puzzle-fields.ts";
import { PUZZLES_A_PAGE } from "./worksheet.ts";

export const SHEETS = ["worksheet", "rules", "board", "score"] as const;

export interface Order extends ChosenGame {
  sheet: (typeof SHEETS)[number];
  puzzles: WantedPuzzles;
  withAnswers: boolean;
}

export function readOrder(query: Record<string, string>): Order {
  const sheet = SHEETS.find((each) => each === query.sheet) ?? "worksheet";
  const rules = isRules(query.rules) ? ruleSet(query.rules).id : undefined;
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
    numbers: query.numbers === "1-12" ? query.numbers : undefined,
    puzzles: range ?? firstPage,
    withAnswers: query.answers !== "off",
  };
}

export function orderQuery({ sheet, rules, numbers, puzzles, withAnswers }: Order): Record<string, string> {
  return {
    sheet,
    ...gameQuery({ rules, numbers }),
    ...(hasPuzzles(rules) && { puzzles: puzzleSetValue(nearestRange(rules, puzzles)) }),
    ...(!withAnswers && { answers: "off" }),
  };
}
