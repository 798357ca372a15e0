// A rule set in a child's words, beside the figures that the engine gives.

import { html, type TemplateResult } from "lit/html.js";
import { diagram } from "../../board/diagram.ts";
import type { Mark } from "../../board/marks.ts";
import { STORE } from "../../board/pits.ts";
import { type RuleFigure, type Rules, ruleSections, ruleSet } from "../../engine/index.ts";
import { rulebook } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";

function captionOf({ caption, house, taken, pits }: RuleFigure, oasis: boolean, language: Language): string {
  const words = rulebook[language];
  if (caption === "over") return words.finalScore(pits[STORE.south] ?? 0, pits[STORE.north] ?? 0);
  if (caption === "after") return taken ? words.afterTaking(taken, oasis) : words.after;
  return caption === "before" || caption === "barred" ? words[caption](house) : words[caption];
}

function figure(shown: RuleFigure, oasis: boolean, language: Language): TemplateResult {
  const { caption, pits, marked, refused } = shown;
  const marks = refused.map((pit): Mark => ({ pit, kind: "wrong" }));
  if (typeof marked === "number") marks.push({ pit: marked, kind: caption === "before" ? "selected" : "landing" });
  return html`<figure>${diagram({ pits, oasis, marks }, language)}
    <figcaption>${captionOf(shown, oasis, language)}</figcaption></figure>`;
}

/** It has no title of its own, and its headings are `<h3>`. */
export function rulesPage(rules: Rules, language: Language): TemplateResult {
  const { topics, note } = rulebook[language];
  const { oasis } = ruleSet(rules);
  const sections = ruleSections(rules).map(
    ({ topic, figures }) => html`<section class="rules-topic">
      <h3>${topics[topic].title}</h3>
      <div class="rules-figures">${figures.map((each) => figure(each, oasis, language))}</div>
      <p>${topics[topic].text}</p>
    </section>`,
  );
  return html`<div class="rules-page">${sections}<p class="rules-note">${note}</p></div>`;
}
