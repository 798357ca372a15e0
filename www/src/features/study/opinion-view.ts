// Tux's opinion as it is shown: a worth on each house, his best line, and the book's moves.
import { html, nothing } from "lit/html.js";
import { pitOf } from "../../board/pits.ts";
import type { Worth } from "../../board/props.ts";
import { type Side, withLine } from "../../engine/index.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import type { StudyController } from "./controller.ts";
import { sentences, sowing } from "./remark.ts";

const LONGEST_LINE = 8;

function signed(margin: number, { host }: StudyController): string {
  const figure = Math.abs(margin).toLocaleString(host.language, {
    maximumFractionDigits: Math.abs(margin) < 10 ? 1 : 0,
  });
  return figure === "0" ? figure : `${margin > 0 ? "+" : "−"}${figure}`;
}

/** Where only the result is proved, the tick goes with that word, and not with a figure that is a guess. */
export function worths(study: StudyController): Worth[] {
  const { opinion, state, words } = study;
  return opinion.values.map((value, index) => {
    const { house, margin, proved, result } = value;
    return {
      pit: pitOf(state.turn, house),
      text: result && !proved ? words.results[result] : signed(margin, study),
      label: words.worth({ ...value, house: study.number(state.turn, house), margin: Math.round(margin) }),
      isProved: proved || result !== undefined,
      isBest: index === 0 || (proved && margin === opinion.values[0]?.margin),
    };
  });
}

/** Pressing a move plays the line up to it. */
export function lines(study: StudyController): unknown {
  const { opinion, state, words } = study;
  if (!study.showsTux || state.outcome) return nothing;
  const move = (side: Side, before: number[], house: number, worth?: string) =>
    html`<button type="button" class="move ${side}" aria-label=${sentences(words.whatIf, sowing(study, side, house), worth)}
      @click=${() => study.tryMoves([...before, house])}
    ><b>${study.number(side, house)}</b>${worth ? html`<small>${worth}</small>` : nothing}</button>`;
  const best = withLine(study.line, (game) =>
    // His line does not know that a third occurrence ends the game.
    opinion.values[0]?.line.slice(0, LONGEST_LINE).map((house, index, houses) => {
      const { turn, legal } = game.state();
      return legal.includes(house) && game.play(house) ? move(turn, houses.slice(0, index), house) : nothing;
    }),
  );
  const book = opinion.book.map(({ house, margin }) => move(state.turn, [], house, signed(margin, study)));
  return html`<div class="opinion" role="group" aria-label=${words.bestLine} aria-busy=${opinion.isThinking}>
      <span>${icon(ICONS.bulb)}${words.bestLine}</span>${best}
    </div>
    ${book.length > 0 ? html`<div class="opinion book" role="group" aria-label=${words.book}><span>${icon(ICONS.book)}${words.book}</span>${book}</div>` : nothing}`;
}
