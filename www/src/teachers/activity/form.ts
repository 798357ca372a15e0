// The common choices come first. The rest are folded away, so that the first link is a few seconds off.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { ruleSets } from "../../engine/index.ts";
import { lessons, names, teachers } from "../../generated/words.ts";
import { LANGUAGES } from "../../i18n/index.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { courseOf, courses, lessonsOf } from "../../settings/course.ts";
import { AIDS, SETTINGS, type SettingName, SHOWN_AIDS, settingsWhere } from "../../settings/table.ts";
import { choice } from "../../widgets/controls.ts";
import { dropdown, textField, tick, ticks } from "../common/fields.ts";
import { hasPuzzles, puzzleFields } from "../common/puzzle-fields.ts";
import {
  ACTIVITIES,
  asksWho,
  type Form,
  lessonsTicked,
  lockable,
  wantsLessons,
  wantsPuzzles,
  YOUNGEST,
} from "./choices.ts";
import { opponentFields, startFields } from "./game-fields.ts";

const LONGEST_HEADING = 100;

/** Each setting that is one of a few values, and has no field of its own, gets a plain one. */
export const PLAIN_SETTINGS = settingsWhere((row) => row.values && row.usual && !row.isList && !row.names).filter(
  (name) => name !== "lang",
);

export function renderForm(form: Form, worksheetLink: string): TemplateResult {
  const { choices, language, change } = form;
  const words = teachers[language];
  const isGame = choices.activity === "game";
  const folded = (title: string, content: unknown) => html`<details><summary>${title}</summary>${content}</details>`;
  return html`${choice({
    legend: words.activity,
    values: ACTIVITIES,
    chosen: choices.activity,
    label: (activity) => words.activities[activity],
    choose: (activity) => change({ activity }),
  })}
    <div class="fields">
      ${dropdown({
        legend: names[language].settings.rules,
        values: isGame ? ruleSets().map(({ id }) => id) : courses(),
        chosen: isGame ? choices.rules : courseOf(choices.rules),
        label: (rules) => rulesName(rules, language),
        choose: (rules) => change({ rules }),
      })}
      ${isGame ? opponentFields(form) : nothing}
    </div>
    ${wantsLessons(choices) ? lessonFields(form) : nothing}
    ${
      wantsPuzzles(choices) && hasPuzzles(choices.rules)
        ? html`${puzzleFields(choices.rules, choices.puzzles, (puzzles) => change({ puzzles }), language)}
          <p><a href=${worksheetLink}>${words.onPaper}</a></p>`
        : nothing
    }
    ${textField({
      id: "heading",
      label: words.heading,
      value: choices.heading ?? "",
      longest: LONGEST_HEADING,
      change: (heading) => change({ heading }),
    })}
    ${tick(words.ask, asksWho(choices), () => change({ asks: !asksWho(choices) }))}
    ${youngestField(form)}
    ${folded(words.aidsTitle, aidFields(form))}
    ${isGame ? folded(words.start, startFields(form)) : nothing}
    ${folded(words.presentation, presentationFields(form))}
    ${folded(words.locks, lockFields(form))}`;
}

function lessonFields({ choices, language, change }: Form): TemplateResult {
  const words = teachers[language];
  const ids = lessonsOf(courseOf(choices.rules)).map(({ id }) => id);
  const ticked = lessonsTicked(choices);
  const hasAll = ticked.length === ids.length;
  return ticks({
    legend: words.lessons,
    above: tick(words.allLessons, hasAll, () => change({ lessons: hasAll ? [] : ids })),
    values: ids,
    ticked,
    label: (id) => `${ids.indexOf(id) + 1}. ${lessons[language][id]?.title}`,
    change: (chosen) => change({ lessons: chosen }),
  });
}

function youngestField({ choices, language, change }: Form): TemplateResult {
  const words = teachers[language];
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

function aidFields({ choices, language, change }: Form): TemplateResult {
  const words = teachers[language];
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
  const { choices, language, change } = form;
  const words = teachers[language];
  return html`<div class="fields">
    ${dropdown({
      legend: words.pupilsLanguage,
      values: [...LANGUAGES, "any"] as const,
      chosen: choices.lang ?? language,
      label: (lang) => (lang === "any" ? words.pupilsChoice : names[lang].language),
      choose: (lang) => change({ lang }),
    })}
    ${PLAIN_SETTINGS.map((name) => plainField(name, form))}
  </div>`;
}

function plainField(name: SettingName, { choices, language, change }: Form): TemplateResult {
  const words = teachers[language];
  const { values = [], usual, belongsTo } = SETTINGS[name];
  const legends: Partial<Record<SettingName, string>> = names[language].settings;
  const labels: Partial<Record<SettingName, Record<string, string>>> = names[language].values;
  const chosen: unknown = Reflect.get(choices, name);
  return dropdown({
    legend: legends[name] ?? name,
    values: belongsTo ? [undefined, ...values] : values,
    chosen: belongsTo ? chosen : (chosen ?? usual?.()),
    label: (value) => (value === undefined ? words.pupilsChoice : (labels[name]?.[String(value)] ?? String(value))),
    choose: (value) => change({ [name]: value }),
  });
}

function lockFields({ choices, language, change }: Form): TemplateResult {
  return ticks({
    legend: teachers[language].locked,
    values: lockable(choices, language),
    ticked: choices.lock,
    label: (name) => names[language].settings[name],
    change: (lock) => change({ lock }),
  });
}
