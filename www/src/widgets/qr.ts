import { html, type TemplateResult } from "lit/html.js";
import { encode } from "uqr";

/** A denser code has squares too small for a camera at the back of a classroom. */
const DENSEST_VERSION = { usual: 15, dense: 40 };
/** The characters that a usual one holds. */
export const LONGEST_QR_TEXT = 520;
const QUIET_ZONE = 4;

/** Dark on white in any theme, as cameras expect. Nothing, if `text` is too long. A class list needs a `dense` one. */
export function qrCode(text: string, label: string, kind: "usual" | "dense" = "usual"): TemplateResult | undefined {
  let rows: boolean[][];
  try {
    rows = encode(text, { border: QUIET_ZONE, maxVersion: DENSEST_VERSION[kind], boostEcc: true }).data;
  } catch {
    return undefined;
  }
  const squares = rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<svg class="qr" role="img" aria-label=${label} viewBox="0 0 ${rows.length} ${rows.length}"
    shape-rendering="crispEdges">
    <rect width=${rows.length} height=${rows.length} fill="#fff" /><path d=${squares.join("")} fill="#000" />
  </svg>`;
}
