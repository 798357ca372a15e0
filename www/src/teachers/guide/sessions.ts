// Six sessions for each main game, apart from their words. Tests open every link and play every question.
import type { Theme } from "../../engine/index.ts";
import type { Words } from "../../i18n/index.ts";

type Guide = Words["guide"];
export type MainGame = keyof Guide["sessions"]["plans"];
export type PrintOut = keyof Guide["sessions"]["printOuts"];

export interface Session {
  /** Ids of lessons. With neither these nor puzzles, pupils play each other. */
  lessons?: string[];
  /** The session's worksheet holds the same ones. */
  puzzles?: { theme: Theme; grade: number; count: number };
  printOuts: PrintOut[];
  /** The teachers' pages that it ends in. */
  pages?: ("class" | "tournament")[];
  /** The board that its question is about, with South to move, and the house to mark. */
  pits: number[];
  house?: number;
}

const start = (seeds: number): number[] => [...Array(12).fill(seeds), 0, 0];
const TOURNAMENT: Omit<Session, "pits"> = { printOuts: ["score"], pages: ["tournament", "class"] };

export const SESSIONS: { [Game in MainGame]: Record<keyof Guide["sessions"]["plans"][Game], Session> } = {
  oware: {
    sow: { lessons: ["oware-sow", "oware-count"], printOuts: ["board"], pits: start(4), house: 4 },
    harvest: {
      lessons: ["oware-harvest", "oware-chain", "oware-win"],
      puzzles: { theme: "take", grade: 1, count: 8 },
      printOuts: ["worksheet"],
      pits: [0, 0, 5, 0, 2, 4, 1, 2, 4, 1, 3, 0, 13, 13],
    },
    whole: {
      lessons: ["oware-lap", "oware-forfeit", "oware-feed", "oware-cycle"],
      printOuts: ["rules", "board"],
      pits: [3, 0, 0, 0, 2, 2, 1, 1, 0, 0, 0, 0, 19, 20],
    },
    defend: {
      lessons: ["oware-defend"],
      puzzles: { theme: "defend", grade: 1, count: 8 },
      printOuts: ["worksheet"],
      pages: ["class"],
      pits: [0, 1, 0, 4, 4, 0, 0, 3, 0, 0, 0, 2, 17, 17],
    },
    plan: {
      lessons: ["oware-plan", "oware-kroo"],
      puzzles: { theme: "plan", grade: 2, count: 4 },
      printOuts: ["worksheet", "score"],
      pages: ["class"],
      pits: [1, 2, 0, 4, 0, 1, 1, 0, 3, 0, 0, 2, 17, 17],
    },
    tournament: { ...TOURNAMENT, pits: [2, 0, 1, 3, 0, 1, 0, 1, 0, 0, 2, 0, 18, 20] },
  },
  mancala: {
    sow: { lessons: ["mancala-sow", "mancala-oasis", "mancala-count"], printOuts: ["board"], pits: start(3), house: 5 },
    again: {
      lessons: ["mancala-again"],
      puzzles: { theme: "again", grade: 2, count: 8 },
      printOuts: ["worksheet"],
      pits: [0, 0, 0, 3, 2, 1, 2, 3, 0, 4, 1, 2, 9, 9],
    },
    capture: {
      lessons: ["mancala-capture", "mancala-ending"],
      puzzles: { theme: "take", grade: 1, count: 4 },
      printOuts: ["rules", "worksheet"],
      pits: [1, 0, 2, 4, 0, 3, 1, 5, 0, 2, 3, 1, 7, 7],
    },
    defend: {
      lessons: ["mancala-defend"],
      puzzles: { theme: "defend", grade: 1, count: 8 },
      printOuts: ["worksheet"],
      pages: ["class"],
      pits: [1, 1, 0, 4, 5, 0, 1, 0, 0, 0, 0, 3, 11, 10],
    },
    plan: {
      lessons: ["mancala-plan"],
      puzzles: { theme: "combo", grade: 2, count: 4 },
      printOuts: ["worksheet", "score"],
      pages: ["class"],
      pits: [2, 0, 0, 0, 2, 0, 3, 1, 2, 4, 0, 3, 9, 10],
    },
    tournament: { ...TOURNAMENT, pits: [2, 0, 1, 3, 0, 1, 0, 1, 0, 0, 2, 0, 12, 14] },
  },
};

/** The settings of the pupils' link. */
export function activityOf(rules: MainGame, { lessons, puzzles }: Session): Record<string, string> {
  if (!lessons) return { rules, opponent: "human", aids: "none", lock: "rules,opponent,position" };
  const set = puzzles && { puzzles: [rules, puzzles.theme, puzzles.grade, puzzles.count].join(".") };
  return { rules, lesson: lessons.join(), ...set, pupil: "ask" };
}
