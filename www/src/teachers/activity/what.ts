// The first step: the game, and what pupils will do in it.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { lessons, teachers } from "../../generated/words.ts";
import { lessonsOf, puzzleSetValue } from "../../settings/course.ts";
import { choice } from "../../widgets/controls.ts";
import { tick, ticks } from "../common/fields.ts";
import { gameQuery } from "../common/games.ts";
import { page, wordsIn } from "../common/page.ts";
import { hasPuzzles, nearestRange, puzzleFields } from "../common/puzzle-fields.ts";
import { rulesField } from "../common/rules-field.ts";
import { planOf, sessionsOf } from "../guide/sessions.ts";
import {
  ACTIVITIES,
  type Form,
  lessonsTicked,
  sessionOf,
  wantsLessons,
  wantsPuzzles,
  withActivity,
} from "./choices.ts";
import { gameFields } from "./game-fields.ts";

const words = wordsIn(teachers);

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
    label: (id) => `${ids.indexOf(id) + 1}. ${lessons[page.language][id]?.title}`,
    change: (chosen) => change({ lessons: chosen }),
  });
}

function puzzlesField({ choices, change }: Form): TemplateResult {
  const puzzles = puzzleSetValue(nearestRange(choices.rules, choices.puzzles));
  return html`${puzzleFields(choices.rules, choices.puzzles, (wanted) => change({ puzzles: wanted }), page.language)}
    <p><a href=${page.href("paper", { ...gameQuery(choices), puzzles })}>${words.onPaper}</a></p>`;
}
