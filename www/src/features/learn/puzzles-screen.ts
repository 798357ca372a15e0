// The puzzles of the game on the board, by theme and grade.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Rules, Theme } from "../../engine/index.ts";
import { learn } from "../../generated/words.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { GRADES, type PuzzleSet, puzzleSetValue, puzzlesIn, THEMES } from "../../settings/course.ts";
import { type Achievements, countDone } from "../../storage/progress.ts";
import { sheet } from "../../widgets/controls.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import type { Host, Screen } from "../screen.ts";
import { EMBLEMS } from "./emblems.ts";
import { meter, pointedButton, seedRow } from "./parts.ts";
import { idsOf, nextPuzzles } from "./round.ts";

export class PuzzlesScreen implements Screen {
  readonly #host: Host<"match" | "pupil" | "voice">;
  readonly #rules: Rules;

  constructor(host: Host<"match" | "pupil" | "voice">) {
    this.#host = host;
    this.#rules = host.match.state.rules;
  }

  title(): string {
    return learn[this.#host.language].puzzles;
  }

  subtitle(): string {
    const { language } = this.#host;
    const all = puzzlesIn({ rules: this.#rules });
    return `${rulesName(this.#rules, language)} · ${learn[language].ofTotal(countDone(all, this.#achieved), all.length)}`;
  }

  enter(): void {
    this.#host.voice.say(learn[this.#host.language].puzzlesWelcome);
  }

  back(): void {
    this.#host.open("journey");
  }

  render(): TemplateResult {
    const press = () => this.#host.open("puzzles", idsOf(nextPuzzles(this.#rules, this.#achieved)));
    const next = { label: learn[this.#host.language].nextPuzzle, icon: ICONS.play, look: "primary", press } as const;
    return html`${sheet(this.title(), html`<div class="themes">${THEMES.map((theme) => this.#theme(theme))}</div>`)}
      <div class="footer onward"><div class="buttons">${pointedButton(next, "soon")}</div></div>`;
  }

  get #achieved(): Achievements {
    return this.#host.pupil.progress.read();
  }

  #theme(theme: Theme): unknown {
    const name = learn[this.#host.language].themes[theme];
    const sets = GRADES.map((grade) => ({ rules: this.#rules, theme, grade })).filter(
      (set) => puzzlesIn(set).length > 0,
    );
    if (sets.length === 0) return nothing;
    return html`<div class="theme" role="group" aria-label=${name}>
      <h3><span class="medal">${icon(EMBLEMS[theme])}</span>${name}</h3>
      <div class="grades">${sets.map((set) => this.#grade(set))}</div>
    </div>`;
  }

  #grade(set: PuzzleSet & { grade: number }): TemplateResult {
    const words = learn[this.#host.language];
    const puzzles = puzzlesIn(set);
    const solved = countDone(puzzles, this.#achieved);
    const press = () => this.#host.open("puzzles", puzzleSetValue(set));
    return html`<button type="button" class="button grade" data-grade=${set.grade} @click=${press}>
      ${seedRow(set.grade)}
      <span class="label">${words.grades[set.grade - 1]}</span>
      <small>${solved === puzzles.length ? icon(ICONS.check) : nothing}${words.ofTotal(solved, puzzles.length)}</small>
      ${meter(solved, puzzles.length)}
    </button>`;
  }
}
