import type { Rules } from "../../engine/index.ts";
import { houseRules } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { rulesDetail, rulesName } from "../../i18n/rules-name.ts";

/** The game of São Paulo's city schools, as one public program reads their book. We have not seen its rules. */
export const SAO_PAULO = { rules: "oware.empty-forbidden", numbers: "1-12" } as const;

/** Where a game is chosen, São Paulo's has a name and a line of its own. */
export const gameName = (rules: Rules, language: Language): string =>
  rules === SAO_PAULO.rules ? houseRules[language].saoPaulo : rulesName(rules, language);

export const gameDetail = (rules: Rules, language: Language): string =>
  rules === SAO_PAULO.rules ? houseRules[language].saoPauloDetail : rulesDetail(rules, language);
