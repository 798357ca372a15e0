// The puzzles, by theme and grade.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Theme } from "../../engine/index.ts";
import { learn, names } from "../../generated/words.ts";
import { GRADES, type PuzzleSet, puzzlesIn, THEMES } from "../../settings/course.ts";
import { countDone } from "../../storage/progress.ts";
import { buttonRow, sheet } from "../../widgets/controls.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import type { Screen } from "../screen.ts";
import { THEME_EMBLEMS } from "./emblems.ts";
import { celebrate, type Finish, FinishScreen } from "./finish-screen.ts";
import { meter, OverviewScreen } from "./parts.ts";
import { PracticeScreen } from "./practice-screen.ts";

export class PuzzlesScreen extends OverviewScreen implements Screen {
  title(): string {
    return learn[this.host.language].puzzles;
  }

  subtitle(): string {
    const { language } = this.host;
    const all = puzzlesIn({ rules: this.course });
    return `${names[language].rules[this.course]} · ${learn[language].ofTotal(countDone(all, this.achieved), all.length)}`;
  }

  render(): TemplateResult {
    const words = learn[this.host.language];
    const themes = THEMES.map((theme) => this.#theme(theme));
    const press = () => this.#start({ rules: this.course });
    return html`${sheet(this.title(), html`<div class="overview">${this.courseChoice()}<div class="shelves">${themes}</div></div>`)}
      <div class="footer centred">${buttonRow([{ label: words.nextPuzzle, icon: ICONS.play, look: "primary", press }])}</div>`;
  }

  #theme(theme: Theme): unknown {
    const name = learn[this.host.language].themes[theme];
    const sets = GRADES.map((grade) => ({ rules: this.course, theme, grade })).filter(
      (set) => puzzlesIn(set).length > 0,
    );
    if (sets.length === 0) return nothing;
    return html`<div class="shelf" role="group" aria-label=${name}>
      <h3>${icon(THEME_EMBLEMS[theme])}${name}</h3>
      <div class="grades">${sets.map((set) => this.#grade(set))}</div>
    </div>`;
  }

  #grade(set: PuzzleSet & { grade: number }): TemplateResult {
    const words = learn[this.host.language];
    const puzzles = puzzlesIn(set);
    const solved = countDone(puzzles, this.achieved);
    return html`<button type="button" class="button grade" @click=${() => this.#start(set)}>
      <span>${words.grades[set.grade - 1]}</span>
      <small>${solved === puzzles.length ? icon(ICONS.check) : nothing}${words.ofTotal(solved, puzzles.length)}</small>
      ${meter(solved, puzzles.length)}
    </button>`;
  }

  #start(set: PuzzleSet): void {
    const { host } = this;
    const puzzles = puzzlesIn(set);
    const back = () => host.go(this);
    const describe = (): Finish => ({
      emblem: set.theme ? THEME_EMBLEMS[set.theme] : ICONS.trophy,
      headline: learn[host.language].setDone,
      detail: learn[host.language].puzzlesSolved(puzzles.length),
      buttons: [{ label: learn[host.language].morePuzzles, icon: ICONS.puzzle, press: back }],
    });
    const finish = () => celebrate(host, new FinishScreen(host, describe, back));
    host.go(new PracticeScreen(host, puzzles, { back, finish }));
  }
}
