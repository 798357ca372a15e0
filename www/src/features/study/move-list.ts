// The score sheet as buttons. Only the current move is a tab stop: the arrow keys do the rest.
import { ref } from "lit/directives/ref.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { startOf } from "../../engine/index.ts";
import { otherSide } from "../../settings/lineup.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import type { StudyController } from "./controller.ts";
import { sentences, sowing } from "./remark.ts";
import { type Row, scoreSheet, type Variation } from "./score-sheet.ts";
import type { Node } from "./tree.ts";

/** A longer game shows only the rows around the current one. */
const MOST_ROWS = 200;
const DEEPEST_INDENT = 4;

export function moveList(study: StudyController): TemplateResult {
  const { tree, subject, words, names } = study;
  const [rows, { move: current }, { first }] = [scoreSheet(tree), study.current, startOf(subject.line)];
  const from = Math.max(0, Math.min((current?.row ?? 0) - MOST_ROWS / 2, rows.length - MOST_ROWS));
  const sides = [first, otherSide(first)];
  const remark = ({ comment }: Node) => (comment ? html`<q>${comment}</q>` : nothing);
  const numbered = (node: Node, index: number) => {
    const mark = node.move?.startsRow ? "." : index === 0 && "…";
    const number = mark ? html`<span class="row-number">${node.move?.row}${mark}</span>` : nothing;
    return html`<span class="unbroken">${number}${entry(study, node)}</span>${remark(node)}`;
  };
  const variation = ({ depth, nodes }: Variation) =>
    html`<div class="variation" data-depth=${Math.min(depth, DEEPEST_INDENT)}>${nodes.map(numbered)}</div>`;
  const row = ({ number, nodes, variations }: Row) => html`<div class="sheet-row">
      <span class="row-number">${number}.</span>
      ${sides.map((side) => html`<span>${nodes.map((node) => (node.move?.side === side ? entry(study, node) : nothing))}</span>`)}
    </div>
    ${nodes.map(remark)}${variations.map(variation)}`;
  return html`<div class="moves" role="group" aria-label=${words.moves} tabindex=${current ? -1 : 0}
    ${ref(revealOnResize)} ${ref(current ? undefined : revealSoon)}>
    <div class="sheet-row heading" aria-hidden="true">
      <span></span>${sides.map((side) => html`<bdi class=${side}>${names[side]}</bdi>`)}
    </div>
    ${rows.slice(from, from + MOST_ROWS).map(row)}
  </div>`;
}

function entry(study: StudyController, node: Node): unknown {
  if (!node.move) return nothing;
  const { words } = study;
  const { side, house, row, taken } = node.move;
  const [isCurrent, isKey] = [node === study.current, study.keyMoveAt(node)];
  const fault = isKey ? words.keyMove : study.lostBy(node) > 0 && words.mistake;
  const harvest = house && taken > 0 && `+${taken}`;
  const told = house ? sowing(study, side, house) : words.earlyEnd;
  const label = sentences(node.isPlayed ? `${words.move(row)}.` : words.whatIf, told, harvest && `${harvest}.`, fault);
  return html`<button type="button" class="move ${side} ${isKey ? "key" : ""}" aria-label=${label}
    aria-current=${isCurrent ? "step" : nothing} tabindex=${isCurrent ? 0 : -1} @click=${() => study.open(node)}
    ${ref(isCurrent ? revealSoon : undefined)}
  ><b>${house ? study.number(side, house) : icon(ICONS.flag)}</b>${fault ? html`<i>?</i>` : nothing}${harvest ? html`<small>${harvest}</small>` : nothing}</button>`;
}

/** The list shrinks when the graph or Tux's line arrives, or the tablet is turned. */
function revealOnResize(list: Element | undefined): void {
  if (list) new ResizeObserver(() => reveal(list)).observe(list);
}

function revealSoon(element: Element | undefined): void {
  queueMicrotask(() => {
    const list = element?.closest(".moves");
    if (!list || !(element instanceof HTMLElement)) return;
    if (list.matches(":focus-within")) element.focus({ preventScroll: true });
    reveal(list);
  });
}

/** Scrolls the list alone, where `scrollIntoView` would also move the school's page. */
function reveal(list: Element): void {
  const [inner, outer] = [list.querySelector("[aria-current]")?.getBoundingClientRect(), list.getBoundingClientRect()];
  if (!inner) list.scrollTop = 0;
  else if (inner.top < outer.top || inner.bottom > outer.bottom) {
    list.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
  }
}
