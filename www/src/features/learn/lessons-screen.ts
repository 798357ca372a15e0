// The map of lessons.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { LessonEntry } from "../../engine/index.ts";
import { learn, lessons as lessonWords, names } from "../../generated/words.ts";
import { lessonsOf } from "../../settings/course.ts";
import { countDone, isDone } from "../../storage/progress.ts";
import { type Button, buttonRow, sheet } from "../../widgets/controls.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import type { Screen } from "../screen.ts";
import { lessonEmblem } from "./emblems.ts";
import { celebrate, type Finish, FinishScreen } from "./finish-screen.ts";
import { OverviewScreen, teacher } from "./parts.ts";
import { PracticeScreen } from "./practice-screen.ts";
import { PuzzlesScreen } from "./puzzles-screen.ts";

export class LessonsScreen extends OverviewScreen implements Screen {
  title(): string {
    return learn[this.host.language].learn;
  }

  subtitle(): string {
    const { language } = this.host;
    const lessons = lessonsOf(this.course);
    const done = learn[language].ofTotal(countDone(lessons, this.achieved), lessons.length);
    return `${names[language].rules[this.course]} · ${done}`;
  }

  render(): TemplateResult {
    const words = learn[this.host.language];
    const lessons = lessonsOf(this.course);
    const achieved = this.achieved;
    const next = lessons.find((lesson) => !isDone(lesson, achieved));
    const stop = (lesson: LessonEntry) => html`<li>
      <button type="button" class="stop" ?data-done=${isDone(lesson, achieved)}
        aria-current=${lesson === next ? "step" : nothing} @click=${() => this.#start(lesson)}>
        <span class="medal">${icon(lessonEmblem(lesson.id))}</span>
        ${this.#titleOf(lesson)}
        ${isDone(lesson, achieved) ? html`<span class="tick" role="img" aria-label=${words.done}>${icon(ICONS.check)}</span>` : nothing}
      </button>
    </li>`;
    const greeting = next === lessons[0] ? words.welcome : next ? words.carryOn : words.allLearned;
    return html`${sheet(this.title(), html`<div class="overview">${this.courseChoice()}<ol class="trail">${lessons.map(stop)}</ol></div>`)}
      <div class="footer">
        ${teacher(next ? "idle" : "happy", greeting)}
        ${buttonRow([{ ...this.#onward(next), look: "primary" }])}
      </div>`;
  }

  #titleOf({ id }: LessonEntry): string {
    return lessonWords[this.host.language][id]?.title ?? id;
  }

  /** The next lesson or, after the last, the puzzles. */
  #onward(next: LessonEntry | undefined): Button {
    const { host, course } = this;
    const words = learn[host.language];
    if (!next)
      return { label: words.puzzles, icon: ICONS.puzzle, press: () => host.go(new PuzzlesScreen(host, course)) };
    return { label: words.lesson(this.#titleOf(next)), icon: ICONS.play, press: () => this.#start(next) };
  }

  #start(lesson: LessonEntry): void {
    const { host } = this;
    const back = () => host.go(this);
    const finish = () => celebrate(host, new FinishScreen(host, () => this.#finish(lesson), back));
    host.go(new PracticeScreen(host, [lesson], { back, finish }));
  }

  #finish(lesson: LessonEntry): Finish {
    const words = learn[this.host.language];
    const lessons = lessonsOf(this.course);
    const achieved = this.achieved;
    const later = lessons.slice(lessons.findIndex(({ id }) => id === lesson.id) + 1);
    const next = [...later, ...lessons].find((each) => !isDone(each, achieved));
    return {
      emblem: lessonEmblem(lesson.id),
      headline: words.lessonDone,
      detail: next ? words.lessonsDone(countDone(lessons, achieved), lessons.length) : words.allLearned,
      buttons: [this.#onward(next), { label: words.allLessons, press: () => this.host.go(this) }],
    };
  }
}
