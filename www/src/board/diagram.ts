/** A small still picture of a board, styled by attributes alone, that also prints well in grey. */
import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import { MARK_STYLES, type Mark } from "./marks.ts";
import { type Box, box, centre } from "./maths.ts";
import { COLUMNS, columnOf, isStore, type Numbering, PITS, STORE, shownNumber, sideOf } from "./pits.ts";

export interface DiagramProps {
  pits: readonly number[];
  marks?: readonly Mark[];
  /** What the picture shows, for those who cannot see it. */
  label: string;
  /** South's house numbers under the board; shown unless false. */
  numbers?: boolean;
  /** North's house numbers over the board. */
  northNumbers?: boolean;
  numbering?: Numbering | undefined;
}

const INK = "#33190a";
const [WIDTH, HEIGHT, PITCH, HOLLOW] = [336, 104, 40, 36];
/** More seeds than this would be specks, so the count alone tells of them. */
const MOST_DOTS = 10;

/** Between the houses, pointing the way that seeds are sown. */
const ARROWS = COLUMNS.slice(1)
  .map((column) => `M${46.5 + column * PITCH} 93l3 3-3 3M${49.5 + column * PITCH} 5l-3 3 3 3`)
  .join("");

function hollow(pit: number): Box {
  if (isStore(pit)) return box(pit === STORE.south ? 292 : 8, 10, HOLLOW, 84);
  return box(50 + columnOf(pit) * PITCH, sideOf(pit) === "south" ? 54 : 10, HOLLOW, 40);
}

function dots(count: number, x: number, y: number) {
  const lower = count > 5 ? Math.floor(count / 2) : 0;
  return [count - lower, lower].flatMap((length, row) =>
    Array.from({ length }, (_, nth) => {
      const [left, top] = [x + (nth - (length - 1) / 2) * 5.2, y + (lower ? row * 5 - 2 : 0)];
      return svg`<circle cx=${left} cy=${top} r="2.1" fill="#55683a"/>`;
    }),
  );
}

function pitPicture(pit: number, count: number, marked: boolean) {
  const area = hollow(pit);
  const { x, y } = centre(area);
  const dotted = !isStore(pit) && count > 0 && count <= MOST_DOTS;
  return svg`
    <rect x=${area.x} y=${area.y} width=${area.width} height=${area.height} rx="16"
      fill="#fffaf0" stroke=${INK} stroke-width=${marked ? 3 : 1}/>
    <text x=${x} y=${y + (dotted ? 1.5 : 6.5)} font-size="18" font-weight=${count ? 700 : 400}
      fill=${count ? INK : "#7a6a5c"}>${count}</text>
    ${dotted ? dots(count, x, y + 9.5) : nothing}`;
}

function markPicture({ pit, kind }: Mark) {
  const { x, y, width, height } = hollow(pit);
  const top = sideOf(pit) === "south" ? y + height - 1 : y + 1;
  return svg`<g transform="translate(${x + width - 5} ${top}) scale(.62)">
    <circle r="13" fill=${MARK_STYLES[kind].colour} stroke=${INK} stroke-width="1.8"/>
    <path d=${MARK_STYLES[kind].sign} fill=${INK}/></g>`;
}

export function diagram({
  pits,
  marks = [],
  label,
  numbers = true,
  northNumbers,
  numbering,
}: DiagramProps): TemplateResult {
  const marked = (pit: number) => marks.some((mark) => mark.pit === pit);
  const number = (pit: number, y: number) =>
    svg`<text x=${centre(hollow(pit)).x} y=${y} font-size="14" fill="currentColor">${shownNumber(pit, numbering)}</text>`;
  const [above, below] = [northNumbers, numbers].map((isShown) => (isShown ? 19 : 0)) as [number, number];
  return html`<svg class="diagram" role="img" aria-label=${label} text-anchor="middle"
    viewBox="0 ${-above} ${WIDTH} ${above + HEIGHT + below}" font-family="system-ui, sans-serif">
    <rect x="1" y="1" width=${WIDTH - 2} height=${HEIGHT - 2} rx="24" fill="#ecc48a"
      stroke="#8a4c20" stroke-width="1.5"/>
    <path d=${ARROWS} fill="none" stroke="#6b3a16" stroke-width="1.4"/>
    ${PITS.map((pit) => pitPicture(pit, pits[pit] ?? 0, marked(pit)))}
    ${marks.map(markPicture)}
    ${numbers ? COLUMNS.map((column) => number(column, HEIGHT + 15)) : nothing}
    ${northNumbers ? COLUMNS.map((column) => number(6 + column, -5)) : nothing}
  </svg>`;
}
