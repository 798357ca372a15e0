// The score sheet as buttons. Only the current move is a tab stop: the arrow keys do the rest.
import { ref } from "lit/directives/ref.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { ListedMove, Side } from "../../engine/index.ts";
import { otherSide } from "../../settings/lineup.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import type { Row, Variation } from "./score-sheet.ts";

/** A longer game shows only the rows around the current one. */
const MOST_ROWS = 200;
const DEEPEST_INDENT = 4;

export interface MoveList {
  label: string;
  rows: readonly Row[];
  first: Side;
  names: Record<Side, string>;
  current: ListedMove | undefined;
  /** The number that the board shows for its house. */
  number(move: ListedMove): number;
  mark(move: ListedMove): "keyMove" | "mistake" | undefined;
  describe(move: ListedMove): string;
  go(move: ListedMove): void;
}

export function moveList({ label, rows, first, names, current, number, mark, describe, go }: MoveList): TemplateResult {
  const from = Math.max(0, Math.min((current?.row ?? 0) - MOST_ROWS / 2, rows.length - MOST_ROWS));
  const sides = [first, otherSide(first)];
  const entry = (move: ListedMove) => {
    const [isCurrent, kind] = [move === current, mark(move)];
    const taken = move.house && move.taken > 0 ? html`<small>+${move.taken}</small>` : nothing;
    return html`<button type="button" class="move ${move.side} ${kind === "keyMove" ? "key" : ""}" aria-label=${describe(move)}
      aria-current=${isCurrent ? "step" : nothing} tabindex=${isCurrent ? 0 : -1} @click=${() => go(move)}
      ${ref(isCurrent ? revealSoon : undefined)}
    >${move.house ? number(move) : icon(ICONS.flag)}${kind ? html`<i>?</i>` : nothing}${taken}</button>`;
  };
  const remark = ({ comment }: ListedMove) => (comment ? html`<q>${comment}</q>` : nothing);
  const numbered = (move: ListedMove, index: number) => {
    const row = move.startsRow ? `${move.row}.` : index === 0 ? `${move.row}…` : "";
    return html`${row ? html`<span class="row-number">${row}</span>` : nothing}${entry(move)}${remark(move)}`;
  };
  const variation = ({ depth, moves }: Variation) =>
    html`<div class="variation" data-depth=${Math.min(depth, DEEPEST_INDENT)}>${moves.map(numbered)}</div>`;
  const row = ({ number: count, moves, variations }: Row) => html`<div class="sheet-row">
      <span class="row-number">${count}.</span>
      ${sides.map((side) => html`<span>${moves.filter((move) => move.side === side).map(entry)}</span>`)}
    </div>
    ${moves.map(remark)}${variations.map(variation)}`;
  return html`<div class="moves" role="group" aria-label=${label} tabindex=${current ? -1 : 0}
    ${ref(revealOnResize)} ${ref(current ? undefined : revealSoon)}>
    <div class="sheet-row heading" aria-hidden="true">
      <span></span>${sides.map((side) => html`<bdi class=${side}>${names[side]}</bdi>`)}
    </div>
    ${rows.slice(from, from + MOST_ROWS).map(row)}
  </div>`;
}

/** The list shrinks when the graph or Tux's line arrives, or the tablet is turned. */
function revealOnResize(list: Element | undefined): void {
  if (list) new ResizeObserver(() => reveal(list)).observe(list);
}

function revealSoon(element: Element | undefined): void {
  queueMicrotask(() => {
    const list = element?.closest(".moves");
    if (!list || !(element instanceof HTMLElement)) return;
    if (list.matches(":focus-within")) element.focus({ preventScroll: true });
    reveal(list);
  });
}

/** Scrolls the list alone, where `scrollIntoView` would also move the school's page. */
function reveal(list: Element): void {
  const [inner, outer] = [list.querySelector("[aria-current]")?.getBoundingClientRect(), list.getBoundingClientRect()];
  if (!inner) list.scrollTop = 0;
  else if (inner.top < outer.top || inner.bottom > outer.bottom) {
    list.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
  }
}
