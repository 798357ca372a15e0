// What a rule set is called, wherever one is shown.
import { type HouseRule, type Rules, ruleSet } from "../engine/index.ts";
import { names } from "../generated/words.ts";
import type { Language } from "./index.ts";

/** Short enough for a title, such as "Kalah" or "Kalah, our way". */
export function rulesName(rules: Rules, language: Language): string {
  const { base, changes } = ruleSet(rules);
  return names[language][changes.length > 0 ? "ourWay" : "rules"][base];
}

/** Tells any two rule sets apart, for lists and for paper: "Kalah, our way (no captures)". */
export function fullRulesName(rules: Rules, language: Language): string {
  const { changes, answers } = ruleSet(rules);
  const words = names[language].answers;
  const differences = changes.map((question) => words[`${question}-${answers[question]}` as HouseRule]);
  return rulesName(rules, language) + (differences.length > 0 ? ` (${differences.join("; ")})` : "");
}

/** The line under a rule set's name in a choice: what sets it apart from the others. */
export function rulesDetail(rules: Rules, language: Language): string {
  const { base, changes } = ruleSet(rules);
  return changes.length > 0 ? fullRulesName(rules, language) : names[language].differences[base];
}
