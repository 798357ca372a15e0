// The two harvests side by side in rows of five, so that a child can see who has more, and count by how many.
import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import type { Side } from "../../engine/index.ts";

export interface Heap {
  side: Side;
  name: string;
  seeds: number;
}

const ROW = 5;
/** The room for one seed, and the gap that sets each ten apart. */
const [WIDE, HIGH, GAP] = [12, 10.5, 3];
const FEWEST_ROWS = 5;
/** However many there are, counting them out takes this long. */
const COUNTING_SECONDS = 1.6;

const heightOf = (row: number): number => row * HIGH + Math.floor(row / 2) * GAP;

/** A property, since a school's content security policy may forbid a `style` attribute. */
const dueAt = (nth: number, most: number): string =>
  `animation-delay: ${((COUNTING_SECONDS * nth) / most).toFixed(2)}s`;

function tower({ seeds }: Heap, fewest: number, most: number, isLeft: boolean): TemplateResult {
  const top = heightOf(Math.max(FEWEST_ROWS, Math.ceil(most / ROW)) - 1) + HIGH;
  const y = (nth: number) => -heightOf(Math.floor(nth / ROW)) - HIGH / 2;
  const seed = (_: unknown, nth: number) =>
    svg`<g transform="translate(${((nth % ROW) - 2) * WIDE} ${y(nth)}) rotate(${((nth * 37) % 50) - 25})">
      <ellipse class="counted" ?data-extra=${nth >= fewest} rx="5.3" ry="4.2" .style=${dueAt(nth, most)}/></g>`;
  const ten = (_: unknown, nth: number) =>
    svg`<text class="counted" x=${isLeft ? -39 : 39} y=${y(10 * nth + 9) + 2.5} .style=${dueAt(10 * nth + 9, most)}>${10 * nth + 10}</text>`;
  return html`<svg viewBox="${isLeft ? -46 : -34} ${-top - 1} 80 ${top + 5}" preserveAspectRatio="xMidYMax">
    <rect x="-33" y="0.5" width="66" height="3.5" rx="1.75"/>
    ${Array.from({ length: seeds }, seed)}${Array.from({ length: Math.floor(seeds / 10) }, ten)}
  </svg>`;
}

/** The seeds that one has beyond the other's are golden. It is for the eye: the result's words give the same figures. */
export function heaps(both: readonly [Heap, Heap]): TemplateResult {
  const [left, right] = both;
  const [fewest, most] = [Math.min(left.seeds, right.seeds), Math.max(left.seeds, right.seeds)];
  const sign = left.seeds === right.seeds ? "=" : left.seeds > right.seeds ? ">" : "<";
  const heap = (each: Heap) => html`<div class="heap" data-side=${each.side}>
    ${tower(each, fewest, most, each === left)}
    <b class="counted" .style=${dueAt(each.seeds, most || 1)}>${each.seeds}</b><bdi>${each.name}</bdi>
  </div>`;
  const difference = html`<p class="difference counted" .style=${dueAt(1, 1)}>${most} − ${fewest} = <b>${most - fewest}</b></p>`;
  return html`<div class="heaps" aria-hidden="true">
    ${heap(left)}<b class="sign counted" .style=${dueAt(1, 1)}>${sign}</b>${heap(right)}${most > fewest ? difference : nothing}
  </div>`;
}
