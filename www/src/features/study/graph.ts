// Who stood better, drawn under a real slider: the slider is what fingers, keys and screen readers use.
import { html, svg, type TemplateResult } from "lit/html.js";
import type { Report, Side } from "../../engine/index.ts";
import { otherSide } from "../../settings/lineup.ts";

/** A longer game is smoothed, so that its line is not lost in the swing from one move to the next. */
const MOST_POINTS = 80;

export interface Graph {
  report: Report;
  label: string;
  names: Record<Side, string>;
  bottom: Side;
  at: number;
  /** The move and the standing at `at`, in words. */
  description: string;
  go(at: number): void;
}

/** Each player is on the same side as on the board. The line leans towards whoever stands better. */
export function graph({ report, label, names, bottom, at, description, go }: Graph): TemplateResult {
  const { standings, keyMoves } = report;
  const last = standings.length - 1;
  const top = otherSide(bottom);
  const reach = Math.floor(last / MOST_POINTS);
  const depths = standings.map((_, index) => {
    const near =
      index === last ? standings.slice(last) : standings.slice(Math.max(0, index - reach), index + reach + 1);
    return (near.reduce((sum, { height }) => sum + height, 0) / near.length) * (bottom === "south" ? 1 : -1);
  });
  const line = depths.map((depth, index) => `${index},${depth}`).join(" ");
  const name = (side: Side) => html`<bdi class=${side}>${names[side]}</bdi>`;
  const half = (side: Side, from: number, y: string) => svg`
    <svg class=${side} y=${y} height="50%" viewBox="0 ${from} ${last} 100" preserveAspectRatio="none">
      <polygon points="0,0 ${line} ${last},0"></polygon>
    </svg>`;
  const x = (index: number): string => `${(100 * Math.min(index, last)) / last}%`;
  const dot = (index: number) => svg`<circle cx=${x(index)} cy="${50 + (depths[index] ?? 0) / 2}%" r="0.3em"></circle>`;
  return html`<div class="graph">
    <div class="graph-plot">
      <input type="range" aria-label=${label} aria-valuetext=${description} max=${last} .value=${String(at)}
        @input=${(event: Event) => go((event.target as HTMLInputElement).valueAsNumber)} />
      <svg aria-hidden="true">
        ${half(top, -100, "0")}${half(bottom, 0, "50%")}
        <line class="graph-axis" x2="100%" y1="50%" y2="50%"></line>
        <line class="graph-cursor" x1=${x(at)} x2=${x(at)} y2="100%"></line>
        ${keyMoves.map(({ number }) => dot(number))}
      </svg>
      <div class="graph-names" aria-hidden="true">${name(top)}${name(bottom)}</div>
    </div>
  </div>`;
}
