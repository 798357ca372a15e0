import { html, type TemplateResult } from "lit/html.js";

/** "Press here." It fills its parent, with the fingertip near the top left corner. */
export function pointingHand(): TemplateResult {
  return html`<svg class="pointing-hand" viewBox="0 0 48 48" aria-hidden="true" stroke-linejoin="round" stroke-linecap="round">
    <circle cx="8" cy="8" r="7" fill="none" stroke="#ffd84a" stroke-width="3"/>
    <g><g transform="translate(7 6) rotate(-32)" stroke="#33190a" stroke-width="1.8">
      <path fill="#fffdf7" d="M-4 24V3a4 4 0 018 0v12c1-4 7-3 7 1 1-3 6-2 6 2 2-2 6-1 6 3v7c0 5-3 7-3 11H1c-1-4-6-7-12-15-3-5 3-8 7 0Z"/>
      <path fill="none" d="M4 15v5M11 16v5M17 18v4"/>
      <rect x="-1" y="38" width="23" height="6" rx="2" fill="#ffd84a"/>
    </g></g>
  </svg>`;
}
