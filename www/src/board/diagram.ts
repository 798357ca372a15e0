/** A small still picture of a board, styled by attributes alone, that also prints well in grey. */
import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import { rulebook } from "../generated/words.ts";
import type { Language } from "../i18n/index.ts";
import { storeName } from "../i18n/store-name.ts";
import { INK } from "./brush.ts";
import { MARK_STYLES, type Mark } from "./marks.ts";
import { type Box, box, centre } from "./maths.ts";
import { COLUMNS, columnOf, isStore, type Numbering, PITS, pitOf, STORE, shownNumber, sideOf } from "./pits.ts";

interface DiagramProps {
  pits: readonly number[];
  oasis: boolean;
  marks?: readonly Mark[];
  /** North's house numbers over the board. South's are always under it. */
  northNumbers?: boolean;
  numbering?: Numbering | undefined;
}

const [WIDTH, HEIGHT, PITCH, HOLLOW, NUMBERS_HEIGHT] = [336, 104, 40, 36, 19];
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

function describe({ pits, oasis }: DiagramProps, language: Language): string {
  const row = (first: number, store: number) =>
    `${pits.slice(first, first + 6).join(", ")}; ${storeName(oasis, language)} ${pits[store]}`;
  return rulebook[language].picture(row(0, STORE.south), row(6, STORE.north));
}

/** The mark on the house that South plays. */
export const played = (house: number): Mark => ({ pit: pitOf("south", house), kind: "selected" });

export function diagram(props: DiagramProps, language: Language): TemplateResult {
  const { pits, marks = [], northNumbers, numbering } = props;
  const marked = (pit: number) => marks.some((mark) => mark.pit === pit);
  const number = (pit: number, y: number) =>
    svg`<text x=${centre(hollow(pit)).x} y=${y} font-size="14" fill="currentColor">${shownNumber(pit, numbering)}</text>`;
  const above = northNumbers ? NUMBERS_HEIGHT : 0;
  return html`<svg class="diagram" role="img" aria-label=${describe(props, language)} text-anchor="middle"
    viewBox="0 ${-above} ${WIDTH} ${above + HEIGHT + NUMBERS_HEIGHT}" font-family="system-ui, sans-serif">
    <rect x="1" y="1" width=${WIDTH - 2} height=${HEIGHT - 2} rx="24" fill="#ecc48a"
      stroke="#8a4c20" stroke-width="1.5"/>
    <path d=${ARROWS} fill="none" stroke="#6b3a16" stroke-width="1.4"/>
    ${PITS.map((pit) => pitPicture(pit, pits[pit] ?? 0, marked(pit)))}
    ${marks.map(markPicture)}
    ${COLUMNS.map((column) => number(column, HEIGHT + 15))}
    ${northNumbers ? COLUMNS.map((column) => number(6 + column, -5)) : nothing}
  </svg>`;
}
