/** Which paragraphs a rules page has, and the moves that its pictures show. Each answer brings its own. */
import { type RuleAnswers, type RuleQuestion, type Rules, ruleSet } from "../../engine/index.ts";
import type { Words } from "../../i18n/index.ts";

export interface Example {
  /** The start of the game, if absent. */
  position?: string;
  /** The house that South plays. Without one there is a single picture. */
  house?: number;
  /** In place of `house`: the only one that South has, which the rules forbid, so that the game ends. */
  barred?: number;
}

export interface Paragraph {
  topic: keyof Words["rulebook"]["topics"];
  example: Example;
}

const GRAND_SLAM = "4-0-0-0-2-2-1-2-0-0-0-0-18-19-S";
const CAPTURE: Example = { position: "2-1-0-4-0-2-1-3-0-5-2-1-7-8-S", house: 1 };
const LAST_SEED: Example = { position: "0-0-0-0-0-1-2-0-3-0-1-0-15-14-S", house: 6 };

/** An answer that forbids nothing needs no paragraph. */
const BY_ANSWER: { [Question in RuleQuestion]: Record<RuleAnswers[Question], Paragraph | undefined> } = {
  slam: {
    spared: { topic: "forfeit", example: { position: GRAND_SLAM, house: 6 } },
    taken: { topic: "takeAll", example: { position: GRAND_SLAM, house: 6 } },
    forbidden: { topic: "slamForbidden", example: { position: GRAND_SLAM, house: 5 } },
  },
  singles: {
    free: undefined,
    wait: { topic: "single", example: { position: "1-3-0-1-0-1-2-0-4-1-0-2-16-17-S", house: 2 } },
  },
  empty: {
    allowed: undefined,
    forbidden: { topic: "lastSeeds", example: { position: "0-0-0-0-0-1-0-1-0-0-0-0-23-23-S", barred: 6 } },
  },
  capture: {
    opposite: { topic: "captureOpposite", example: CAPTURE },
    both: { topic: "captureBoth", example: CAPTURE },
    always: { topic: "captureAlways", example: { position: "2-1-0-4-0-2-1-3-0-0-2-1-10-10-S", house: 1 } },
    none: { topic: "captureNone", example: CAPTURE },
  },
  end: {
    reach: { topic: "endReach", example: { position: "0-0-0-0-0-2-1-0-2-0-0-0-15-16-S", house: 6 } },
    row: { topic: "endRow", example: { position: "0-0-0-0-0-2-1-0-0-0-0-3-16-14-S", house: 6 } },
  },
  rest: {
    nobody: { topic: "restNobody", example: LAST_SEED },
    owner: { topic: "restOwner", example: LAST_SEED },
    emptier: { topic: "restEmptier", example: LAST_SEED },
  },
};

export function paragraphsOf(rules: Rules): Paragraph[] {
  const { oasis, usualSeeds, answers } = ruleSet(rules);
  const on = <Question extends RuleQuestion>(question: Question) =>
    BY_ANSWER[question][answers[question] as RuleAnswers[Question]];
  const paragraphs: (Paragraph | undefined)[] = oasis
    ? [
        { topic: usualSeeds === 3 ? "mancalaBoard" : "kalahBoard", example: {} },
        { topic: "oasisSow", example: { house: 6 } },
        { topic: "again", example: { house: 7 - usualSeeds } },
        on("capture"),
        on("end"),
        on("rest"),
      ]
    : [
        { topic: "owareBoard", example: {} },
        { topic: "owareSow", example: { house: 4 } },
        { topic: "harvest", example: { position: "2-2-0-2-0-4-4-1-2-1-5-0-12-13-S", house: 6 } },
        { topic: "feed", example: { position: "3-1-0-0-3-0-0-0-0-0-0-0-20-21-S", house: 5 } },
        on("slam"),
        on("singles"),
        on("empty"),
        { topic: "owareEnd", example: { position: "1-0-1-0-0-2-3-1-1-0-2-0-23-14-S", house: 6 } },
        { topic: "cycle", example: { position: "1-0-0-0-0-0-1-0-0-0-0-0-23-23-S" } },
      ];
  return paragraphs.filter((paragraph) => paragraph !== undefined);
}
