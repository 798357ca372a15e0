// What the screens away from the board are laid out with.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Button, button, buttonRow, type PlayArea, pictureBox } from "./controls.ts";

/** Buttons to choose a way by. Posters lead a screen, and tiles are the calm rest. */
export function tiles(buttons: PlayArea["buttons"], look: "tile" | "poster" = "tile"): TemplateResult {
  return html`<div class="${look}s">${buttons.map((each) => (each ? button({ ...each, look }) : nothing))}</div>`;
}

export interface Card {
  picture?: TemplateResult;
  title: string;
  text?: unknown;
  buttons?: PlayArea["buttons"];
}

export function cards(list: readonly Card[]): TemplateResult {
  const card = ({ picture, title, text, buttons }: Card) => html`<li class="item-card">
    ${pictureBox(picture)}
    <div><h3>${title}</h3>${text ? html`<p>${text}</p>` : nothing}</div>
    ${buttons ? buttonRow(buttons) : nothing}
  </li>`;
  return html`<ul class="item-cards">${list.map(card)}</ul>`;
}

export interface Speech {
  speaker: TemplateResult;
  words: unknown;
  tone?: PlayArea["tone"];
  /** Makes the speaker a button. */
  onSpeaker?: Pick<Button, "label" | "press">;
}

/** Somebody, usually Tux, with a speech bubble. */
export function speech({ speaker, words, tone, onSpeaker }: Speech): TemplateResult {
  return html`<div class="speech">
    ${onSpeaker ? button({ ...onSpeaker, picture: speaker, look: "icon" }) : pictureBox(speaker)}
    <p class="message ${tone ?? ""}"><span>${words}</span></p>
  </div>`;
}
