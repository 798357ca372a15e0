import { html, svg, type TemplateResult } from "lit/html.js";
import { INK, SIDE_PAINT } from "./brush.ts";

const child = (colour: string, place: string) => svg`<g transform=${place}>
  <path d="M-9 0q0-8 9-8t9 8Z" fill=${colour}/><circle cy="-9" r="5" fill="#f0c39b"/></g>`;

/** Two children at a board, side by side or face to face. */
export function facingPicture(isFacing: boolean): TemplateResult {
  const [south, north] = isFacing
    ? ["translate(24 47)", "translate(24 1) rotate(180)"]
    : ["translate(13 42)", "translate(35 42)"];
  return html`<svg viewBox="0 0 48 48" aria-hidden="true" stroke=${INK} stroke-width="1.3" stroke-linejoin="round">
    <g transform="translate(0 ${isFacing ? 16 : 8})">
      <rect x="3" width="42" height="16" rx="6" fill="#dea55f"/>
      <path d="M9 4.8h31M9 11.2h31" stroke="#5a2f13" stroke-width="4.4" stroke-linecap="round" stroke-dasharray="0 6"/>
    </g>
    ${child(SIDE_PAINT.south, south)}${child(SIDE_PAINT.north, north)}
  </svg>`;
}
