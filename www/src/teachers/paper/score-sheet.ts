// A sheet to write a game on, in the numbers that children see. Typed as it stands, it is a record that we read.
import { html, type TemplateResult } from "lit/html.js";
import { type Rules, ruleSet } from "../../engine/index.ts";
import { narration, paper } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { houseRulesNote, sheet } from "./sheet.ts";

const ROWS = 20;

/** Two rows that can be played under every rule set. */
export const EXAMPLE_ROWS = "1. 1 1\n2. 5 6";

export function scoreSheet(rules: Rules, language: Language): TemplateResult {
  const words = paper[language];
  const { south, north } = narration[language].sides;
  const { hasExtraTurns } = ruleSet(rules);
  // A turn of several moves needs a wider box, and such games have fewer turns.
  const columns = hasExtraTurns ? 2 : 4;
  const table = (_: unknown, column: number) => html`<table>
    <thead><tr><td></td><th scope="col">${south}</th><th scope="col">${north}</th></tr></thead>
    <tbody>
      ${Array.from({ length: ROWS }, (_, row) => html`<tr><th scope="row">${column * ROWS + row + 1}.</th><td></td><td></td></tr>`)}
    </tbody>
  </table>`;
  const content = html`<p class="blanks">
      ${south}<span class="rule long"></span>${north}<span class="rule long"></span>${words.date}<span class="rule"></span>
    </p>
    <p>${words.scoreHow} ${hasExtraTurns ? words.scoreExtraTurns : ""}</p>
    <div class="bar turns">${Array.from({ length: columns }, table)}</div>
    <p class="blanks">
      ${words.scoreSeeds} ${south}<span class="box"></span>${north}<span class="box"></span>${words.winner}<span class="rule"></span>
    </p>
    <div class="row read-back"><p>${words.scoreReadBack}</p><pre translate="no">${EXAMPLE_ROWS}</pre></div>`;
  return sheet("score", words.scoreTitle(rulesName(rules, language)), houseRulesNote(rules, language), content);
}
