// A sunflower that grows from a seed: a leaf for each of a path's first stops, and then a petal for each of the rest.
// Each game won adds a daisy at its foot.
import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import type { Rules } from "../../engine/index.ts";
import type { Progress } from "../../storage/progress.ts";
import { earnedSeeds } from "../preferences/earned-seeds.ts";
import { pathOf } from "./path.ts";

export interface Growth {
  /** The stops done, of `stops`. */
  grown: number;
  stops: number;
  daisies: number;
  /** How many kinds of seed the pupil has earned. */
  seedKinds: number;
}

export function growthOf(rules: Rules, progress: Progress, achieved = progress.read()): Growth {
  const path = pathOf(rules, achieved);
  return {
    grown: path.filter(({ isDone }) => isDone).length,
    stops: path.length,
    seedKinds: earnedSeeds(achieved).length,
    daisies: progress.wins(rules).length,
  };
}

const MOST_LEAVES = 8;
const SOIL = 122;
const HEART = 36;
/** Where the daisies stand and how tall, in the order in which they come up. */
const BEDS = [20, 100, 9, 111, 29, 91, 15, 105, 5, 115, 25, 95].map((x, nth) => ({
  x,
  height: [30, 26, 20, 34, 16, 14, 42, 46, 32, 18, 52, 57][nth] as number,
}));
const [STEM, LEAF, PETAL, SEED, POT] = ["#3f7f45", "#6bb06e", "#ffd84a", "#d08c44", "#e2603a"];
const DAISY_COLOURS = ["#fffdf7", "#f2765a", "#8dbcf5"];

/** What has yet to grow is drawn faintly, as a promise. What has grown since `before` springs up once. */
export function plant(now: Growth, before: Growth = now): TemplateResult {
  const { grown, stops, daisies } = now;
  const leaves = Math.min(MOST_LEAVES, Math.floor(stops / 3));
  const heightOf = (leaf: number) => SOIL - 17 - (41 * leaf) / (leaves - 1);
  const sprung = (isNew: boolean, shape: unknown) => svg`<g class=${isNew ? "sprung" : nothing}>${shape}</g>`;
  const leaf = (nth: number, isNew: boolean) => {
    const size = 1.15 - (0.35 * nth) / leaves;
    return svg`<g transform="translate(60 ${heightOf(nth)}) scale(${nth % 2 ? -size : size} ${size})">
      ${sprung(isNew, svg`<path fill=${LEAF} d="M0 0c5-13 19-15 30-11C25 1 12 6 0 0q12-3 19-7"/>`)}</g>`;
  };
  const petal = (nth: number, isNew: boolean) =>
    svg`<g transform="translate(60 ${HEART}) rotate(${(360 * nth) / (stops - leaves)})">
      ${sprung(isNew, svg`<path fill=${PETAL} d="M0-11q-10-12 0-24 10 12 0 24"/>`)}</g>`;
  const sunflower = (count: number, newFrom: number) => svg`
    <path stroke=${STEM} stroke-width="4" d="M60 ${SOIL}V${count >= leaves ? HEART : count ? heightOf(count - 1) - 2 : SOIL}"/>
    ${Array.from({ length: count }, (_, nth) => (nth < leaves ? leaf(nth, nth >= newFrom) : petal(nth - leaves, nth >= newFrom)))}
    ${count >= leaves ? svg`<circle fill=${SEED} cx="60" cy=${HEART} r="14"/><path fill="none" d="M55 32v2M65 32v2M54 39q6 6 12 0"/>` : nothing}`;
  // In a full bed, the last daisy springs up again.
  const newDaisiesFrom = daisies > before.daisies ? Math.min(before.daisies, BEDS.length - 1) : daisies;
  const daisy = ({ x, height }: (typeof BEDS)[number], nth: number) =>
    svg`<g class="daisy" stroke-width=".7" transform="translate(${x} 149)">${sprung(
      nth >= newDaisiesFrom,
      svg`<path stroke=${STEM} stroke-width="1.8" d="M0 0V${-height}"/><g transform="translate(0 ${-height})">
        <path fill=${DAISY_COLOURS[nth % 3]} d="M-2-3c-4-6 8-6 4 0 5-5 8 7 1 4 6 4-3 10-3 2 0 8-9 2-3-2-7 3-4-9 1-4Z"/>
        <circle fill=${PETAL} r="2.2"/></g>`,
    )}</g>`;
  return html`<svg class="plant" viewBox="-3 0 126 152" aria-hidden="true" data-grown=${grown}
    stroke="#33190a" stroke-linecap="round" stroke-linejoin="round">
    <g class="promise">${sunflower(stops, stops)}</g>
    ${BEDS.slice(0, daisies).map(daisy).reverse()}
    ${sunflower(grown, before.grown)}
    <path fill=${SEED} d="M51 ${SOIL}c-2-9 4-14 9-17 5 3 11 8 9 17M60 ${SOIL}v-11"/>
    <path fill=${POT} d="M40 131h40l-5 19H45ZM36 ${SOIL}h48v9H36Z"/>
  </svg>`;
}
