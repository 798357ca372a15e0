// Draws a face. The guest's is here, so that the first screen can do without the animals.
import { html, svg, type TemplateResult } from "lit/html.js";
import { disc } from "../../widgets/art.ts";

export const [INK, CREAM] = ["#33190a", "#fff1d6"];

/** A fill and a path on a 48 by 48 grid. A path marked `true` is drawn on both sides of the face. */
export type Layer = readonly [fill: string, path: string, isPaired?: true];

const GUEST: readonly Layer[] = [
  ["#e4d8c2", "M8 44c0-20 32-20 32 0z"],
  [CREAM, disc(24, 19, 12)],
  [INK, disc(19.5, 17.5, 1.1), true],
  ["none", "M19 23q5 5 10 0"],
];

/** Fills its parent's width. */
export function portrait(layers = GUEST, behind?: Layer): TemplateResult {
  const draw = ([fill, path, isPaired]: Layer) =>
    svg`<path d=${path} fill=${fill}/>${isPaired && svg`<path d=${path} fill=${fill} transform="matrix(-1 0 0 1 48 0)"/>`}`;
  return html`<svg class="art" viewBox=${behind ? "-8 -8 64 64" : "0 0 48 48"} aria-hidden="true" stroke=${INK} stroke-width="1.3"
    stroke-linecap="round" stroke-linejoin="round">${[...(behind ? [behind] : []), ...layers].map(draw)}</svg>`;
}
