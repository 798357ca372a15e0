// Six sessions for each game. Tests open every link and play every question, under each rule set that the guide offers.

import { type Numbering, pitOf, shownNumber } from "../../board/pits.ts";
import { type NamedRules, type Rules, ruleSet, type Theme } from "../../engine/index.ts";
import { sessions } from "../../generated/words.ts";
import type { Language, Words } from "../../i18n/index.ts";
import { lessonsOf } from "../../settings/course.ts";
import { hasPuzzles, nearestRange, type PuzzleRange } from "../common/puzzle-fields.ts";

export type PrintOut = keyof Words["guide"]["sessions"]["printOuts"];
type Plans = Words["sessions"]["plans"];
type SessionPlan = Plans["oware"]["sow"];

/** The board that a question is about. */
export interface QuestionBoard {
  /** South is to move. Absent: the start. */
  pits?: number[];
  /** The house to mark. */
  house?: number;
}

interface Outline extends QuestionBoard {
  /** Those of them that the rules have are assigned. Without any, pupils play each other. */
  lessons?: string[];
  /** The session's worksheet holds the same ones. */
  puzzles?: { theme: Theme; grade: number; count: number };
  printOuts: PrintOut[];
  /** The teachers' pages that it ends in. */
  pages?: ("class" | "tournament")[];
}

export interface Session extends Omit<Outline, "puzzles"> {
  name: string;
  /** From 1. */
  number: number;
  puzzles: PuzzleRange | undefined;
}

const TOURNAMENT: Outline = { printOuts: ["score"], pages: ["tournament", "class"] };

const OUTLINES: { [Family in keyof Plans]: Record<keyof Plans[Family], Outline> } = {
  oware: {
    sow: { lessons: ["oware-sow", "oware-count"], printOuts: ["board"], house: 4 },
    harvest: {
      lessons: ["oware-harvest", "ouri-single", "oware-chain", "oware-win"],
      puzzles: { theme: "take", grade: 1, count: 8 },
      printOuts: ["worksheet"],
      pits: [0, 0, 5, 0, 2, 4, 1, 2, 4, 1, 3, 0, 13, 13],
    },
    whole: {
      lessons: ["oware-lap", "oware-forfeit", "oware-feed", "ouri-slam", "oware-cycle"],
      printOuts: ["rules", "board"],
      pits: [3, 0, 0, 0, 2, 2, 1, 1, 0, 0, 0, 0, 19, 20],
    },
    defend: {
      lessons: ["oware-defend", "ouri-defend"],
      puzzles: { theme: "defend", grade: 1, count: 8 },
      printOuts: ["worksheet"],
      pages: ["class"],
      pits: [0, 2, 0, 4, 4, 0, 0, 3, 0, 0, 0, 2, 17, 16],
    },
    plan: {
      lessons: ["oware-plan", "ouri-plan", "oware-kroo"],
      puzzles: { theme: "plan", grade: 2, count: 4 },
      printOuts: ["worksheet", "score"],
      pages: ["class"],
      pits: [2, 2, 0, 4, 2, 0, 1, 0, 3, 0, 0, 2, 16, 16],
    },
    tournament: { ...TOURNAMENT, pits: [2, 0, 1, 3, 0, 1, 0, 1, 0, 0, 2, 0, 18, 20] },
  },
  mancala: {
    sow: { lessons: ["mancala-sow", "mancala-oasis", "mancala-count"], printOuts: ["board"], house: 5 },
    again: {
      lessons: ["mancala-again"],
      puzzles: { theme: "again", grade: 2, count: 8 },
      printOuts: ["worksheet"],
      pits: [0, 0, 0, 3, 2, 1, 2, 3, 0, 4, 1, 2, 9, 9],
    },
    capture: {
      lessons: ["mancala-capture", "kalah-capture", "mancala-ending", "kalah-ending"],
      puzzles: { theme: "take", grade: 1, count: 4 },
      printOuts: ["rules", "worksheet"],
      pits: [1, 0, 2, 4, 0, 3, 1, 5, 0, 2, 3, 1, 7, 7],
    },
    defend: {
      lessons: ["mancala-defend", "kalah-defend"],
      puzzles: { theme: "defend", grade: 1, count: 8 },
      printOuts: ["worksheet"],
      pages: ["class"],
      pits: [1, 1, 0, 4, 5, 0, 1, 0, 0, 0, 0, 3, 11, 10],
    },
    plan: {
      lessons: ["mancala-plan", "kalah-plan"],
      puzzles: { theme: "combo", grade: 2, count: 4 },
      printOuts: ["worksheet", "score"],
      pages: ["class"],
      pits: [2, 0, 0, 0, 2, 0, 3, 1, 2, 4, 0, 3, 9, 10],
    },
    tournament: { ...TOURNAMENT, pits: [2, 0, 1, 3, 0, 1, 0, 1, 0, 0, 2, 0, 12, 14] },
  },
};

const familyOf = (rules: Rules): keyof Plans => (ruleSet(rules).oasis ? "mancala" : "oware");

/** Under house rules a session keeps the lessons and puzzles that are still true, and goes if no lesson is. */
export function sessionsOf(rules: Rules): Session[] {
  const offered = lessonsOf(rules).map(({ id }) => id);
  const session = ([name, outline]: [string, Outline], index: number): Session => {
    const range = outline.puzzles && hasPuzzles(rules) ? nearestRange(rules, outline.puzzles) : undefined;
    const puzzles = range?.theme ? range : undefined;
    return {
      ...outline,
      name,
      number: index + 1,
      lessons: outline.lessons?.filter((id) => offered.includes(id)),
      puzzles,
      printOuts: outline.printOuts.filter((sheet) => puzzles || sheet !== "worksheet"),
    };
  };
  return Object.entries<Outline>(OUTLINES[familyOf(rules)])
    .map(session)
    .filter(({ lessons }) => lessons?.length !== 0);
}

/** Its title and aim hold under any house rules. The rest holds for the rule sets that the guide offers. */
export function planOf(rules: Rules, { name, number }: Session, language: Language, numbers?: Numbering): SessionPlan {
  const words = sessions[language];
  const plans: Record<string, SessionPlan> = words.plans[familyOf(rules)];
  const variants: Partial<Record<NamedRules, Record<string, Partial<SessionPlan>>>> = words.variants;
  const plan = { ...plans[name], ...variants[ruleSet(rules).nearest]?.[name] } as SessionPlan;
  const answer = plan.answer.replace(/\{(\d)\}/g, (_, house) => String(shownNumber(pitOf("north", +house), numbers)));
  return { ...plan, title: words.heading(number, plan.title), answer };
}
