// Form controls that the game itself does not need.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Choice } from "../../widgets/controls.ts";
import { LONGEST_FULL_NAME, tidyName } from "../names.ts";

/** Gives the choices that each show one property of `state`, and `change` it. Draw one with `choice` or `dropdown`. */
export function choicesIn<State>(state: State, change: (changes: Partial<NoInfer<State>>) => void) {
  return <Key extends keyof State, Value extends State[Key]>(
    key: Key,
    legend: string,
    values: readonly Value[],
    label: (value: Value) => string = String,
  ): Choice<Value> => {
    const choose = (value: Value) => change({ [key]: value } as object);
    return { legend, values, chosen: state[key] as Value, label, choose };
  };
}

export const field = (label: string, control: unknown): TemplateResult =>
  html`<label class="field"><span>${label}</span>${control}</label>`;

/** A choice among many values, or long ones. */
export function dropdown<Value>({ legend, values, chosen, label, choose }: Choice<Value>): TemplateResult {
  const pick = (event: Event) => choose(values[(event.target as HTMLSelectElement).selectedIndex] as Value);
  const option = (value: Value) => html`<option .selected=${live(value === chosen)}>${label(value)}</option>`;
  return field(legend, html`<select aria-label=${legend} @change=${pick}>${values.map(option)}</select>`);
}

export function tick(label: unknown, isTicked: boolean, toggle: () => void): TemplateResult {
  return html`<label class="tick"><input type="checkbox" .checked=${live(isTicked)} @change=${toggle} />${label}</label>`;
}

interface TickList<Value> extends Pick<Choice<Value>, "legend" | "values" | "label"> {
  /** Goes between the legend and the boxes. */
  above?: unknown;
  ticked: readonly Value[];
  change(ticked: Value[]): void;
}

export function ticks<Value>({ legend, above, values, ticked, label, change }: TickList<Value>): TemplateResult {
  const toggle = (value: Value) => change(values.filter((each) => ticked.includes(each) !== (each === value)));
  const box = (value: Value) => tick(label(value), ticked.includes(value), () => toggle(value));
  return html`<fieldset class="choice">
    <legend>${legend}</legend>${above}<div class="ticks">${values.map(box)}</div>
  </fieldset>`;
}

/**
 * Renames when the teacher leaves it, and shows the old name until a new one is stored. What is being typed outlasts a
 * redraw, as when another tab changes something else.
 */
export function nameInput(label: string, name: string, rename: (name: string) => unknown): TemplateResult {
  const leave = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const typed = tidyName(input.value).slice(0, LONGEST_FULL_NAME);
    input.value = name;
    if (typed && typed !== name) rename(typed);
  };
  return html`<input type="text" aria-label=${label} autocomplete="off" spellcheck="false" maxlength=${LONGEST_FULL_NAME}
    .value=${name} @change=${leave} />`;
}

interface TextField {
  id: string;
  label: string;
  value: string;
  change(value: string): void;
  help?: string;
  /** What is wrong with the value. */
  fault?: string | undefined;
  /** For addresses and notation, which a phone must not correct. */
  verbatim?: boolean;
  longest?: number;
}

export function textField({ id, label, value, change, help, fault, verbatim, longest }: TextField): TemplateResult {
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <input id=${id} type="text" autocomplete="off" maxlength=${longest ?? nothing}
      spellcheck=${!verbatim} autocapitalize=${verbatim ? "none" : nothing} autocorrect=${verbatim ? "off" : nothing}
      aria-invalid=${!!fault} aria-describedby="${id}-help ${id}-fault"
      .value=${live(value)} @input=${(event: Event) => change((event.target as HTMLInputElement).value)} />
    <small id="${id}-help">${help}</small>
    <p id="${id}-fault" class="callout bad" aria-live="polite">${fault ?? nothing}</p>
  </div>`;
}
