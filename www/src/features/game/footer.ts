// The words and the buttons under the game's board.

import { html, type TemplateResult } from "lit/html.js";
import { type Button, button, type PlayArea, unbroken } from "../../widgets/controls.ts";

type Slot = (Button & { isWide?: boolean }) | false | undefined;

export interface Footer {
  text: string;
  /** What is wanted of the pupil now. */
  prompt?: string;
  tone?: PlayArea["tone"];
  /**
   * Four places that never move, of which a wide button takes two. So that a second press is harmless, only the third
   * may end a game and only the fourth replace one, and nothing else in those two changes the game.
   */
  slots: readonly Slot[];
}

export const wordsOf = ({ text, prompt }: Footer): string => [text, prompt].filter(Boolean).join(" ");

/** More than this does not fit a phone's three lines. */
const MOST_CHARACTERS = 72;

export function renderFooter(footer: Footer): TemplateResult {
  const { text, prompt, tone, slots } = footer;
  const isLong = wordsOf(footer).length > MOST_CHARACTERS;
  const words = html`<span>${unbroken(text)} <b>${unbroken(prompt)}</b></span>`;
  const slot = (each: Slot) =>
    each ? html`<div class="slot" ?data-wide=${each.isWide}>${button(each)}</div>` : html`<div class="slot"></div>`;
  return html`<div class="footer game-footer">
    <p class="message ${tone ?? ""}" ?data-long=${isLong}>${words}</p>
    <div class="buttons slots">${slots.map(slot)}</div>
  </div>`;
}

/** The same words, the right way up for a player who sits opposite. */
export const renderFarMessage = ({ text, prompt, tone }: Footer): TemplateResult =>
  html`<p class="far-message ${tone ?? ""}" aria-hidden="true"><span>${text} <b>${prompt}</b></span></p>`;
