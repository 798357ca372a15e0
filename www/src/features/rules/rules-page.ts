/** A rule set in a child's words. The engine plays each example, so no picture can disagree with the game. */

import { html, type TemplateResult } from "lit/html.js";
import type { Mark } from "../../board/marks.ts";
import { picture, played } from "../../board/picture.ts";
import { COLUMNS, houseOf } from "../../board/pits.ts";
import { type GameState, newLine, playOn, type Rules, ruleSet, seedsTaken, stateOf } from "../../engine/index.ts";
import { rulebook } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { type Example, type Paragraph, paragraphsOf } from "./content.ts";

function figure({ pits, oasis }: GameState, marks: Mark[], caption: string, language: Language): TemplateResult {
  return html`<figure>${picture({ pits, oasis, marks }, language)}<figcaption>${caption}</figcaption></figure>`;
}

function figures(rules: Rules, { position, house, barred }: Example, language: Language): TemplateResult[] {
  const words = rulebook[language];
  const line = newLine({ rules, position });
  const before = stateOf(line);
  const score = ({ outcome }: GameState) => outcome && words.finalScore(outcome.south, outcome.north);
  if (barred) {
    // These rules end the game as soon as it is set up, so the first picture is made without them.
    const unended = stateOf(newLine({ rules: ruleSet(rules).base, position }));
    const cross: Mark[] = [{ pit: barred - 1, kind: "wrong" }];
    return [figure(unended, cross, words.barred(barred), language), figure(before, [], score(before) ?? "", language)];
  }
  if (!house) return [figure(before, [], position ? words.stuck : words.start, language)];

  const { state: after, steps } = playOn(line, house);
  const refused = COLUMNS.filter((pit) => before.pits[pit] && !before.legal.includes(houseOf(pit)));
  const choice: Mark[] = [played(house), ...refused.map((pit): Mark => ({ pit, kind: "wrong" }))];
  const landing = steps.flatMap((step): Mark[] => (step.kind === "drop" ? [{ pit: step.pit, kind: "landing" }] : []));
  const taken = seedsTaken(steps);
  const ordinary = taken ? words.afterTaking(taken, before.oasis) : words.after;
  const result = score(after) ?? ordinary;
  return [figure(before, choice, words.before(house), language), figure(after, landing.slice(-1), result, language)];
}

function paragraph(rules: Rules, { topic, example }: Paragraph, language: Language): TemplateResult {
  const { title, text } = rulebook[language].topics[topic];
  return html`<section class="rules-topic">
    <h3>${title}</h3>
    <div class="rules-figures">${figures(rules, example, language)}</div>
    <p>${text}</p>
  </section>`;
}

/** It has no title of its own, and its headings are `<h3>`. */
export function rulesPage(rules: Rules, language: Language): TemplateResult {
  const words = rulebook[language];
  return html`<div class="rules-page">
    ${paragraphsOf(rules).map((each) => paragraph(rules, each, language))}
    <p class="rules-note">${words.note}</p>
  </div>`;
}
