// The second step: who the task is for, and folded under that, how it is fitted to them.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { LONGEST_TITLE } from "../../features/hand-in/task.ts";
import { names, teachers } from "../../generated/words.ts";
import { LANGUAGES, type Language } from "../../i18n/index.ts";
import { AIDS, SHOWN_AIDS } from "../../settings/table.ts";
import { choice } from "../../widgets/controls.ts";
import { choicesIn, dropdown, textField, tick, ticks } from "../common/fields.ts";
import { page, wordsIn } from "../common/page.ts";
import { fold } from "../common/parts.ts";
import type { SchoolClass } from "../gradebook/gradebook.ts";
import { asksWho, type Form, lockable, PLAIN_SETTINGS, resolved, YOUNGEST } from "./choices.ts";
import { plainField } from "./plain-field.ts";

const words = wordsIn(teachers);

export function whomFields(form: Form, schoolClass: SchoolClass | undefined): TemplateResult {
  const { choices, change } = form;
  const classes = page.classes.all();
  const whose = choice({
    legend: words.forWhom,
    values: [...classes, undefined],
    chosen: schoolClass,
    label: (each) => each?.name ?? words.anyone,
    choose(each) {
      change({ isForAnyone: !each, asks: undefined });
      if (each) page.chooseClass(each.id);
    },
  });
  const asking = tick(words.ask, asksWho(choices), () => change({ asks: !asksWho(choices) }));
  const isSettled = choices.activity === "session" && resolved(choices, page.language).activity === "game";
  return html`${classes.length > 0 ? whose : nothing}
    ${schoolClass ? nothing : asking}
    <p class="aside">${schoolClass?.pupils.length ? words.classHelp : html`<a href=${page.href("class")}>${words.makeClass}</a>`}</p>
    ${textField({
      id: "heading",
      label: words.heading,
      value: choices.heading ?? resolved(choices, page.language).heading ?? "",
      longest: LONGEST_TITLE,
      change: (heading) => change({ heading }),
    })}
    ${youngestField(form)}
    ${isSettled ? nothing : fold(words.aidsTitle, aidFields(form))}
    ${fold(words.presentation, presentationFields(form))}
    ${isSettled ? nothing : fold(words.locks, lockFields(form))}`;
}

function youngestField({ choices, change }: Form): TemplateResult {
  const preset = Object.keys(YOUNGEST) as (keyof typeof YOUNGEST)[];
  const isOn =
    choices.aids.includes("landing") && preset.every((name) => String(choices[name]).includes(String(YOUNGEST[name])));
  const aids = AIDS.filter((aid) => aid === "landing" || choices.aids.includes(aid));
  // A voice that is muted would say nothing.
  const on = { ...YOUNGEST, aids, sound: choices.sound && ("on" as const) };
  const off = Object.fromEntries(preset.map((name) => [name, undefined]));
  return html`<div class="youngest">
    ${tick(words.youngest, isOn, () => change(isOn ? off : on))}<small>${words.youngestHelp}</small>
  </div>`;
}

function aidFields({ choices, change }: Form): TemplateResult {
  const showable = SHOWN_AIDS.filter((aid) => choices.aids.includes(aid));
  const shown = ticks({
    legend: words.shownAids,
    values: showable,
    ticked: choices.show ?? [],
    label: (aid) => words.shownAidNames[aid],
    change: (show) => change({ show }),
  });
  return html`${ticks({
    legend: words.aids,
    values: AIDS,
    ticked: choices.aids,
    label: (aid) => words.aidNames[aid],
    change: (aids) => change({ aids }),
  })}${showable.length > 0 ? shown : nothing}`;
}

function presentationFields(form: Form): TemplateResult {
  const { choices, change } = form;
  const languages = choicesIn({ lang: choices.lang ?? page.language }, change);
  const nameOf = (lang: Language | "any") => (lang === "any" ? words.pupilsChoice : names[lang].language);
  return html`<div class="fields">
    ${dropdown(languages("lang", words.pupilsLanguage, [...LANGUAGES, "any"] as const, nameOf))}
    ${PLAIN_SETTINGS.map((name) => plainField(name, form))}
  </div>`;
}

function lockFields({ choices, change }: Form): TemplateResult {
  return ticks({
    legend: words.locked,
    values: lockable(choices, page.language),
    ticked: choices.lock,
    label: (name) => names[page.language].settings[name],
    change: (lock) => change({ lock }),
  });
}
