// The few controls that every screen is made of.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Language } from "../i18n/index.ts";
import { icon } from "./icons.ts";

export interface Button {
  label: string;
  press(): void;
  icon?: string;
  /** In place of an icon: any drawing. */
  picture?: TemplateResult;
  /** `icon` shows no words. `tool` puts them under the icon where room is short. A `poster` is a very large `tile`. */
  look?: "primary" | "icon" | "tool" | "tile" | "poster";
  /** It keeps its place and can keep the focus. */
  disabled?: boolean;
  /** It ends or replaces a game, so it ignores a press in the place where another control was just pressed. */
  isFinal?: boolean;
  /** For a switch. */
  pressed?: boolean;
}

/** Something to tell the pupil. A function of the language, so that it follows a change of it. */
export type Note = (language: Language) => { text: string; button?: Button };

/** Keeps a word such as "ensino-te" on one line, where a browser would break it at its hyphen. */
export const unbroken = (text = ""): unknown[] =>
  text
    .split(/(\p{L}+(?:-\p{L}+)+)/u)
    .map((part, nth) => (nth % 2 ? html`<span class="unbroken">${part}</span>` : part));

export const pictureBox = (picture: TemplateResult | undefined): unknown =>
  picture ? html`<span class="picture" aria-hidden="true">${picture}</span>` : nothing;

export function button({
  label,
  press,
  icon: path,
  picture,
  look,
  disabled,
  isFinal,
  pressed,
}: Button): TemplateResult {
  return html`<button
    type="button"
    class="button ${look ?? ""}"
    title=${look === "icon" ? label : nothing}
    aria-disabled=${disabled ? "true" : nothing}
    ?data-final=${isFinal}
    aria-pressed=${pressed ?? nothing}
    @click=${disabled ? nothing : () => press()}
  >${pictureBox(picture)}${path ? icon(path) : nothing}<span class="label">${label}</span></button>`;
}

export interface Choice<Value> {
  legend: string;
  values: readonly Value[];
  chosen: Value;
  label(value: Value): string;
  /** With pictures, the values are cards that share the width. */
  picture?(value: Value): TemplateResult;
  /** A line under the label. The cards are then wide, with the picture at the left. */
  detail?(value: Value): string;
  choose(value: Value): void;
  /** Why it cannot be changed. Then only the chosen value shows. */
  locked?: string | false;
}

export function choice<Value>(given: Choice<Value>): TemplateResult {
  const { legend, values, chosen, label, picture, detail, choose, locked } = given;
  const option = (value: Value) => html`<label class="option">
    <input type="radio" name=${legend} .checked=${value === chosen} ?disabled=${!!locked} @change=${() => choose(value)}
      aria-label=${detail ? label(value) : nothing} aria-description=${detail?.(value) ?? nothing} />
    <span>${pictureBox(picture?.(value))}<span class="label">${label(value)}${detail ? html`<small>${detail(value)}</small>` : nothing}</span></span>
  </label>`;
  // Without a form, Chromium keeps every radio button that a shadow root has ever held.
  return html`<form @submit=${(event: Event) => event.preventDefault()}><fieldset class="choice">
    <legend>${legend}</legend>
    <div class="options" ?data-pictured=${!!picture} ?data-detailed=${!!detail}
      ?data-few=${!detail && values.length <= 4}>${(locked ? [chosen] : values).map(option)}</div>
    ${locked ? html`<small>${locked}</small>` : nothing}
  </fieldset></form>`;
}

/** The board, one line of words and a row of buttons. */
export interface PlayArea {
  board: HTMLElement;
  message: unknown;
  /** Colours the message. Its words must say the same. */
  tone?: "good" | "bad" | "even" | undefined;
  buttons: readonly (Button | false | undefined)[];
}

export function buttonRow(buttons: PlayArea["buttons"]): TemplateResult {
  return html`<div class="buttons">${buttons.map((each) => (each ? button(each) : nothing))}</div>`;
}

/** A page to read or fill in, which scrolls if it must. */
export function sheet(label: string, content: unknown): TemplateResult {
  return html`<div class="sheet" role="group" aria-label=${label} tabindex="0"><div class="column">${content}</div></div>`;
}
