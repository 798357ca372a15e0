import { html, type TemplateResult } from "lit/html.js";
import type { PlayArea } from "./controls.ts";

/** The board and one line of words, with a panel of tools beside them or, on a narrow screen, below. */
export function boardWithPanel(
  { board, message, tone }: Omit<PlayArea, "buttons">,
  tools: TemplateResult,
  isCrowded = false,
): TemplateResult {
  return html`<div class="with-panel" ?data-crowded=${isCrowded}>
    ${board}
    <div class="side-panel">
      <p class="message ${tone ?? ""}" tabindex="0"><span>${message}</span></p>
      ${tools}
    </div>
  </div>`;
}
