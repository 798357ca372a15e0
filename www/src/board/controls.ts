/** What lies round the canvas and over it: the six numbers, the pits, the names, Tux and the pointing hand. */
import { keyed } from "lit/directives/keyed.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Side } from "../engine/index.ts";
import { board } from "../generated/words.ts";
import { PITS_AS_SEEN } from "./arrow-keys.ts";
import { handOn, type Layout } from "./geometry.ts";
import { boardTable, nickname, numberOf, ownedPitLabel, pitLabel } from "./labels.ts";
import { MARK_STYLES, type Mark } from "./marks.ts";
import { around, type Box, between, box, centre } from "./maths.ts";
import { turnedSide } from "./orientation.ts";
import type { Outfit } from "./outfit.ts";
import { COLUMNS, columnOf, houseOf, isStore, pitAt, pitOf, sideOf } from "./pits.ts";
import { pointingHand } from "./pointing-hand.ts";
import type { BoardProps, Worth } from "./props.ts";
import { outerEdge } from "./slab.ts";
import { drawTux } from "./tux-drawing.ts";

export const invites = ({ panel, playable }: BoardProps, pit: number): boolean =>
  !isStore(pit) && sideOf(pit) === panel && playable.includes(houseOf(pit));

const bears = ({ marks = [] }: BoardProps, pit: number, kind: Mark["kind"]): boolean =>
  marks.some((mark) => mark.pit === pit && mark.kind === kind);

/** Tells `widgets/presses.ts` that a double tap here is one move, unless the first tap only asked for a second. */
const tapAt = (props: BoardProps, pit: number) => (bears(props, pit, "selected") ? "awaited" : "single");

/** For the `style` property, since a strict CSP forbids the attribute. */
const at = (area: Box | null | undefined): string =>
  area ? `left:${area.x}px;top:${area.y}px;width:${area.width}px;height:${area.height}px` : "";

/** Colours stay with their players, whichever way the board is turned. */
const owner = ({ bottom = "south" }: BoardProps, side: Side): Side => turnedSide(side, bottom);

const isUpsideDown = ({ facing }: BoardProps, side: Side): boolean => Boolean(facing) && side === "north";

const keysOf = ({ panel }: BoardProps, { keys }: Layout): Box[] => keys[panel] ?? keys.south;

function tuxPart({ tux: mood, onTux }: BoardProps, layout: Layout | null, outfit: Outfit) {
  if (!mood || layout?.tux === null) return nothing;
  if (!onTux) return html`<div class="board-tux" .style=${at(layout?.tux)}>${drawTux(mood, outfit)}</div>`;
  return html`<button type="button" class="board-tux" .style=${at(layout?.tux)} aria-label=${onTux.label}
    @click=${() => onTux.press()}>${drawTux(mood, outfit)}</button>`;
}

/** Whether a name has a long low strip, room for three lines, for two, or for one. */
function seatShape({ width, height }: Box, unit: number): string {
  if (width > 3 * unit) return "strip";
  if (height < 36) return "line";
  return height >= Math.max(54, 0.59 * unit) ? "roomy" : "small";
}

/** The table says the same as the name plates, so a screen reader skips them. */
function namePlate(props: BoardProps, side: Side, layout: Layout | null) {
  const [name, clock, isTurn] = [props.names[side], props.clocks?.[side], props.turn === side];
  const note = (side === "north" && nickname(props)) || (isTurn && board[props.language].toPlay(name));
  return html`<div class="board-mat" data-side=${owner(props, side)} ?data-turn=${isTurn} .style=${at(layout?.mats[side])}></div>
    <div class="board-seat" data-side=${owner(props, side)} aria-hidden="true" .style=${at(layout?.names[side])}
      data-shape=${layout ? seatShape(layout.names[side], layout.unit) : nothing}
      ?data-near=${side === "south"} ?data-upside-down=${isUpsideDown(props, side)}>
      <div class="board-plate" ?data-turn=${isTurn}>
        <bdi class="board-name">${name}</bdi>
        ${clock ? html`<span class="board-clock" ?data-low=${clock.isLow}>${clock.text}</span>` : note ? html`<span class="board-note">${note}</span>` : nothing}
      </div>
    </div>`;
}

/** A row's house numbers, unless its keys are there. */
function tags(props: BoardProps, side: Side, layout: Layout | null) {
  const areas = layout?.tags[side];
  if (!areas || (props.panel === side && layout.keys[side])) return nothing;
  const tag = (area: Box, column: number) => {
    const pit = pitAt(side, column);
    return html`<div class="board-tag" data-tag=${pit} .style=${at(area)} ?data-upside-down=${isUpsideDown(props, side)}
      data-tap=${props.pickPits ? nothing : tapAt(props, pit)} ?data-inviting=${invites(props, pit)} ?data-named=${bears(props, pit, "named")}>${numberOf(props, pit)}</div>`;
  };
  return html`<div data-side=${owner(props, side)} aria-hidden="true">${areas.map(tag)}</div>`;
}

function pitPart(props: BoardProps, pit: number, layout: Layout | null, focusedPit: number) {
  const style = at(layout?.targets[pit]);
  if (!props.pickPits) {
    return html`<div class="board-pit" data-pit=${pit} data-tap=${tapAt(props, pit)} .style=${style}
      ?data-inviting=${invites(props, pit)}></div>`;
  }
  // Quick taps on one pit are how seeds are added to it in the editor, so here they all count.
  return html`<button type="button" class="board-pit" data-pit=${pit} .style=${style}
    tabindex=${pit === focusedPit ? 0 : -1} aria-label=${ownedPitLabel(props, pit)}></button>`;
}

/** A button belongs to its column, so it keeps the focus when the numbers change side. */
function numbers(props: BoardProps, layout: Layout | null) {
  const { panel, language, names, playable } = props;
  const keys = layout ? keysOf(props, layout) : undefined;
  const group = keys && around(keys);
  const key = (column: number) => {
    const [pit, area] = [pitAt(panel, column), keys?.[column]];
    const style = at(area && group && { ...area, x: area.x - group.x, y: area.y - group.y });
    return html`<button type="button" class="board-number" data-house=${houseOf(pit)} data-tap=${tapAt(props, pit)} .style=${style}
      ?data-named=${bears(props, pit, "named")} ?data-upside-down=${isUpsideDown(props, panel)}
      aria-disabled=${!playable.includes(houseOf(pit))} aria-label=${pitLabel(props, pit)}>${numberOf(props, pit)}</button>`;
  };
  return html`<div class="board-panel" role="group" tabindex="-1" data-side=${owner(props, panel)} .style=${at(group)}
    ?data-far=${!layout?.keys[panel]} aria-label=${board[language].houses(names[panel])}>${COLUMNS.map(key)}</div>`;
}

/** It stands on the house's outer rim. The house's own label says it to a screen reader. */
function worthPart({ pit, text, isProved, isBest }: Worth, layout: Layout) {
  const edge = outerEdge(layout, pit);
  // Further out than the rim, so that it covers no seed, unless a far row's small numbers stand there.
  const { x, y } = between(centre(layout.hollows[pit] as Box), edge, layout.keys[sideOf(pit)] ? 1.16 : 0.85);
  const tick = html`<svg viewBox="-9 -9 18 18"><path d=${MARK_STYLES.selected.sign}/></svg>`;
  return html`<div class="board-worth" aria-hidden="true" ?data-best=${isBest} ?data-proved=${isProved}
    .style=${at(box(x, y, 0, 0))}><b>${text}${isProved ? tick : nothing}</b></div>`;
}

function handPart(props: BoardProps, layout: Layout) {
  const { pointAt, panel } = props;
  if (!pointAt) return nothing;
  const target =
    "pit" in pointAt ? layout.hollows[pointAt.pit] : keysOf(props, layout)[columnOf(pitOf(panel, pointAt.house))];
  const hand = html`<div class="board-hand" .style=${at(target && handOn(target, layout))}>${pointingHand()}</div>`;
  // A new element taps anew.
  return keyed(JSON.stringify(pointAt), hand);
}

interface ViewState {
  /** There is none while the board is hidden. */
  layout: Layout | null;
  outfit: Outfit;
  focusedPit: number;
}

/** `props` is `given` as it is drawn, with the near player as South. */
export function controls(
  given: BoardProps,
  props: BoardProps,
  { layout, outfit, focusedPit }: ViewState,
): TemplateResult {
  return html`${namePlate(props, "north", layout)}${namePlate(props, "south", layout)}${tuxPart(props, layout, outfit)}
    ${boardTable(given)}${tags(props, "north", layout)}${tags(props, "south", layout)}
    ${PITS_AS_SEEN.map((pit) => pitPart(props, pit, layout, focusedPit))}
    ${numbers(props, layout)}
    ${layout ? [props.worths?.map((worth) => worthPart(worth, layout)), handPart(props, layout)] : nothing}`;
}
