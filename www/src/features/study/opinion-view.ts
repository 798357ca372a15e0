// Tux's opinion as it is shown: a worth on each house, his best line, and the book's moves.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Numbering, pitOf, shownNumber } from "../../board/pits.ts";
import type { Worth } from "../../board/props.ts";
import { type HouseValue, type Line, type Side, withLine } from "../../engine/index.ts";
import { review } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import type { Opinion } from "./opinion.ts";

const LONGEST_LINE = 8;

export interface Display {
  language: Language;
  numbers: Numbering;
}

function signed(margin: number, language: Language): string {
  const digits = Math.abs(margin) < 10 ? 1 : 0;
  const figure = Math.abs(margin).toLocaleString(language, { maximumFractionDigits: digits });
  return figure === "0" ? figure : `${margin > 0 ? "+" : "−"}${figure}`;
}

/** Where only the result is proved, the tick goes with that word, and not with a figure that is a guess. */
export function worths(values: readonly HouseValue[], turn: Side, { language, numbers }: Display): Worth[] {
  const words = review[language];
  return values.map((value, index) => {
    const pit = pitOf(turn, value.house);
    const { margin, proved, result } = value;
    return {
      pit,
      text: result && !proved ? words.results[result] : signed(margin, language),
      label: words.worth({ ...value, house: shownNumber(pit, numbers), margin: Math.round(margin) }),
      isProved: proved || result !== undefined,
      isBest: index === 0 || (proved && margin === values[0]?.margin),
    };
  });
}

/** Pressing a move plays the line up to it. */
export function lines(
  opinion: Opinion,
  from: Line,
  display: Display,
  play: (houses: number[]) => void,
): TemplateResult {
  const { language, numbers } = display;
  const words = review[language];
  const best = opinion.values[0]?.line.slice(0, LONGEST_LINE) ?? [];
  const [turn, movers] = withLine(from, (game) => [
    game.state().turn,
    // His line does not know that a third occurrence ends the game.
    best.flatMap((house) => {
      const { turn: side, legal } = game.state();
      return legal.includes(house) && game.play(house) ? [side] : [];
    }),
  ]);
  const move = (side: Side, houses: number[], note?: string) => {
    const number = shownNumber(pitOf(side, houses[houses.length - 1] ?? 1), numbers);
    return html`<button type="button" class="move ${side}" @click=${() => play(houses)}
      >${number}${note ? html` <small>${note}</small>` : nothing}</button>`;
  };
  const book = opinion.book.map(({ house, margin }) => move(turn, [house], signed(margin, language)));
  return html`<div class="opinion" role="group" aria-label=${words.bestLine} aria-busy=${opinion.isThinking}>
      <span>${icon(ICONS.bulb)}${words.bestLine}</span>${movers.map((side, index) => move(side, best.slice(0, index + 1)))}
    </div>
    ${book.length > 0 ? html`<div class="opinion book" role="group" aria-label=${words.book}><span>${icon(ICONS.book)}${words.book}</span>${book}</div>` : nothing}`;
}
