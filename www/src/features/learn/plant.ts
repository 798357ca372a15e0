// A sunflower that grows from a seed: a leaf for each of a path's first stops, and then a petal for each of the rest.
import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import type { Stop } from "./path.ts";

const LEAVES = 8;
const SOIL = 128;
const HEART = 38;

/** What has yet to grow is drawn faintly, as a promise. */
export function plant(path: readonly Stop[]): TemplateResult {
  const grown = path.filter(({ isDone }) => isDone).length;
  const petals = path.length - LEAVES;
  const heightOf = (leaf: number) => SOIL - 19 - 5.8 * leaf;
  const leaf = (nth: number) => svg`<path class="leaf" d="M0 0c5-13 19-15 30-11C25 1 12 6 0 0q12-3 19-7"
    transform="translate(50 ${heightOf(nth)}) scale(${(nth % 2 ? -1 : 1) * (1.1 - nth / 22)} ${1.1 - nth / 22})"/>`;
  const petal = (nth: number) => svg`<path class="petal" d="M50 27q-9-13 0-24 9 11 0 24"
    transform="rotate(${(360 * nth) / petals} 50 ${HEART})"/>`;
  const drawn = (count: number) => svg`
    <path class="stem" d="M50 ${SOIL}V${count >= LEAVES ? HEART : count ? heightOf(count - 1) - 2 : SOIL}"/>
    ${Array.from({ length: count }, (_, nth) => (nth < LEAVES ? leaf(nth) : petal(nth - LEAVES)))}
    ${count >= LEAVES ? svg`<circle class="heart" cx="50" cy=${HEART} r="14"/><path fill="none" d="M45 34v2M55 34v2M44 41q6 6 12 0"/>` : nothing}`;
  return html`<svg class="plant" viewBox="0 0 100 156" aria-hidden="true" data-grown=${grown}>
    <g class="promise">${drawn(path.length)}</g>${drawn(grown)}
    <path class="heart" d="M41 ${SOIL}c-2-9 4-14 9-17 5 3 11 8 9 17M50 ${SOIL}v-11"/>
    <path class="pot" d="M30 137h40l-5 17H35ZM26 ${SOIL}h48v9H26Z"/>
  </svg>`;
}
