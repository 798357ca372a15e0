// What each house of the player to move was worth, in the order of the six numbers.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Worth } from "../../engine/index.ts";
import { review } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { ICONS, icon } from "../../widgets/icons.ts";

const HOUSES = [1, 2, 3, 4, 5, 6];

const signed = (lead: number): string => (lead > 0 ? `+${lead}` : String(lead).replace("-", "−"));

/** A proved result is a word and a tick. Anything else is Tux's estimate. */
export function worthRow(worths: readonly Worth[], isTopRow: boolean, language: Language): TemplateResult {
  const words = review[language];
  const entry = (house: number) => {
    const worth = worths.find((each) => each.house === house);
    if (!worth) return html`<li aria-hidden="true"><small>${house}</small></li>`;
    const { proof, lead, isGood } = worth;
    return html`<li class="worth ${isGood ? "good" : ""} ${proof ? "proved" : ""}">
      <small aria-hidden="true">${house}${isGood ? icon(ICONS.bulb) : nothing}${proof ? icon(ICONS.check) : nothing}</small>
      <b aria-hidden="true">${proof ? words.proofs[proof] : signed(lead)}</b>
      <span class="unseen">${words.worth(worth)}</span>
    </li>`;
  };
  return html`<div class="worths">
    <ul aria-label=${words.worths}>${(isTopRow ? [...HOUSES].reverse() : HOUSES).map(entry)}</ul>
    <p aria-hidden="true">${words.worthsKey} · ${icon(ICONS.check)} ${words.proved}</p>
  </div>`;
}
