import { html, type TemplateResult } from "lit/html.js";
import { ICONS, icon } from "./icons.ts";

/** It has no `accept`, because tablets grey out files whose type they do not know. */
export function filePicker(label: string, open: (file: File) => Promise<void>): TemplateResult {
  const pick = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) await open(input.files[0]);
    // So that the same file can be picked again.
    input.value = "";
  };
  return html`<label class="option file"><input type="file" @change=${pick} /><span>${icon(ICONS.folder)}${label}</span></label>`;
}
