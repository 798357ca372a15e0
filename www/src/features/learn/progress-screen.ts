// What the pupil has achieved in a course, and the way on.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { learn, names } from "../../generated/words.ts";
import { lessonsOf, puzzlesIn } from "../../settings/course.ts";
import { LEVELS } from "../../settings/table.ts";
import { clearBookmarks } from "../../storage/bookmark.ts";
import { countDone } from "../../storage/progress.ts";
import { GUEST } from "../../storage/pupil.ts";
import { ART, art } from "../../widgets/art.ts";
import { type Button, buttonRow, framed } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { type Question, QuestionScreen } from "../question-screen.ts";
import { OverviewScreen } from "./overview-screen.ts";
import { meter, star } from "./parts.ts";
import { countStars, nextStop, onwardTo, pathOf, trail } from "./path.ts";
import { plant } from "./plant.ts";

export class ProgressScreen extends OverviewScreen {
  title(): string {
    return learn[this.host.language].progress;
  }

  subtitle(): string {
    return names[this.host.language].rules[this.course];
  }

  protected content(): unknown {
    const { host, course, achieved } = this;
    const words = learn[host.language];
    const path = pathOf(host, course);
    const [lessons, puzzles] = [lessonsOf(course), puzzlesIn({ rules: course })];
    const stars = countStars([...lessons, ...puzzles], achieved);
    const tally = (picture: TemplateResult, name: string, done: number, total: number) => html`<li class="tally">
      ${framed(picture)}<span>${name}</span> <b>${words.ofTotal(done, total)}</b>${meter(done, total)}
    </li>`;
    // A named pupil's work is deleted with the pupil, from the list of pupils.
    const clear = { label: words.clearProgress, icon: ICONS.bin, press: () => this.#askToClear() };
    return html`<div class="journey">
      <div class="garden">
        ${plant(path)}
        <ul class="tallies">
          <li class="star-count">${framed(star())}<span role="img" aria-label=${words.firstTries(stars)}>${stars}</span></li>
          ${tally(art(ART.learn), words.lessonsName, countDone(lessons, achieved), lessons.length)}
          ${tally(art(ART.puzzles), words.puzzles, countDone(puzzles, achieved), puzzles.length)}
          ${tally(art(ART.progress), words.levelBeaten, achieved.levels[course] ?? 0, LEVELS.length)}
        </ul>
      </div>
      ${trail(host, path, nextStop(path))}
    </div>
    <p class="small-print">${words.starsMean} ${words.fairWin}</p>
    ${host.pupil.id === GUEST.id ? buttonRow([clear]) : nothing}`;
  }

  protected greeting(): string {
    const words = learn[this.host.language];
    return pathOf(this.host, this.course).some(({ isDone }) => isDone) ? words.growing : words.sown;
  }

  protected onward(): Button {
    return onwardTo(this.host, nextStop(pathOf(this.host, this.course)));
  }

  #askToClear(): void {
    const { host } = this;
    const question: Question = (language) => {
      const { progress: title, askClear: text, clear: yes, keep: no } = learn[language];
      return { title, text, yes, no };
    };
    const no = () => host.go(this);
    const yes = (): void => {
      host.pupil.progress.clear();
      clearBookmarks(host.pupil.store);
      host.current.start();
      host.tellScreenReader(learn[host.language].cleared);
      no();
    };
    host.go(new QuestionScreen(host, question, { yes, no }, ICONS.bin));
  }
}
