// Choosing the game: each ready rule set with its picture and a line, and under them "How do you play?".
import { html, type TemplateResult } from "lit/html.js";
import type { Numbering } from "../../board/pits.ts";
import { type Rules, ruleSets } from "../../engine/index.ts";
import { rulesPicture } from "../../features/game/pictures.ts";
import { names } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { choice } from "../../widgets/controls.ts";
import { HouseRules } from "../../widgets/house-rules/house-rules.ts";
import { gameDetail, gameName, SAO_PAULO } from "../../widgets/house-rules/sao-paulo.ts";

export interface ChosenGame {
  rules: Rules;
  numbers?: Numbering | undefined;
}

/** The named games, and São Paulo's. */
export const readyRules = (): Rules[] => [...ruleSets().map(({ id }) => id), SAO_PAULO.rules];

/** The teacher's own house rules, if there are any, are one more choice. */
export function rulesChoice(chosen: Rules, language: Language, change: (game: ChosenGame) => void): TemplateResult {
  return html`<div class="rules-choice">${choice({
    legend: names[language].settings.rules,
    values: [...new Set([...readyRules(), chosen])],
    chosen,
    label: (rules) => gameName(rules, language),
    detail: (rules) => gameDetail(rules, language),
    picture: rulesPicture,
    choose: (rules) => change(rules === SAO_PAULO.rules ? SAO_PAULO : { rules, numbers: undefined }),
  })}</div>`;
}

export class RulesField {
  readonly #page: { language: Language };
  readonly #questions: HouseRules;

  constructor(page: { language: Language; update(): void }) {
    this.#page = page;
    this.#questions = new HouseRules(() => page.update());
  }

  /** An answer changes the rules alone. A ready choice also says how the houses are numbered. */
  render(rules: Rules, change: (game: ChosenGame) => void): TemplateResult {
    const { language } = this.#page;
    return html`${rulesChoice(rules, language, change)}
      ${this.#questions.render({ rules, language, change: (changed) => change({ rules: changed }) })}`;
  }
}

/** The parameters by which one page hands a game to another. */
export const gameQuery = ({ rules, numbers }: ChosenGame): Record<string, string> => ({
  rules,
  ...(numbers && { numbers }),
});
