// Who stood better, drawn under a real slider: the slider is what fingers, keys and screen readers use.

import { html, nothing, svg } from "lit/html.js";
import type { Side } from "../../engine/index.ts";
import { sum } from "../../engine/sum.ts";
import { otherSide } from "../../settings/lineup.ts";
import { describeStanding } from "../coach/coaching.ts";
import type { StudyController } from "./controller.ts";

/** A longer game is smoothed, so that its line is not lost in the swing from one move to the next. */
const MOST_POINTS = 80;

/** Each player is on the same side as on the board. The line leans towards whoever stands better. */
export function graph(study: StudyController): unknown {
  const { report, progress, words, names, bottom, tree, subject, host } = study;
  if (progress !== undefined) {
    return html`<div class="graph"><progress aria-label=${words.studying} .value=${progress}></progress></div>`;
  }
  if (!report) return nothing;
  const { standings, keyMoves } = report;
  const [last, top] = [standings.length - 1, otherSide(bottom)];
  const at = Math.min(study.depthInGame, last);
  const [row, standing] = [tree.played[at]?.move?.row, standings[at]];
  const description = `${row ? words.move(row) : words.beginning}. ${standing && describeStanding(standing, subject.lineup, host.language)}`;

  const reach = Math.floor(last / MOST_POINTS);
  const depths = standings.map((_, index) => {
    const near =
      index === last ? standings.slice(last) : standings.slice(Math.max(0, index - reach), index + reach + 1);
    return (sum(near.map(({ height }) => height)) / near.length) * (bottom === "south" ? 1 : -1);
  });
  const line = depths.map((depth, index) => `${index},${depth}`).join(" ");
  const name = (side: Side) => html`<bdi class=${side}>${names[side]}</bdi>`;
  const half = (side: Side, from: number, y: string) => svg`
    <svg class=${side} y=${y} height="50%" viewBox="0 ${from} ${last} 100" preserveAspectRatio="none">
      <polygon points="0,0 ${line} ${last},0"></polygon>
    </svg>`;
  const x = (index: number): string => `${(100 * index) / last}%`;
  const dot = (index: number) => svg`<circle cx=${x(index)} cy="${50 + (depths[index] ?? 0) / 2}%" r="0.3em"></circle>`;
  return html`<div class="graph">
    <div class="graph-names" aria-hidden="true">${name(top)}${name(bottom)}</div>
    <div class="graph-plot">
      <input type="range" aria-label=${words.graph} aria-valuetext=${description} max=${last} .value=${String(at)}
        @input=${(event: Event) => study.open(tree.played[(event.target as HTMLInputElement).valueAsNumber])} />
      <svg aria-hidden="true">
        ${half(top, -100, "0")}${half(bottom, 0, "50%")}
        <line class="graph-axis" x2="100%" y1="50%" y2="50%"></line>
        <line class="graph-cursor" x1=${x(at)} x2=${x(at)} y2="100%"></line>
        ${keyMoves.map(({ number }) => dot(number))}
      </svg>
    </div>
  </div>`;
}
