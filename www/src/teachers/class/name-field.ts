// A field that renames a class or a pupil when the teacher leaves it.
import { html } from "lit/html.js";
import { LONGEST_NAME, tidyName } from "../common/names.ts";

/** What she is typing outlasts a redraw, as when another tab takes a hand-in. */
export function nameField(label: string, name: string, rename: (name: string) => unknown): unknown {
  const change = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const typed = tidyName(input.value);
    if (typed && typed !== name) rename(typed);
    else input.value = name;
  };
  return html`<label class="field"><span>${label}</span>
    <input type="text" autocomplete="off" maxlength=${LONGEST_NAME} .value=${name} @change=${change} />
  </label>`;
}
