// A rule set in a child's words, beside the figures that the engine gives.

import { html, type TemplateResult } from "lit/html.js";
import type { Mark } from "../../board/marks.ts";
import { picture } from "../../board/picture.ts";
import { type Caption, type RuleFigure, type Rules, ruleSections, ruleSet } from "../../engine/index.ts";
import { rulebook } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";

function describeCaption(caption: Caption, oasis: boolean, language: Language): string {
  const words = rulebook[language];
  if (caption.kind === "over") return words.finalScore(caption.outcome.south, caption.outcome.north);
  if (caption.kind === "after") return caption.seeds ? words.afterTaking(caption.seeds, oasis) : words.after;
  return "house" in caption ? words[caption.kind](caption.house) : words[caption.kind];
}

function figure({ caption, pits, marked, refused }: RuleFigure, oasis: boolean, language: Language): TemplateResult {
  const marks = refused.map((pit): Mark => ({ pit, kind: "wrong" }));
  if (typeof marked === "number") marks.push({ pit: marked, kind: caption.kind === "before" ? "selected" : "landing" });
  return html`<figure>${picture({ pits, oasis, marks }, language)}
    <figcaption>${describeCaption(caption, oasis, language)}</figcaption></figure>`;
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
