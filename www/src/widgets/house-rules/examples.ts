// The move that each answer to a question is shown by. The engine plays it, so no board can disagree with the game.
import {
  newLine,
  type Outcome,
  playOn,
  type RuleAnswer,
  type RuleQuestion,
  type Rules,
  readArrangement,
  ruleQuestions,
  type Step,
  seedsTaken,
  stateOf,
  withAnswer,
} from "../../engine/index.ts";

export interface PlayedExample {
  /** South is to move. */
  before: number[];
  house: number;
  isRefused: boolean;
  steps: Step[];
  after: number[];
  /** The seeds captured or harvested. */
  taken: number;
  outcome: Outcome | undefined;
}

function play(rules: Rules, { position, house }: { position: string; house: number }): PlayedExample {
  const line = newLine({ rules, position });
  const start = stateOf(line);
  const isRefused = !start.legal.some((each) => each === house);
  const { state, steps } = isRefused ? { state: start, steps: [] } : playOn(line, house);
  return {
    before: readArrangement(position).pits,
    house,
    isRefused,
    steps,
    after: state.pits,
    taken: seedsTaken(steps),
    outcome: state.outcome,
  };
}

/** Each answer, with the first of the question's examples that no other answer plays alike, or else the first. */
export function playedAnswers(rules: Rules, question: RuleQuestion): [RuleAnswer, PlayedExample][] {
  const { answers = [], examples = [] } = ruleQuestions(rules).find((each) => each.question === question) ?? {};
  const played = answers.map((answer) => examples.map((example) => play(withAnswer(rules, question, answer), example)));
  const isUnique = (example: PlayedExample, nth: number) =>
    played.filter((other) => JSON.stringify(other[nth]) === JSON.stringify(example)).length === 1;
  return answers.map((answer, index) => {
    const own = played[index] ?? [];
    return [answer, (own.find(isUnique) ?? own[0]) as PlayedExample];
  });
}
