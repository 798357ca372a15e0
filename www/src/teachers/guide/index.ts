// The teachers' guide. It needs no engine.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { picture, played } from "../../board/picture.ts";
import { guide, learn, lessons, names, teacherPages } from "../../generated/words.ts";
import type { Course } from "../../settings/course.ts";
import { button, choice } from "../../widgets/controls.ts";
import { TEACHER_ICONS } from "../common/icons.ts";
import { Page } from "../common/page.ts";
import { IDEAS, lessonPlan, ORIGINS, type Period, type Resource } from "./outline.ts";
import { SOURCES, type Source, type SourceName } from "./sources.ts";

const page = new Page("guide");
let course: Course = page.query.rules === "mancala" ? "mancala" : "oware";

const keysOf = <Key extends string>(record: Record<Key, unknown>) => Object.keys(record) as Key[];

function resourceLink(resource: Resource): TemplateResult {
  const words = guide[page.language].lesson;
  const { grades } = learn[page.language];
  const link = (name: "teachers" | "paper", parameters: Record<string, string>, text: string) =>
    html`<a class="button" href=${page.href(name, { rules: course, ...parameters })}>${text}</a>`;
  switch (resource.kind) {
    case "lesson":
      return link(
        "teachers",
        { lesson: resource.id },
        words.lessonLink(lessons[page.language][resource.id]?.title ?? resource.id),
      );
    case "puzzles":
      return link("teachers", { puzzles: `${course}.take.1.5` }, words.puzzlesLink(grades[0] ?? ""));
    case "game":
      return link("teachers", { opponent: "human" }, words.gameLink);
    case "paper":
      return link("paper", { sheet: resource.sheet }, words.paperLinks[resource.sheet]);
  }
}

function period({ name, from, to, resources }: Period): TemplateResult {
  const words = guide[page.language].lesson;
  return html`<li>
    <span class="minutes">${words.minutes(from, to)}</span>
    <div>
      <h3>${words.periods[name].title}</h3>
      <p>${words.periods[name].text}</p>
      <div class="buttons">${resources.map(resourceLink)}</div>
    </div>
  </li>`;
}

function lesson(): TemplateResult {
  const words = guide[page.language].lesson;
  const { settings, rules } = names[page.language];
  const choose = (chosen: Course): void => {
    course = chosen;
    page.remember({ rules: course });
    page.update();
  };
  return html`<p>${words.aim}</p>
    <p>${words.before}</p>
    ${choice<Course>({ legend: settings.rules, values: ["oware", "mancala"], chosen: course, label: (each) => rules[each], choose })}
    <ol class="plan">${lessonPlan(course).map(period)}</ol>
    <h3>${words.adaptTitle}</h3>
    <ul>${words.adapt.map((advice) => html`<li>${advice}</li>`)}</ul>`;
}

function citations(sources: readonly SourceName[] = []): TemplateResult[] {
  return sources.map((name) => {
    const number = keysOf(SOURCES).indexOf(name) + 1;
    const label = guide[page.language].sources.cited(number);
    return html` <a class="citation" href="#source-${number}" aria-label=${label}>[${number}]</a>`;
  });
}

function mathematics(): TemplateResult {
  const words = guide[page.language].mathematics;
  const idea = (name: keyof typeof IDEAS) => {
    const { title, text, question, answer } = words.ideas[name];
    const { rules, pits, house, sources } = IDEAS[name];
    return html`<div class="idea">
      <h3>${title}</h3>
      <p>${text}${citations(sources)}</p>
      <div class="card question">
        ${picture({ pits, oasis: rules === "mancala", marks: house ? [played(house)] : [] }, page.language)}
        <div>
          <p>${question}</p>
          <details><summary>${words.answer}</summary><p>${answer}</p></details>
        </div>
      </div>
    </div>`;
  };
  return html`<p>${words.intro}</p>${keysOf(IDEAS).map(idea)}`;
}

function origins(): TemplateResult[] {
  const { topics } = guide[page.language].origins;
  return keysOf(ORIGINS).map(
    (name) => html`<h3>${topics[name].title}</h3><p>${topics[name].text}${citations(ORIGINS[name])}</p>`,
  );
}

function sources(): TemplateResult {
  const entry = ({ credit, title, language, address }: Source, index: number) =>
    html`<li id="source-${index + 1}" lang=${language}>
      <a href=${address ?? nothing} rel="noreferrer"><cite>${title}</cite></a> (${credit})
    </li>`;
  return html`<p class="aside">${guide[page.language].sources.note}</p>
    <ol class="sources">${Object.values<Source>(SOURCES).map(entry)}</ol>`;
}

const CHAPTERS = { lesson, mathematics, origins, sources };

page.show(() => {
  const words = guide[page.language];
  const chapters = keysOf(CHAPTERS);
  return html`<nav class="contents" aria-label=${words.contents}>
      ${chapters.map((name) => html`<a href="#${name}">${words[name].title}</a>`)}
      ${button({ label: teacherPages[page.language].print, icon: TEACHER_ICONS.print, press: print })}
    </nav>
    <article>
      ${chapters.map((name) => html`<section id=${name}><h2>${words[name].title}</h2>${CHAPTERS[name]()}</section>`)}
    </article>`;
});

// On paper nobody can open an answer.
addEventListener("beforeprint", () => {
  for (const answer of document.querySelectorAll("details")) answer.open = true;
});
