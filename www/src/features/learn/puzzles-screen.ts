// The puzzles by theme and grade, and a round of them.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Theme } from "../../engine/index.ts";
import { learn, names } from "../../generated/words.ts";
import {
  assignedPuzzles,
  courses,
  GRADES,
  type PuzzleSet,
  puzzleSetValue,
  puzzlesIn,
  THEMES,
} from "../../settings/course.ts";
import { countDone } from "../../storage/progress.ts";
import { ART, art } from "../../widgets/art.ts";
import type { Button } from "../../widgets/controls.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import type { Basics, Board, Choices, Navigation, Notes, Play, Pupils, Screen, Speaking } from "../screen.ts";
import { followCourse } from "./chosen-course.ts";
import { EMBLEMS } from "./emblems.ts";
import { celebrate, type Finish, FinishScreen } from "./finish-screen.ts";
import { OverviewScreen } from "./overview-screen.ts";
import { meter, seedRow } from "./parts.ts";
import { PracticeScreen } from "./practice-screen.ts";
import { idsOf, listed, nextPuzzles, Round } from "./round.ts";

type Host = Basics & Navigation & Speaking & Notes & Pupils & Choices & Board & Play;

/** `detail` is a `puzzles` value or a list of ids, and then after a slash the ids that are left. Without it, the overview. */
export function puzzlesScreen(host: Host, detail = ""): Screen {
  const [source = "", left] = detail.split("/");
  const all = courses().flatMap((rules) => puzzlesIn({ rules }));
  const puzzles = [...assignedPuzzles(source), ...listed(all, source)];
  const course = puzzles[0]?.rules;
  if (!course) return new PuzzlesScreen(host);
  const back = () => host.open("puzzles");
  const describe = (): Finish => {
    const words = learn[host.language];
    const done = countDone(puzzles, host.pupil.progress.read());
    return {
      units: puzzles,
      headline: done === puzzles.length ? words.setDone : words.notFinished,
      detail: done === puzzles.length ? words.puzzlesSolved(done) : words.doneSoFar(done, puzzles.length),
      buttons: [
        { label: words.morePuzzles, icon: ICONS.puzzle, press: back },
        { label: words.progress, picture: art(ART.progress), press: () => host.open("progress") },
      ],
    };
  };
  return new PracticeScreen(host, new Round(puzzles, host.pupil.progress.read(), left ?? source), {
    back,
    finish: () => celebrate(host, new FinishScreen(host, describe, back, { name: "puzzles" })),
    route: (ids) => ({ name: "puzzles", detail: ids ? `${source}/${ids}` : undefined }),
    followGame: () => followCourse(host, course),
  });
}

class PuzzlesScreen extends OverviewScreen {
  title(): string {
    return learn[this.host.language].puzzles;
  }

  subtitle(): string {
    const { language } = this.host;
    const all = puzzlesIn({ rules: this.course });
    return `${names[language].rules[this.course]} · ${learn[language].ofTotal(countDone(all, this.achieved), all.length)}`;
  }

  protected content(): unknown {
    return html`<div class="shelves">${THEMES.map((theme) => this.#theme(theme))}</div>`;
  }

  protected greeting(): string {
    return learn[this.host.language].puzzlesWelcome;
  }

  protected onward(): Button {
    const press = () => this.host.open("puzzles", idsOf(nextPuzzles(this.course, this.achieved)));
    return { label: learn[this.host.language].nextPuzzle, icon: ICONS.play, press };
  }

  #theme(theme: Theme): unknown {
    const name = learn[this.host.language].themes[theme];
    const sets = GRADES.map((grade) => ({ rules: this.course, theme, grade })).filter(
      (set) => puzzlesIn(set).length > 0,
    );
    if (sets.length === 0) return nothing;
    return html`<div class="shelf" role="group" aria-label=${name}>
      <h3><span class="medal">${icon(EMBLEMS[theme])}</span>${name}</h3>
      <div class="grades">${sets.map((set) => this.#grade(set))}</div>
    </div>`;
  }

  #grade(set: PuzzleSet & { grade: number }): TemplateResult {
    const words = learn[this.host.language];
    const puzzles = puzzlesIn(set);
    const solved = countDone(puzzles, this.achieved);
    const press = () => this.host.open("puzzles", puzzleSetValue(set));
    return html`<button type="button" class="button grade" data-grade=${set.grade} @click=${press}>
      ${seedRow(set.grade)}
      <span class="label">${words.grades[set.grade - 1]}</span>
      <small>${solved === puzzles.length ? icon(ICONS.check) : nothing}${words.ofTotal(solved, puzzles.length)}</small>
      ${meter(solved, puzzles.length)}
    </button>`;
  }
}
