import { ruleQuestions, ruleSet } from "../../www/src/engine/index.ts";

/** The ids of all 36 combinations of answers. It needs `init()` first. */
export const everyRules = () =>
  ["oware", "mancala"].flatMap((base) =>
    ruleQuestions(base).reduce(
      (ids, { question, answers }) =>
        ids.flatMap((id) => answers.map(({ answer }) => ruleSet(`${id}.${question}-${answer}`).id)),
      [base],
    ),
  );
