/** The board, Tux and the six numbers: real buttons over a canvas, both placed by one layout. */

import { keyed } from "lit/directives/keyed.js";
import { html, nothing, render } from "lit/html.js";
import type { Side, Step } from "../engine/index.ts";
import { board } from "../generated/words.ts";
import { type AnimationOptions, Canvas } from "./canvas.ts";
import { handOn, type Layout, layOut } from "./geometry.ts";
import { along, PITS_AS_SEEN, pitAfterKey, TapFilter } from "./input.ts";
import { boardTable, ownedPitLabel, pitLabel } from "./labels.ts";
import type { Mark } from "./marks.ts";
import { around, type Box, type Size } from "./maths.ts";
import { turnedPit, turnedPits, turnedSide, turnedStep } from "./orientation.ts";
import { COLUMNS, columnOf, houseOf, isStore, pitAt, pitOf, sideOf } from "./pits.ts";
import { pointingHand } from "./pointing-hand.ts";
import { type BoardProps, shownPits, turnedProps } from "./props.ts";
import { tux } from "./tux.ts";

export interface BoardHandlers {
  onHouse(house: number): void;
  /** Without `pickPits`, a tap on any pit but the panel side's houses. */
  onPit?(pit: number): void;
}

/** Anything smaller is a board that is hidden or not yet laid out. */
const LEAST_SIZE = 40;

const invites = ({ panel, playable }: BoardProps, pit: number): boolean =>
  !isStore(pit) && sideOf(pit) === panel && playable.includes(houseOf(pit));

const bears = ({ marks = [] }: BoardProps, pit: number, kind: Mark["kind"]): boolean =>
  marks.some((mark) => mark.pit === pit && mark.kind === kind);

/** Whether a name has a long low strip, room for two lines, or room for one. */
function seatShape({ width, height }: Size, unit: number): string {
  if (width > 3 * unit) return "strip";
  return height >= Math.max(54, 0.59 * unit) ? "roomy" : "small";
}

function tuxTemplate({ tux: mood, onTux }: BoardProps) {
  if (!mood) return nothing;
  if (!onTux) return html`<div class="board-tux">${tux(mood)}</div>`;
  return html`<button type="button" class="board-tux" aria-label=${onTux.label} @click=${() => onTux.press()}>${tux(mood)}</button>`;
}

function tagTemplate(props: BoardProps, column: number) {
  const pit = pitAt("north", column);
  return html`<div class="board-tag" data-tag=${pit} ?data-inviting=${invites(props, pit)}
    ?data-named=${bears(props, pit, "named")}>${houseOf(pit)}</div>`;
}

export class BoardView {
  readonly element = document.createElement("div");
  readonly #handlers: BoardHandlers;
  readonly #standing: () => Partial<BoardProps>;
  readonly #canvas = new Canvas();
  readonly #taps = new TapFilter();
  readonly #observer = new ResizeObserver(([entry]) => entry && this.#fit(entry.contentRect));
  #given: BoardProps | null = null;
  /** What was given, as it is drawn. */
  #props: BoardProps | null = null;
  #size: Size = { width: 0, height: 0 };
  #layout: Layout | null = null;
  /** The number and the pit that last had the focus. */
  #column = 0;
  #pit = 0;

  /** `standing` gives what holds whoever shows the board, unless they say otherwise. */
  constructor(handlers: BoardHandlers, standing: () => Partial<BoardProps> = () => ({})) {
    this.#standing = standing;
    this.#handlers = handlers;
    this.element.className = "board-view";
    this.#canvas.element.className = "board-canvas";
    this.#canvas.element.setAttribute("aria-hidden", "true");
    this.element.addEventListener("pointerdown", this.#taps.notePointer);
    this.element.addEventListener("click", (event) => this.#click(event));
    this.element.addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    });
    this.#observer.observe(this.element);
  }

  /** During an animation this changes the labels at once, and the seeds when it ends. */
  show(asked: BoardProps): void {
    const given = { ...this.#standing(), ...asked, pits: shownPits(asked.pits, asked.storesLeftOut) };
    const props = turnedProps(given);
    this.#given = given;
    const before = this.#props;
    const rearranged = !before || !before.tux !== !props.tux || before.bottom !== props.bottom;
    this.#props = props;
    this.#canvas.show(props.pits, {
      inviting: PITS_AS_SEEN.filter((pit) => invites(props, pit)),
      marks: props.marks ?? [],
      tux: Boolean(props.tux),
      bottom: this.#bottom,
      counts: props.counts ?? true,
      callouts: board[props.language].callouts,
    });
    const losesFocus = !props.pickPits && this.#part("[data-pit]:focus");
    render(this.#template(props), this.element);
    if (losesFocus) this.focus();
    if (rearranged) this.#arrange();
    // Tux and the pits become other elements when they become buttons.
    else if (props.pointAt || !props.onTux !== !before?.onTux || !props.pickPits !== !before?.pickPits) this.#place();
  }

  /** Resolves when the move has been shown or skipped, and at once if nobody could see it. */
  animate(before: readonly number[], steps: readonly Step[], options: AnimationOptions): Promise<void> {
    const bottom = this.#bottom;
    return this.#canvas.animate(
      turnedPits(shownPits(before, this.#given?.storesLeftOut), bottom),
      steps.map((step) => turnedStep(step, bottom)),
      { ...options, onStep: (_, index) => options.onStep?.(steps[index] as Step, index) },
    );
  }

  skip(): void {
    this.#canvas.skip();
  }

  /** Acts on the keys 1 to 6, the arrows, Home and End, and says whether it did. */
  key(event: KeyboardEvent): boolean {
    const props = this.#props;
    if (!props || event.ctrlKey || event.altKey || event.metaKey) return false;
    const onPit = props.pickPits && this.#part(`[data-pit="${this.#pit}"]`)?.matches(":focus");
    if (/^[1-6]$/.test(event.key)) {
      const house = Number(event.key);
      if (!onPit) this.#part(`[data-house="${house}"]`)?.focus({ preventScroll: true });
      if (!event.repeat) this.#press(house);
    } else if (onPit) {
      const pit = pitAfterKey(event.key, this.#pit);
      if (pit === null) return false;
      this.#part(`[data-pit="${pit}"]`)?.focus({ preventScroll: true });
    } else {
      const column = along(event.key, this.#column, COLUMNS.length);
      if (column === null) return false;
      // From the group, the first arrow only steps in.
      const isEntering = event.key.startsWith("Arrow") && this.#part(".board-panel:focus");
      this.#parts("[data-house]")[isEntering ? this.#column : column]?.focus({ preventScroll: true });
    }
    event.preventDefault();
    return true;
  }

  /** Goes to the six numbers as a group, so that a second Enter sows nothing. */
  focus(): void {
    if (!this.#part("[data-house]:focus")) this.#part(".board-panel")?.focus({ preventScroll: true });
  }

  dispose(): void {
    this.#observer.disconnect();
    this.#canvas.dispose();
  }

  get #bottom(): Side {
    return this.#given?.bottom ?? "south";
  }

  #part(selector: string): HTMLElement | null {
    return this.element.querySelector(selector);
  }

  #parts(selector: string): HTMLElement[] {
    return [...this.element.querySelectorAll<HTMLElement>(selector)];
  }

  #press(house: number): void {
    this.skip();
    this.#handlers.onHouse(house);
  }

  #click(event: MouseEvent): void {
    const pressed = (event.target as Element).closest<HTMLElement>("[data-house], [data-pit], [data-tag], button");
    if (pressed?.matches(".board-tux")) return;
    // A house's number over the board stands for the house.
    const part = pressed?.dataset.tag ? this.#part(`[data-pit="${pressed.dataset.tag}"]`) : pressed;
    if (!part || !this.#props) {
      this.skip();
      return;
    }
    const { pickPits, panel } = this.#props;
    const { house } = part.dataset;
    const pit = house ? pitOf(panel, Number(house)) : Number(part.dataset.pit);
    // Quick taps on one pit are how seeds are added to it in the editor, so those all count.
    if ((house || !pickPits) && this.#taps.isEcho(event, part, bears(this.#props, pit, "selected"))) return;
    if (house) this.#press(Number(house));
    else if (this.#canvas.animating) this.skip();
    else if (pickPits || isStore(pit) || sideOf(pit) !== panel) this.#handlers.onPit?.(turnedPit(pit, this.#bottom));
    else this.#handlers.onHouse(houseOf(pit));
  }

  #fit({ width, height }: Size): void {
    this.#size = { width, height };
    this.#arrange();
  }

  #arrange(): void {
    const [props, size] = [this.#props, this.#size];
    const seen = props && Math.min(size.width, size.height) >= LEAST_SIZE;
    this.#layout = seen ? layOut(size, Boolean(props.tux)) : null;
    this.#place();
    this.#canvas.resize(this.#layout);
  }

  /** Styles are set through the CSSOM, since a strict CSP forbids them in markup. */
  #place(): void {
    const [layout, props] = [this.#layout, this.#props];
    if (!layout || !props) return;
    const put = (part: HTMLElement | null | undefined, area: Box | null | undefined) => {
      if (!part || !area) return;
      const { x, y, width, height } = area;
      part.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
    };
    this.element.style.setProperty("--board-unit", `${layout.unit}px`);
    put(this.#part(".board-tux"), layout.tux);
    for (const side of ["south", "north"] as const) {
      const seat = this.#part(`.board-seat[data-side="${turnedSide(side, this.#bottom)}"]`);
      const area = layout.names[side];
      put(seat, area);
      seat?.setAttribute("data-shape", seatShape(area, layout.unit));
    }
    for (const part of this.#parts("[data-pit]")) put(part, layout.targets[Number(part.dataset.pit)]);
    const group = around(layout.numbers);
    put(this.#part(".board-panel"), group);
    for (const [column, part] of this.#parts("[data-house]").entries()) {
      const number = layout.numbers[column] as Box;
      put(part, { ...number, x: number.x - group.x, y: 0 });
    }
    for (const [column, part] of this.#parts("[data-tag]").entries()) put(part, layout.tags[column]);
    const { pointAt, panel } = props;
    const target =
      pointAt &&
      ("pit" in pointAt ? layout.hollows[pointAt.pit] : layout.numbers[columnOf(pitOf(panel, pointAt.house))]);
    put(this.#part(".board-hand"), target && handOn(target, layout));
  }

  #template(props: BoardProps) {
    const words = board[props.language];
    // Colours stay with their players, whichever way the board is turned.
    const owner = (side: Side) => turnedSide(side, this.#bottom);
    // The table says the same as the name plates, so a screen reader skips them.
    const seat = (side: Side) => html`<div class="board-seat" data-side=${owner(side)} aria-hidden="true">
      <div class="board-plate" ?data-turn=${props.turn === side}>
        <bdi class="board-name">${props.names[side]}</bdi>
        ${props.turn === side ? html`<span class="board-turn">${words.toPlay(props.names[side])}</span>` : nothing}
      </div>
    </div>`;
    return html`${this.#canvas.element}
      ${tuxTemplate(props)}
      ${seat("north")}${boardTable(this.#given ?? props)}
      <div data-side=${owner("north")} aria-hidden="true">${COLUMNS.map((column) => tagTemplate(props, column))}</div>
      ${PITS_AS_SEEN.map((pit) => this.#pitTemplate(props, pit))}
      <div class="board-panel" role="group" tabindex="-1" data-side=${owner(props.panel)} ?data-far=${props.panel === "north"}
        aria-label=${words.houses(props.names[props.panel])}>
        ${COLUMNS.map((column) => this.#numberTemplate(props, column))}
      </div>
      ${seat("south")}
      ${props.pointAt ? keyed(JSON.stringify(props.pointAt), html`<div class="board-hand">${pointingHand()}</div>`) : nothing}`;
  }

  #pitTemplate(props: BoardProps, pit: number) {
    if (!props.pickPits) {
      return html`<div class="board-pit" data-pit=${pit} ?data-inviting=${invites(props, pit)}></div>`;
    }
    const remember = () => {
      this.#pit = pit;
      if (this.#props) render(this.#template(this.#props), this.element);
    };
    return html`<button type="button" class="board-pit" data-pit=${pit} @focus=${remember}
      tabindex=${pit === this.#pit ? 0 : -1} aria-label=${ownedPitLabel(props, pit)}></button>`;
  }

  /** A button belongs to its column, so it keeps the focus when the panel changes side. */
  #numberTemplate(props: BoardProps, column: number) {
    const pit = pitAt(props.panel, column);
    const house = houseOf(pit);
    const remember = () => {
      this.#column = column;
    };
    return html`<button type="button" class="board-number" data-house=${house} @focus=${remember}
      ?data-named=${bears(props, pit, "named")} aria-disabled=${!props.playable.includes(house)} aria-label=${pitLabel(props, pit)}
      >${house}</button>`;
  }
}
