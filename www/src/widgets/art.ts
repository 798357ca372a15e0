// Pictures in colour, by which a child who cannot read finds the way.
import { html, svg, type TemplateResult } from "lit/html.js";

const PAINTS = {
  line: "none",
  wood: "#e0a862",
  hollow: "#6b3a16",
  cream: "#fff6e0",
  green: "#6bb06e",
  red: "#e2603a",
  blue: "#5b94dd",
  night: "#262b36",
  gold: "#ffd84a",
};

/** Paths on a 48 by 48 grid, from the back to the front. */
export type Art = readonly (readonly [paint: keyof typeof PAINTS, path: string])[];

/** Fills its parent's width. Every shape is outlined, on a pale edge that shows on a dark page. */
export function art(layers: Art, lettering?: TemplateResult): TemplateResult {
  return html`<svg class="art" viewBox="0 0 48 48" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
    <path d=${layers.map(([, path]) => path).join("")} fill="none" stroke=${PAINTS.cream} stroke-width="3.6"/>
    ${layers.map(([paint, path]) => svg`<path d=${path} fill=${PAINTS[paint]} stroke="#33190a" stroke-width="1.3"/>`)}${lettering}
  </svg>`;
}

export const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0 ${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const SIX_HOUSES = [11, 24, 37].map((x) => disc(x, 15, 5.4) + disc(x, 28, 5.4)).join("");

export const ART = {
  play: [
    ["wood", "M11 7h26q9 0 9 9v12q0 9-9 9H11q-9 0-9-9V16q0-9 9-9Z"],
    ["hollow", SIX_HOUSES],
    ["cream", disc(9.5, 14, 2.6) + disc(24, 15, 2.6) + disc(12.5, 29, 2.6) + disc(38.5, 14, 2.6)],
    ["gold", disc(12.5, 16.5, 2.6) + disc(23, 28, 2.6) + disc(9.5, 26.5, 2.6)],
    ["red", disc(36, 35, 10.5)],
    ["cream", "M32.5 29v12l10-6Z"],
  ],
  learn: [
    ["blue", "M2 28h44v16H28q-4 3-8 0H2Z"],
    ["cream", "M24 29q-8-6-19-4v15q11-2 19 3 8-5 19-3V25q-11-2-19 4Z"],
    ["line", "M24 43V15M9 30q6 0 11 2M9 35q6 0 11 2M39 30q-6 0-11 2M39 35q-6 0-11 2"],
    ["green", "M24 21Q9 22 9 8q15 0 15 13ZM24 17q0-14 16-14 0 15-16 14Z"],
  ],
  puzzles: [
    ["blue", "M24 20h21v24H24Z"],
    ["gold", "M3 20h8c-8-14 13-14 5 0h8v8c14-8 14 16 0 8v8H3v-8c11 6 11-14 0-8Z"],
    ["red", "M29 2l15 3-3 13-5-1c3 9-10 7-5-1l-5-1Z"],
  ],
  task: [
    ["green", "M4 45q16-15 40 0Z"],
    ["red", "M17 6q7-4 13 0t13 0v17q-7 4-13 0t-13 0Z"],
    ["wood", "M14 4h3.5v37H14Z"],
  ],
} as const satisfies Record<string, Art>;
