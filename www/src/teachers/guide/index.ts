// The teachers' guide.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Rules } from "../../engine/index.ts";
import { guide } from "../../generated/words.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { page, wordsIn } from "../common/page.ts";
import { opening, printButton, start } from "../common/shell.ts";
import { IDEAS, ORIGINS, READINGS } from "./outline.ts";
import { questionCard } from "./question.ts";
import { SOURCES, type Source, type SourceName } from "./sources.ts";
import { unit } from "./unit.ts";

const words = wordsIn(guide);

const keysOf = <Key extends string>(record: Record<Key, unknown>) => Object.keys(record) as Key[];

function citations(sources: readonly SourceName[] = []): TemplateResult[] {
  return sources.map((name) => {
    const number = keysOf(SOURCES).indexOf(name) + 1;
    const label = words.sources.cited(number);
    return html` <a class="citation" href="#source-${number}" aria-label=${label}>[${number}]</a>`;
  });
}

const gameNames = (games: readonly Rules[]) =>
  html`<small>${games.map((rules) => rulesName(rules, page.language)).join(", ")}</small>`;

function mathematics(): TemplateResult {
  const { intro, ideas } = words.mathematics;
  const idea = (name: keyof typeof IDEAS) => html`<div class="idea">
    <h3>${ideas[name].title} ${gameNames(IDEAS[name].games)}</h3>
    <p>${ideas[name].text}${citations(IDEAS[name].sources)}</p>
    <div class="card">${questionCard({ ...IDEAS[name], rules: IDEAS[name].games[0], ...ideas[name] })}</div>
  </div>`;
  return html`<p>${intro}</p>${keysOf(IDEAS).map(idea)}`;
}

function curriculum(): TemplateResult {
  const { intro, objectives, note } = words.curriculum;
  return html`<p>${intro}</p>
    <ul>${Object.entries(objectives).map(([code, text]) => html`<li><b translate="no">${code}</b> ${text}</li>`)}</ul>
    <p class="aside">${note}</p>`;
}

function readings(): TemplateResult {
  const { intro, topics } = words.readings;
  const reading = (name: keyof typeof READINGS) =>
    html`<div class="idea"><h3>${topics[name].title} ${gameNames(READINGS[name])}</h3><p>${topics[name].text}</p></div>`;
  return html`<p>${intro}</p>${keysOf(READINGS).map(reading)}`;
}

function origins(): TemplateResult[] {
  const { topics } = words.origins;
  return keysOf(ORIGINS).map(
    (name) => html`<h3>${topics[name].title}</h3><p>${topics[name].text}${citations(ORIGINS[name])}</p>`,
  );
}

function sources(): TemplateResult {
  const entry = ({ credit, title, language, address }: Source, index: number) =>
    html`<li id="source-${index + 1}" lang=${language ?? "en"}>
      <a href=${address ?? nothing} rel="noreferrer"><cite>${title}</cite></a> (${credit})
    </li>`;
  return html`<p class="aside">${words.sources.note}</p>
    <ol class="sources">${Object.values<Source>(SOURCES).map(entry)}</ol>`;
}

const CHAPTERS = { sessions: unit, mathematics, curriculum, readings, origins, sources };

void start(() => {
  const chapters = keysOf(CHAPTERS);
  return html`${opening()}<nav class="bar contents on-screen" aria-label=${words.contents}>
      ${chapters.map((name) => html`<a href="#${name}">${words[name].title}</a>`)}
      ${printButton()}
    </nav>
    <article>
      ${chapters.map((name) => html`<section id=${name}><h2>${words[name].title}</h2>${CHAPTERS[name]()}</section>`)}
    </article>`;
});

// On paper nobody can open an answer. Afterwards the screen may be on the projector.
for (const type of ["beforeprint", "afterprint"])
  addEventListener(type, () => {
    for (const answer of document.querySelectorAll("details")) answer.open = type === "beforeprint";
  });
