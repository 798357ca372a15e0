// The first step: the game, and what pupils will do in it.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { lessons, teachers } from "../../generated/words.ts";
import { lessonsOf, puzzleSetValue } from "../../settings/course.ts";
import { choice } from "../../widgets/controls.ts";
import { tick, ticks } from "../common/fields.ts";
import type { Page } from "../common/page.ts";
import { fold } from "../common/parts.ts";
import { hasPuzzles, nearestRange, puzzleFields } from "../common/puzzle-fields.ts";
import { gameQuery, type RulesField } from "../common/rules-field.ts";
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
import { opponentFields, startFields } from "./game-fields.ts";

export function whatFields(form: Form, rulesField: RulesField, page: Pick<Page, "href">): TemplateResult {
  const { choices, language, change } = form;
  const words = teachers[language];
  const game = html`<div class="fields">${opponentFields(form)}</div>${fold(words.start, startFields(form))}`;
  return html`${rulesField.render(choices.rules, change)}
    ${choice({
      legend: words.activity,
      values: ACTIVITIES,
      chosen: choices.activity,
      label: (activity) => words.activities[activity],
      choose: (activity) => change(withActivity(choices, activity)),
    })}
    ${choices.activity === "session" ? sessionField(form, page) : nothing}
    ${choices.activity === "game" ? game : nothing}
    ${wantsLessons(choices) ? lessonFields(form) : nothing}
    ${wantsPuzzles(choices) && hasPuzzles(choices.rules) ? puzzlesField(form, page) : nothing}`;
}

function sessionField({ choices, language, change }: Form, page: Pick<Page, "href">): TemplateResult {
  const words = teachers[language];
  const plans = new Map(sessionsOf(choices.rules).map((each) => [each.number, planOf(choices.rules, each, language)]));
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

function lessonFields({ choices, language, change }: Form): TemplateResult {
  const words = teachers[language];
  const ids = lessonsOf(choices.rules).map(({ id }) => id);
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

function puzzlesField({ choices, language, change }: Form, page: Pick<Page, "href">): TemplateResult {
  const puzzles = puzzleSetValue(nearestRange(choices.rules, choices.puzzles));
  return html`${puzzleFields(choices.rules, choices.puzzles, (wanted) => change({ puzzles: wanted }), language)}
    <p><a href=${page.href("paper", { ...gameQuery(choices), puzzles })}>${teachers[language].onPaper}</a></p>`;
}
