import { ruleQuestions, ruleSets, withAnswer } from "../../www/src/engine/index.ts";

/** The id of each named game with each combination of its family's answers. */
export const everyRules = () =>
  ruleSets().flatMap(({ id }) =>
    ruleQuestions(id).reduce(
      (ids, { question, answers }) => ids.flatMap((rules) => answers.map((each) => withAnswer(rules, question, each))),
      [id],
    ),
  );
