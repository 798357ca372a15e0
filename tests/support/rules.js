import { ruleQuestions, ruleSet, ruleSets } from "../../www/src/engine/index.ts";

/** The id of each named game with each combination of its family's answers. */
export const everyRules = () =>
  ruleSets().flatMap(({ id }) =>
    ruleQuestions(id).reduce(
      (ids, { question, answers }) =>
        ids.flatMap((rules) => answers.map(({ answer }) => ruleSet(`${rules}.${question}-${answer}`).id)),
      [id],
    ),
  );
