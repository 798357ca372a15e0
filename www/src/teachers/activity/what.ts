// The first step: the game, and what pupils will do in it.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { ruleSet, type Side, startPosition } from "../../engine/index.ts";
import { names, narration, teachers } from "../../generated/words.ts";
import { lessonTitle } from "../../i18n/lesson-words.ts";
import { lessonsOf, puzzleSetValue } from "../../settings/course.ts";
import { ownSide } from "../../settings/lineup.ts";
import { LEVELS, OPPONENTS, SIDES } from "../../settings/table.ts";
import { choice } from "../../widgets/controls.ts";
import { choicesIn, dropdown, tick, ticks } from "../common/fields.ts";
import { gameQuery } from "../common/games.ts";
import { page, wordsIn } from "../common/page.ts";
import { fold } from "../common/parts.ts";
import { hasPuzzles, nearestRange, puzzleFields } from "../common/puzzle-fields.ts";
import { rulesField } from "../common/rules-field.ts";
import {
  ACTIVITIES,
  type Form,
  lessonsTicked,
  plainGameSettings,
  positionFault,
  seedsOf,
  sessionOf,
  wantsLessons,
  wantsPuzzles,
  withActivity,
} from "./choices.ts";
import { plainField } from "./plain-field.ts";
import { arranged, positionField, type TypedPosition, typedPosition } from "./position-field.ts";
import { planOf, sessionsOf } from "./sessions.ts";

const [words, named] = [wordsIn(teachers), wordsIn(names)];

export function whatFields(form: Form): TemplateResult {
  const { choices, change } = form;
  return html`${rulesField(choices.rules, change)}
    ${choice({
      legend: words.activity,
      values: ACTIVITIES,
      chosen: choices.activity,
      label: (activity) => words.activities[activity],
      choose: (activity) => change(withActivity(choices, activity)),
    })}
    ${choices.activity === "session" ? sessionField(form) : nothing}
    ${choices.activity === "game" ? gameFields(form) : nothing}
    ${wantsLessons(choices) ? lessonFields(form) : nothing}
    ${wantsPuzzles(choices) && hasPuzzles(choices.rules) ? puzzlesField(form) : nothing}`;
}

function sessionField({ choices, change }: Form): TemplateResult {
  const { rules } = choices;
  const plans = new Map(sessionsOf(rules).map((each) => [each.number, planOf(rules, each, page.language)]));
  return html`<div class="session-choice">${choice({
    legend: words.session,
    values: [...plans.keys()],
    chosen: sessionOf(choices).number,
    label: (number) => plans.get(number)?.title ?? "",
    detail: (number) => plans.get(number)?.aim ?? "",
    choose: (session) => change({ session }),
  })}</div>
    <p><a href=${page.href("guide", gameQuery(choices))}>${words.inGuide}</a></p>`;
}

function lessonFields({ choices, change }: Form): TemplateResult {
  const ids = lessonsOf(choices.rules).map(({ id }) => id);
  const ticked = lessonsTicked(choices);
  const hasAll = ticked.length === ids.length;
  return ticks({
    legend: words.lessons,
    above: tick(words.allLessons, hasAll, () => change({ lessons: hasAll ? [] : ids })),
    values: ids,
    ticked,
    label: (id) => `${ids.indexOf(id) + 1}. ${lessonTitle(id, page.language)}`,
    change: (chosen) => change({ lessons: chosen }),
  });
}

function puzzlesField({ choices, change }: Form): TemplateResult {
  const puzzles = puzzleSetValue(nearestRange(choices.rules, choices.puzzles));
  return html`${puzzleFields(choices.rules, choices.puzzles, (wanted) => change({ puzzles: wanted }), page.language)}
    <p><a href=${page.href("paper", { ...gameQuery(choices), puzzles })}>${words.onPaper}</a></p>`;
}

function gameFields(form: Form): TemplateResult {
  const choiceOf = choicesIn(form.choices, form.change);
  return html`<div class="fields">
      ${dropdown(choiceOf("opponent", named.settings.opponent, OPPONENTS, (opponent) => named.opponents[opponent]))}
      ${form.choices.opponent === "tux" ? dropdown(choiceOf("level", named.settings.level, LEVELS)) : nothing}
    </div>
    ${fold(words.start, startFields(form))}`;
}

function startFields(form: Form): TemplateResult {
  const { choices, change } = form;
  const { language } = page;
  const { rules, position } = choices;
  const { offeredSeeds, oasis } = ruleSet(rules);
  const [first, seeds] = [position?.turn ?? choices.first, seedsOf(choices)];
  const pupil = choices.opponent === "tux" ? ownSide(choices) : undefined;
  const player = (side: Side) => (pupil ? (side === pupil ? words.pupil : "Tux") : narration[language].sides[side]);
  const usual = () => typedPosition(startPosition(rules, seeds, first));
  const retype = (typed: TypedPosition) => change({ position: typed });
  const seedsChoice = choice(choicesIn({ seeds }, change)("seeds", named.settings.seeds, offeredSeeds));
  return html`${choice({
    legend: named.settings.first,
    values: SIDES,
    chosen: first,
    label: player,
    choose: (side) => change({ first: side, position: position && arranged({ ...position, turn: side }) }),
  })}${choice({
    legend: named.settings.position,
    values: [false, true],
    chosen: position !== undefined,
    label: (isCustom) => (isCustom ? words.positions.custom : words.positions.usual),
    choose: (isCustom) => change({ first, position: isCustom ? usual() : undefined }),
  })}
    ${position && positionField({ position, oasis, fault: positionFault(choices, language) }, retype, language)}
    ${!position && offeredSeeds.length > 1 ? seedsChoice : nothing}
    <div class="fields">${plainGameSettings(choices).map((name) => plainField(name, form))}</div>`;
}
