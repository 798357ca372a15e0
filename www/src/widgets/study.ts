import { html, type TemplateResult } from "lit/html.js";
import type { PlayArea } from "./controls.ts";

/** The board and one line of words, with a panel of tools beside them or, on a narrow screen, below. */
export function study({ board, message, tone }: Omit<PlayArea, "buttons">, tools: TemplateResult): TemplateResult {
  return html`<div class="study">
    ${board}
    <div class="study-panel">
      <p class="message ${tone ?? ""}" tabindex="0"><span>${message}</span></p>
      ${tools}
    </div>
  </div>`;
}
