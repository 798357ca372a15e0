// What the screens for learning have in common.

import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import { pointingHand } from "../../board/pointing-hand.ts";
import { type Mood, tux } from "../../board/tux.ts";
import { voice } from "../../generated/words.ts";
import { type Art, art, disc } from "../../widgets/art.ts";
import { type Speech, speech } from "../../widgets/cards.ts";
import { type Button, button, unbroken } from "../../widgets/controls.ts";
import type { Host } from "../screen.ts";

interface Manner {
  /** A few words in bold, before the rest. */
  lead?: string;
  tone?: Speech["tone"];
  picture?: TemplateResult;
}

/** Tux, with a speech bubble. While he has a voice, a press on him says it again. */
export function teacher(
  host: Host<"voice">,
  mood: Mood,
  text: string,
  { lead = "", tone, picture }: Manner = {},
): TemplateResult {
  const repeat = { label: voice[host.language].repeat, press: () => host.voice.say(`${lead} ${text}`.trim()) };
  return speech({
    speaker: tux(mood),
    words: html`${picture}<span><b>${unbroken(lead)}</b> ${unbroken(text)}</span>`,
    tone,
    onSpeaker: host.voice.isOn ? repeat : undefined,
  });
}

/** A button that the hand comes to, `when` the pupil has not pressed it. */
export function pointedButton(pointed: Button, when: "now" | "soon" | "later" | false): TemplateResult {
  return html`<span class="pointed" data-when=${when}>${button(pointed)}${when ? pointingHand() : nothing}</span>`;
}

/** A screen's one obvious next step. */
export const onwardButton = (onward: Button): TemplateResult => pointedButton({ ...onward, look: "primary" }, "soon");

/** A star means one thing: right at the first try. */
export const star = (): TemplateResult => art([["gold", "M24 4l6 13 14 2-10 10 2 14-12-7-12 7 2-14L4 19l14-2Z"]]);

export const seedRow = (count: number): TemplateResult =>
  html`<span class="seed-row">${count > 10 ? html`<b>${count}</b>` : Array.from({ length: count }, () => html`<i></i>`)}</span>`;

/** A bar for the eye. The figures always stand beside it. */
export function meter(done: number, total: number): TemplateResult {
  return html`<svg class="meter" aria-hidden="true">
    <rect width="100%" height="100%"></rect><rect width="${(100 * done) / total}%" height="100%"></rect>
  </svg>`;
}

/** A leaf of a calendar, with a tick once that day's puzzle is solved. */
export function calendar(day: number, isSolved: boolean): TemplateResult {
  const leaf: Art = [
    ["cream", "M6 9h36v31q0 4-4 4H10q-4 0-4-4Z"],
    ["red", "M6 17v-7q0-4 4-4h28q4 0 4 4v7Z"],
    ["gold", "M13 3h4v8h-4ZM31 3h4v8h-4Z"],
  ];
  const tick: Art = [
    ["green", disc(40, 40, 7)],
    ["cream", "M35.5 40.5l1.5-1.5 2 2 4.5-4.5L45 38l-6 6Z"],
  ];
  const number = svg`<text x="24" y="38" font-size="20" font-weight="800" text-anchor="middle" fill="#33190a">${day}</text>`;
  return art(isSolved ? [...leaf, ...tick] : leaf, number);
}

const PETALS = [0, 1, 2, 3, 4, 5, 6, 7]
  .map((nth) => disc(24 + 7.5 * Math.cos((nth * Math.PI) / 4), 13 + 7.5 * Math.sin((nth * Math.PI) / 4), 3.6))
  .join("");

/** The picture on the way to the journey. */
export const sunflower = (): TemplateResult =>
  art([
    ["green", "M22.5 22h3v14h-3ZM23 34Q11 35 9 25q12-1 14 9ZM25 34q12 1 14-9-12-1-14 9Z"],
    ["gold", PETALS],
    ["wood", disc(24, 13, 5.5)],
    ["red", "M14 35h20v4H14ZM16 39h16l-2 7H18Z"],
  ]);
