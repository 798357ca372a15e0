// What the screens for learning have in common.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { pointingHand } from "../../board/pointing-hand.ts";
import { type Mood, tux } from "../../board/tux.ts";
import { voice } from "../../generated/words.ts";
import { art } from "../../widgets/art.ts";
import { type Speech, speech } from "../../widgets/cards.ts";
import { type Button, button } from "../../widgets/controls.ts";
import type { Basics, Speaking } from "../screen.ts";

type Host = Basics & Speaking;

interface Manner {
  /** A few words in bold, before the rest. */
  lead?: string;
  tone?: Speech["tone"];
  picture?: TemplateResult;
}

/** Tux, with a speech bubble. While he has a voice, a press on him says it again. */
export function teacher(
  host: Host,
  mood: Mood,
  text: string,
  { lead = "", tone, picture }: Manner = {},
): TemplateResult {
  const repeat = { label: voice[host.language].repeat, press: () => host.say(`${lead} ${text}`.trim()) };
  return speech({
    speaker: tux(mood),
    words: html`${picture}<span><b>${lead}</b> ${text}</span>`,
    tone,
    onSpeaker: host.voice.isOn ? repeat : undefined,
  });
}

/** A button that the hand comes to, `when` the pupil has not pressed it. */
export function pointedButton(pointed: Button, when: "now" | "soon" | "later" | false): TemplateResult {
  return html`<span class="pointed" data-when=${when}>${button(pointed)}${when ? pointingHand() : nothing}</span>`;
}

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
