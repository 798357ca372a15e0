// What the pupil has achieved, and clearing it for the next one.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Rules, ruleSets } from "../../engine/index.ts";
import { learn, names } from "../../generated/words.ts";
import { courses, lessonsOf, puzzlesIn, type Unit } from "../../settings/course.ts";
import { LEVELS } from "../../settings/table.ts";
import { setBookmark } from "../../storage/bookmark.ts";
import { countDone } from "../../storage/progress.ts";
import { buttonRow, sheet } from "../../widgets/controls.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import { resetGame } from "../game/new-game-screen.ts";
import type { Host, Screen } from "../screen.ts";
import { meter, OverviewScreen, teacher } from "./parts.ts";

export class ProgressScreen extends OverviewScreen implements Screen {
  title(): string {
    return learn[this.host.language].progress;
  }

  render(): TemplateResult {
    const { host } = this;
    const words = learn[host.language];
    const cards = ruleSets().map(({ id }) => this.#card(id));
    const clearing = html`<div class="footer centred">
      ${buttonRow([{ label: words.clearForNext, press: () => host.go(new ClearScreen(host, this)) }])}
    </div>`;
    return html`${sheet(this.title(), html`<div class="shelves">${cards}</div><p class="small-print">${words.fairWin}</p>`)}
      ${clearing}`;
  }

  /** Rules without a course have a card only once a level is beaten, or while they are being played. */
  #card(rules: Rules): unknown {
    const { language, settings } = this.host;
    const words = learn[language];
    const achieved = this.achieved;
    const course = courses().find((each) => each === rules);
    const level = achieved.levels[rules] ?? 0;
    if (!course && level === 0 && rules !== settings.rules) return nothing;
    const row = (emblem: string, name: string, done: number, total: number) => html`<li>
      <span class="medal">${icon(emblem)}</span><span>${name}</span> <b>${words.ofTotal(done, total)}</b>${meter(done, total)}
    </li>`;
    const share = (units: Unit[]) => [countDone(units, achieved), units.length] as const;
    return html`<div class="shelf">
      <h3>${names[language].rules[rules]}</h3>
      <ul class="tallies">
        ${course ? row(ICONS.sprout, words.lessonsName, ...share(lessonsOf(course))) : nothing}
        ${course ? row(ICONS.puzzle, words.puzzles, ...share(puzzlesIn({ rules: course }))) : nothing}
        ${row(ICONS.trophy, words.levelBeaten, level, LEVELS.length)}
      </ul>
    </div>`;
  }
}

/** Asks on a screen of its own, with nothing where the finger just was. */
class ClearScreen implements Screen {
  readonly #host: Host;
  readonly back: () => void;

  constructor(host: Host, origin: Screen) {
    this.#host = host;
    this.back = () => host.go(origin);
  }

  title(): string {
    return learn[this.#host.language].progress;
  }

  render(): TemplateResult {
    const host = this.#host;
    const words = learn[host.language];
    const clear = (): void => {
      host.pupil.progress.clear();
      setBookmark(host.pupil.tab, undefined);
      resetGame(host);
      host.tellScreenReader(words.cleared);
      this.back();
    };
    const buttons = buttonRow([
      { label: words.keep, look: "primary", press: this.back },
      { label: words.clear, icon: ICONS.close, press: clear },
    ]);
    return sheet(
      this.title(),
      html`<div class="question">${teacher("thinking", words.askClear, "even")}${buttons}</div>`,
    );
  }
}
