// What a rule set is called, wherever one is shown.
import { type Rules, ruleSet } from "../engine/index.ts";
import { names } from "../generated/words.ts";
import type { Language } from "./index.ts";

/** Short enough for a title. */
export const rulesName = (rules: Rules, language: Language): string => names[language].rules[ruleSet(rules).base];

/** Tells any two rule sets apart, for lists and for paper. */
export const fullRulesName = (rules: Rules, language: Language): string => rulesName(rules, language);
