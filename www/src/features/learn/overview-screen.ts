import { html, nothing, type TemplateResult } from "lit/html.js";
import { names } from "../../generated/words.ts";
import { type Course, courses, MAIN_RULES } from "../../settings/course.ts";
import { isLocked } from "../../settings/locks.ts";
import type { Achievements } from "../../storage/progress.ts";
import { type Button, choice, sheet } from "../../widgets/controls.ts";
import { rulesPicture } from "../game/pictures.ts";
import type { Basics, Choices, Navigation, Notes, Play, Pupils, Screen, Speaking } from "../screen.ts";
import { voiceSwitch } from "../voice/controls.ts";
import { chooseCourse, chosenCourse } from "./chosen-course.ts";
import { pointedButton, teacher } from "./parts.ts";

type Host = Basics & Navigation & Speaking & Notes & Pupils & Choices & Play;

/** A screen that shows the pupil's progress in one course, with Tux and one next step under it. */
export abstract class OverviewScreen implements Screen {
  protected readonly host: Host;

  constructor(host: Host) {
    this.host = host;
  }

  abstract title(): string;
  protected abstract content(): unknown;
  protected abstract greeting(): string;
  protected abstract onward(): Button;

  enter(): void {
    this.host.say(this.greeting());
  }

  render(): TemplateResult {
    const { host } = this;
    const greeting = this.greeting();
    return html`${sheet(this.title(), html`<div class="overview">${this.#courseChoice()}${this.content()}</div>`)}
      <div class="footer onward">
        ${teacher(host, "idle", greeting)}
        <div class="buttons">${voiceSwitch(host, greeting)}${pointedButton({ ...this.onward(), look: "primary" }, "soon")}</div>
      </div>`;
  }

  protected get course(): Course {
    return chosenCourse(this.host);
  }

  protected get achieved(): Achievements {
    return this.host.pupil.progress.read();
  }

  #courseChoice(): unknown {
    const { host, course } = this;
    const { settings, language } = host;
    if (isLocked(settings, "rules")) return nothing;
    return choice<Course>({
      legend: names[language].settings.rules,
      values: courses().filter((each) => settings.menu !== "small" || each === course || MAIN_RULES.includes(each)),
      chosen: course,
      label: (each) => names[language].rules[each],
      picture: rulesPicture,
      choose: (each) => chooseCourse(host, each),
    });
  }
}
