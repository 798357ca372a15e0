// A game's moves as buttons. Only the current one is a tab stop: the arrow keys do the rest.
import { ref } from "lit/directives/ref.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Move, Side } from "../../engine/index.ts";
import { ICONS, icon } from "../../widgets/icons.ts";

/** A longer game shows only the moves around the current one. */
const MOST_SHOWN = 300;

export interface MoveList {
  label: string;
  /** Entry 0 is the start, and one beyond the moves is an early ending. */
  last: number;
  moves: readonly Move[];
  bottom: Side;
  at: number;
  isKey(number: number): boolean;
  describe(number: number): string;
  go(number: number): void;
}

export function moveList({ label, last, moves, bottom, at, isKey, describe, go }: MoveList): TemplateResult {
  const first = Math.max(0, Math.min(at - MOST_SHOWN / 2, last + 1 - MOST_SHOWN));
  const numbers = Array.from({ length: Math.min(MOST_SHOWN, last + 1) }, (_, index) => first + index);
  const entry = (number: number) => {
    const move = moves[number - 1];
    const isCurrent = number === at;
    const face = move
      ? html`<small aria-hidden="true">${number}</small><b aria-hidden="true">${move.house}</b>`
      : icon(number === 0 ? ICONS.play : ICONS.flag);
    return html`<button type="button" class="move ${move?.side ?? ""} ${isKey(number) ? "key" : ""}"
      data-seat=${move ? (move.side === bottom ? "bottom" : "top") : nothing}
      aria-current=${isCurrent ? "step" : nothing} tabindex=${isCurrent ? 0 : -1} @click=${() => go(number)}
      ${ref(isCurrent ? (element) => element && queueMicrotask(() => reveal(element as HTMLElement)) : undefined)}
    >${face}${isKey(number) ? icon(ICONS.lens) : nothing}<span class="unseen">${describe(number)}</span></button>`;
  };
  return html`<div class="moves" role="group" aria-label=${label}>${numbers.map(entry)}</div>`;
}

/** Scrolls the list alone, where `scrollIntoView` would also move the school's page. */
function reveal(entry: HTMLElement): void {
  const list = entry.parentElement;
  if (!list) return;
  if (list.matches(":focus-within")) entry.focus({ preventScroll: true });
  const [inner, outer] = [entry.getBoundingClientRect(), list.getBoundingClientRect()];
  if (inner.left < outer.left || inner.right > outer.right || inner.top < outer.top || inner.bottom > outer.bottom) {
    list.scrollTo(
      entry.offsetLeft - (outer.width - inner.width) / 2,
      entry.offsetTop - (outer.height - inner.height) / 2,
    );
  }
}
