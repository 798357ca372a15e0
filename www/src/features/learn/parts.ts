// What the screens for learning have in common.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Mood, tux } from "../../board/tux.ts";
import { names } from "../../generated/words.ts";
import { type Course, courseOf, courses } from "../../settings/course.ts";
import { isLocked } from "../../settings/locks.ts";
import type { Achievements } from "../../storage/progress.ts";
import { choice } from "../../widgets/controls.ts";
import type { Host } from "../screen.ts";

/** A screen that shows the pupil's progress in one course. */
export abstract class OverviewScreen {
  protected readonly host: Host;
  protected course: Course;

  constructor(host: Host, course = courseOf(host.settings.rules)) {
    this.host = host;
    this.course = course;
  }

  protected get achieved(): Achievements {
    return this.host.pupil.progress.read();
  }

  protected courseChoice(): unknown {
    const { settings, language } = this.host;
    if (isLocked(settings, "rules")) return nothing;
    return choice({
      legend: names[language].settings.rules,
      values: courses(),
      chosen: this.course,
      label: (course) => names[language].rules[course],
      choose: (course) => {
        this.course = course;
        this.host.update();
      },
    });
  }
}

/** Tux, with a speech bubble. */
export function teacher(mood: Mood, speech: unknown, tone = ""): TemplateResult {
  return html`<div class="teacher">${tux(mood)}<p class="message ${tone}"><span>${speech}</span></p></div>`;
}

/** A bar for the eye. The figures always stand beside it. */
export function meter(done: number, total: number): TemplateResult {
  return html`<svg class="meter" aria-hidden="true">
    <rect width="100%" height="100%"></rect><rect width="${(100 * done) / total}%" height="100%"></rect>
  </svg>`;
}
