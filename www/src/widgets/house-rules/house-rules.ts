// "How do you play?": a question at a time, answered by choosing between small boards that play each answer out.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { Figure } from "../../board/figure.ts";
import type { Mark } from "../../board/marks.ts";
import { pitOf } from "../../board/pits.ts";
import {
  type AskedRule,
  type HouseRule,
  type Rules,
  ruleQuestions,
  ruleSet,
  type ShownAnswer,
} from "../../engine/index.ts";
import { board, houseRules } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { button } from "../controls.ts";
import { ICONS } from "../icons.ts";
import { SAO_PAULO } from "./sao-paulo.ts";

/** Time to see a board before its seeds move. */
const PAUSE_MILLIS = 900;
const IN_VIEW = 0.9;

type Example = Omit<ShownAnswer, "rules">;

export interface HouseRulesProps {
  rules: Rules;
  language: Language;
  change(rules: Rules): void;
}

/** It is folded until it is opened, and asks the questions of the family that `rules` belongs to. */
export class HouseRules {
  readonly #redraw: () => void;
  readonly #figures: Figure[] = [];
  #isOpen = false;
  #index = 0;
  #examples: readonly Example[] = [];
  #language: Language = "en";
  /** A board plays when it comes into view, since a phone has room for only two. */
  readonly #watcher = new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRatio } of entries)
        if (intersectionRatio > IN_VIEW) this.#play(this.#figures.findIndex(({ element }) => element === target));
    },
    { threshold: IN_VIEW },
  );
  readonly #pauses: ReturnType<typeof setTimeout>[] = [];

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  render(props: HouseRulesProps): TemplateResult {
    const toggle = ({ target }: Event): void => {
      this.#isOpen = (target as HTMLDetailsElement).open;
      this.#redraw();
    };
    return html`<details class="house-rules" ?open=${this.#isOpen} @toggle=${toggle}>
      <summary>${houseRules[props.language].title}</summary>
      ${this.#isOpen ? html`${this.#question(props)}${this.#verdict(props)}` : nothing}
    </details>`;
  }

  #question({ rules, language, change }: HouseRulesProps): TemplateResult {
    const words = houseRules[language];
    const questions = ruleQuestions(rules);
    const { question, answers } = questions[this.#index] as AskedRule;
    const examples = answers.map(({ rules: _, ...example }) => example);
    const isNew = JSON.stringify(examples) !== JSON.stringify(this.#examples) || language !== this.#language;
    [this.#examples, this.#language] = [examples, language];
    if (isNew) this.#restart();

    const choose = (chosen: Rules, nth: number): void => {
      this.#play(nth);
      change(chosen);
    };
    const given = ruleSet(rules).answers[question];
    const option = (example: ShownAnswer, nth: number) => html`<label class="option">
      <input type="radio" name="house-rule" .checked=${live(example.answer === given)} @change=${() => choose(example.rules, nth)} />
      <span>
        <span class="small-board" aria-hidden="true">${this.#figure(nth).element}</span>
        <span class="label">${words.answers[`${question}-${example.answer}` as HouseRule]}
          <small>${resultOf(example, language)}</small></span>
      </span>
    </label>`;
    const turn = (by: number, label: string, icon: string) => {
      const press = (): void => {
        this.#index += by;
        this.#redraw();
      };
      return button({ label, icon, look: "icon", disabled: !questions[this.#index + by], press });
    };
    return html`<div class="house-rules-bar" data-repeats>
        ${turn(-1, words.earlier, ICONS.back)}
        <b aria-live="polite">${words.question(this.#index + 1, questions.length)}</b>
        ${turn(1, words.later, ICONS.next)}
        ${button({ label: words.again, icon: ICONS.cycle, look: "icon", press: () => this.#restart() })}
      </div>
      <form @submit=${(event: Event) => event.preventDefault()}><fieldset class="choice">
        <legend>${words.questions[question]} <small>${words.intro}</small></legend>
        <div class="options" data-pictured>${answers.map(option)}</div>
      </fieldset></form>`;
  }

  #verdict({ rules, language, change }: HouseRulesProps): TemplateResult {
    const words = houseRules[language];
    const { id, sameAs } = ruleSet(rules);
    const own = id === SAO_PAULO.rules ? words.isSaoPaulo : words.isOwn;
    const offer = sameAs &&
      sameAs !== id && {
        label: words.useNamed(rulesName(sameAs, language), ruleSet(sameAs).usualSeeds),
        press: () => change(sameAs),
      };
    return html`<p class="house-rules-name" role="status">${sameAs ? words.isNamed(rulesName(sameAs, language)) : own}</p>
      ${offer ? button(offer) : nothing}`;
  }

  #figure(nth: number): Figure {
    this.#figures[nth] ??= new Figure();
    return this.#figures[nth];
  }

  #restart(): void {
    this.#watcher.disconnect();
    for (const nth of this.#examples.keys()) {
      this.#setUp(nth);
      this.#watcher.observe(this.#figure(nth).element);
    }
  }

  #play(nth: number): void {
    const example = this.#examples[nth];
    this.#setUp(nth);
    if (!example || example.isRefused) return;
    this.#pauses[nth] = setTimeout(() => {
      this.#figure(nth).show({ pits: example.after, marks: marksOf(example), language: this.#language });
      void this.#figure(nth).animate(example.before, example.steps, { speed: "slow" });
    }, PAUSE_MILLIS);
  }

  #setUp(nth: number): void {
    const example = this.#examples[nth];
    clearTimeout(this.#pauses[nth]);
    this.#figure(nth).skip();
    if (example) this.#figure(nth).show({ pits: example.before, marks: marksOf(example), language: this.#language });
  }
}

const marksOf = ({ house, isRefused }: Example): Mark[] => [
  { pit: pitOf("south", house), kind: isRefused ? "wrong" : "selected" },
];

function resultOf({ isRefused, taken, outcome }: Example, language: Language): string {
  const words = houseRules[language];
  const parts = [
    isRefused && words.refused,
    taken > 0 && words.took(board[language].seeds(taken)),
    outcome && words.over(outcome.south, outcome.north),
  ];
  return parts.filter(Boolean).join(" ") || words.goesOn;
}
