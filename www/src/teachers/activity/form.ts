// The common choices come first. The rest are folded away, so that the first link is a few seconds off.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { ruleSet, ruleSets, type Side, startPosition } from "../../engine/index.ts";
import { lessons, names, narration, shell, teachers } from "../../generated/words.ts";
import { LANGUAGES, type Language } from "../../i18n/index.ts";
import { courseOf, courses, lessonsOf, puzzlesIn } from "../../settings/course.ts";
import { AIDS, LEVELS, OPPONENTS, SIDES, SPEEDS } from "../../settings/table.ts";
import { choice } from "../../widgets/controls.ts";
import { dropdown, textField, ticks } from "../common/fields.ts";
import { puzzleFields } from "../common/puzzle-fields.ts";
import { ACTIVITIES, type Choices, lessonOf, lockable, positionFault, puzzleSetOf, seedsOf } from "./choices.ts";
import { moverOf, positionField, withMover } from "./position-field.ts";

const LONGEST_HEADING = 100;
const PUZZLE_COUNTS = [5, 10, 20];

export interface Form {
  choices: Choices;
  language: Language;
  change(changes: Partial<Choices>): void;
}

export function renderForm(form: Form): TemplateResult {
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
        label: (rules) => names[language].rules[rules],
        choose: (rules) => change({ rules }),
      })}
      ${{ game: opponentFields, lesson: lessonField, puzzles: puzzleSetFields }[choices.activity](form)}
    </div>
    ${textField({
      id: "heading",
      label: words.heading,
      value: choices.heading,
      longest: LONGEST_HEADING,
      change: (heading) => change({ heading }),
    })}
    ${ticks({
      legend: words.aids,
      values: AIDS,
      ticked: choices.aids,
      label: (aid) => words.aidNames[aid],
      change: (aids) => change({ aids }),
    })}
    ${isGame ? folded(words.start, startFields(form)) : nothing}
    ${folded(words.presentation, presentationFields(form))}
    ${folded(words.locks, lockFields(form))}`;
}

function opponentFields({ choices, language, change }: Form): TemplateResult {
  const words = names[language];
  const level = dropdown<number>({
    legend: words.settings.level,
    values: LEVELS,
    chosen: choices.level,
    label: (each) => (each === LEVELS.length ? `${each} · ${words.master}` : String(each)),
    choose: (each) => change({ level: each }),
  });
  return html`${dropdown({
    legend: words.settings.opponent,
    values: OPPONENTS,
    chosen: choices.opponent,
    label: (opponent) => words.opponents[opponent],
    choose: (opponent) => change({ opponent }),
  })}${choices.opponent === "tux" ? level : nothing}`;
}

function lessonField({ choices, language, change }: Form): TemplateResult {
  const ids = lessonsOf(courseOf(choices.rules)).map(({ id }) => id);
  const title = (id: string) => `${ids.indexOf(id) + 1}. ${lessons[language][id]?.title}`;
  return dropdown({
    legend: teachers[language].lesson,
    values: ["all", ...ids],
    chosen: lessonOf(choices),
    label: (id) => (id === "all" ? teachers[language].allLessons : title(id)),
    choose: (lesson) => change({ lesson }),
  });
}

function puzzleSetFields({ choices, language, change }: Form): TemplateResult {
  const { count: _, ...kind } = puzzleSetOf(choices);
  const most = puzzlesIn(kind).length;
  const counts = [...PUZZLE_COUNTS, choices.count].map((count) => Math.min(count, most));
  return html`${puzzleFields(kind, ({ theme, grade }) => change({ theme, grade }), language)}${dropdown({
    legend: teachers[language].count,
    values: [...new Set(counts)].sort((one, other) => one - other),
    chosen: Math.min(choices.count, most),
    label: String,
    choose: (count) => change({ count }),
  })}`;
}

function startFields({ choices, language, change }: Form): TemplateResult {
  const words = teachers[language];
  const { settings } = names[language];
  const { rules, position } = choices;
  const { offeredSeeds, oasis } = ruleSet(rules);
  const first = position === undefined ? choices.first : moverOf(position);
  const players: Record<Side, string> =
    choices.opponent === "tux" ? { south: words.pupil, north: "Tux" } : narration[language].sides;
  const usual = () => startPosition(rules, seedsOf(choices), first === "north");

  const seeds = choice({
    legend: settings.seeds,
    values: offeredSeeds,
    chosen: seedsOf(choices),
    label: String,
    choose: (count) => change({ seeds: count }),
  });
  const custom = (text: string) =>
    positionField(
      {
        position: text,
        oasis,
        fault: positionFault(choices, language),
        change: (typed) => change({ position: typed }),
      },
      language,
    );
  return html`${choice({
    legend: settings.first,
    values: SIDES,
    chosen: first,
    label: (side) => players[side],
    choose: (side) => change({ first: side, position: position && withMover(position, side) }),
  })}${choice({
    legend: settings.position,
    values: [false, true],
    chosen: position !== undefined,
    label: (isCustom) => (isCustom ? words.positions.custom : words.positions.usual),
    choose: (isCustom) => change({ first, position: isCustom ? usual() : undefined }),
  })}${position === undefined ? (offeredSeeds.length > 1 ? seeds : nothing) : custom(position)}`;
}

function presentationFields({ choices, language, change }: Form): TemplateResult {
  const words = teachers[language];
  const { settings, speeds } = names[language];
  return html`<div class="fields">
    ${dropdown({
      legend: words.pupilsLanguage,
      values: [...LANGUAGES, "as-pupil"] as const,
      chosen: choices.lang === "as-page" ? language : choices.lang,
      label: (lang) => (lang === "as-pupil" ? words.pupilsChoice : names[lang].language),
      choose: (lang) => change({ lang }),
    })}
    ${dropdown({
      legend: settings.speed,
      values: [undefined, ...SPEEDS],
      chosen: choices.speed,
      label: (speed) => (speed ? speeds[speed] : words.pupilsChoice),
      choose: (speed) => change({ speed }),
    })}
    ${dropdown({
      legend: settings.sound,
      values: [undefined, "on", "off"] as const,
      chosen: choices.sound,
      label: (sound) => (sound ? shell[language][sound] : words.pupilsChoice),
      choose: (sound) => change({ sound }),
    })}
  </div>`;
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
