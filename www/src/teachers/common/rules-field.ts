// Choosing the game: each ready rule set with its picture and a line, and under them "How do you play?".
import { html, type TemplateResult } from "lit/html.js";
import type { Rules } from "../../engine/index.ts";
import { rulesPicture } from "../../features/game/pictures.ts";
import { names } from "../../generated/words.ts";
import { choice } from "../../widgets/controls.ts";
import { HouseRules } from "../../widgets/house-rules/house-rules.ts";
import { gameDetail, gameName, SAO_PAULO } from "../../widgets/house-rules/sao-paulo.ts";
import { type ChosenGame, readyRules } from "./games.ts";
import { page } from "./page.ts";

let questions: HouseRules | undefined;

/** The teacher's own house rules, if there are any, are one more choice. */
export function rulesChoice(chosen: Rules, change: (game: ChosenGame) => void): TemplateResult {
  return html`<div class="rules-choice">${choice({
    legend: names[page.language].settings.rules,
    values: [...new Set([...readyRules(), chosen])],
    chosen,
    label: (rules) => gameName(rules, page.language),
    detail: (rules) => gameDetail(rules, page.language),
    picture: rulesPicture,
    choose: (rules) => change(rules === SAO_PAULO.rules ? SAO_PAULO : { rules, numbers: undefined }),
  })}</div>`;
}

/** An answer changes the rules alone. A ready choice also says how the houses are numbered. */
export function rulesField(rules: Rules, change: (game: ChosenGame) => void): TemplateResult {
  questions ??= new HouseRules(() => page.update());
  return html`${rulesChoice(rules, change)}
    ${questions.render({ rules, language: page.language, change: (changed) => change({ rules: changed }) })}`;
}
