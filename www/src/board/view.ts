/** The board, Tux and the six numbers: real buttons over a canvas, both placed by one layout. */

import { render } from "lit/html.js";
import type { Side, Step } from "../engine/index.ts";
import { board } from "../generated/words.ts";
import { along, PITS_AS_SEEN, pitAfterKey, STANDING_KEYS } from "./arrow-keys.ts";
import { controls, invites } from "./controls.ts";
import { type Layout, layOut } from "./geometry.ts";
import { numberOf } from "./labels.ts";
import { outfit } from "./late-outfits.ts";
import { look } from "./looks/look.ts";
import type { Size } from "./maths.ts";
import { turnedPit, turnedPits, turnedStep } from "./orientation.ts";
import { COLUMNS, columnOf, houseOf, isStore, pitAt, pitOf, sideOf } from "./pits.ts";
import { type BoardProps, turnedProps } from "./props.ts";
import { Scene } from "./scene.ts";
import { soundStep, wakeSound } from "./sound.ts";
import { type AnimationOptions, Stage } from "./stage.ts";

export interface BoardHandlers {
  onHouse(house: number): void;
  /** Without `pickPits`, a tap on any pit but the panel side's houses. */
  onPit?(pit: number): void;
}

interface MoveOptions extends Omit<AnimationOptions, "onCue"> {
  /** It is asked at each step, so that muting takes effect at once. */
  sound(): boolean;
}

/** Anything smaller is a board that is hidden or not yet laid out. */
const LEAST_SIZE = 40;

export class BoardView {
  readonly element = document.createElement("div");
  readonly #handlers: BoardHandlers;
  readonly #usual: () => Partial<BoardProps>;
  readonly #stage = new Stage();
  readonly #observer = new ResizeObserver(([entry]) => {
    this.#size = { width: entry?.contentRect.width ?? 0, height: entry?.contentRect.height ?? 0 };
    this.#render();
  });
  #given: BoardProps | null = null;
  /** What was given, as it is drawn. */
  #props: BoardProps | null = null;
  #size: Size = { width: 0, height: 0 };
  #layout: Layout | null = null;
  #scene: Scene | null = null;
  /** What the layout and the scene were made for. */
  #fitted = "";
  #density: MediaQueryList | undefined;
  /** The number and the pit that last had the focus. */
  #column = 0;
  #pit = 0;

  /** `usual` gives what holds whoever shows the board, unless they say otherwise. */
  constructor(handlers: BoardHandlers, usual: () => Partial<BoardProps> = () => ({})) {
    this.#usual = usual;
    this.#handlers = handlers;
    this.element.className = "board-view";
    this.element.addEventListener("focusin", (event) => this.#noteFocus(event));
    this.element.addEventListener("click", (event) => this.#click(event));
    this.element.addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    });
    this.#observer.observe(this.element);
  }

  /** During an animation this changes the labels at once, and the seeds when it ends. */
  show(asked: BoardProps): void {
    this.#given = { ...this.#usual(), ...asked };
    this.#props = turnedProps(this.#given);
    const losesFocus = !asked.pickPits && this.#part("[data-pit]:focus");
    this.#render();
    if (losesFocus) this.focus();
  }

  /** Resolves when the move has been shown or skipped, and at once if nobody could see it. */
  animate(before: readonly number[], steps: readonly Step[], { speed, sound, onStep }: MoveOptions): Promise<void> {
    if (sound()) wakeSound();
    const turned = steps.map((step) => turnedStep(step, this.#bottom));
    return this.#stage.animate(turnedPits(before, this.#bottom), turned, {
      speed,
      onCue: (step) => sound() && soundStep(step),
      onStep: (_, index) => onStep?.(steps[index] as Step, index),
    });
  }

  skip(): void {
    this.#stage.skip();
  }

  /** Acts on the keys 1 to 6, the arrows, Home and End, and says whether it did. */
  key(event: KeyboardEvent): boolean {
    const props = this.#props;
    if (!props || event.ctrlKey || event.altKey || event.metaKey) return false;
    const onPit = props.pickPits && this.#part(`[data-pit="${this.#pit}"]`)?.matches(":focus");
    const arrow = (this.#layout?.isStanding && STANDING_KEYS[event.key]) || event.key;
    // Where North's houses are shown as 7 to 12, the digits among those work too.
    const isShown = COLUMNS.some((column) => String(numberOf(props, pitAt(props.panel, column))) === event.key);
    if (isShown || /^[1-6]$/.test(event.key)) {
      const house = houseOf(Number(event.key) - 1);
      if (!onPit) this.#focusOn(`[data-house="${house}"]`);
      if (!event.repeat) this.#press(house);
    } else if (onPit) {
      const pit = pitAfterKey(arrow, this.#pit);
      if (pit === null) return false;
      this.#focusOn(`[data-pit="${pit}"]`);
    } else {
      const column = along(arrow, this.#column, COLUMNS.length) ?? along(event.key, this.#column, COLUMNS.length);
      if (column === null) return false;
      // From the group, the first arrow only steps in.
      const isEntering = event.key.startsWith("Arrow") && this.#part(".board-panel:focus");
      this.#focusOn(`[data-house="${houseOf(pitAt(props.panel, isEntering ? this.#column : column))}"]`);
    }
    event.preventDefault();
    return true;
  }

  /** Goes to the six numbers as a group, so that a second Enter sows nothing. */
  focus(): void {
    if (!this.#part("[data-house]:focus")) this.#focusOn(".board-panel");
  }

  dispose(): void {
    this.#observer.disconnect();
    this.#density?.removeEventListener("change", this.#render);
    this.#stage.dispose();
  }

  get #bottom(): Side {
    return this.#given?.bottom ?? "south";
  }

  #part(selector: string): HTMLElement | null {
    return this.element.querySelector(selector);
  }

  #focusOn(selector: string): void {
    this.#part(selector)?.focus({ preventScroll: true });
  }

  #press(house: number): void {
    this.skip();
    this.#handlers.onHouse(house);
  }

  #click({ target }: MouseEvent): void {
    const part = (target as Element).closest<HTMLElement>("[data-house], [data-pit], [data-tag], button.board-tux");
    if (part?.matches(".board-tux")) return;
    // A house's number over the board stands for the house.
    const pit = Number(part?.dataset.pit ?? part?.dataset.tag);
    const props = this.#props;
    if (part?.dataset.house) this.#press(Number(part.dataset.house));
    else if (!part || !props || this.#stage.animating) this.skip();
    else if (!props.pickPits && !isStore(pit) && sideOf(pit) === props.panel) this.#handlers.onHouse(houseOf(pit));
    else this.#handlers.onPit?.(turnedPit(pit, this.#bottom));
  }

  #noteFocus({ target }: FocusEvent): void {
    const { house, pit } = (target as HTMLElement).dataset;
    if (house && this.#props) this.#column = columnOf(pitOf(this.#props.panel, Number(house)));
    if (!pit) return;
    this.#pit = Number(pit);
    this.#render();
  }

  #arrange(props: BoardProps): void {
    const surface = look(props.surface, props.seedKind, this.#render);
    const needs = { hasTux: Boolean(props.tux), isFacing: Boolean(props.facing), hasCups: surface.hasCups };
    const fitted = JSON.stringify([this.#size, needs, surface, devicePixelRatio]);
    if (fitted === this.#fitted) return;
    this.#fitted = fitted;
    this.#layout = Math.min(this.#size.width, this.#size.height) >= LEAST_SIZE ? layOut(this.#size, needs) : null;
    this.#scene = this.#layout && Scene.for(this.#layout, surface, devicePixelRatio);
    this.element.style.setProperty("--board-unit", `${this.#layout?.unit ?? 0}px`);
    this.element.toggleAttribute("data-standing", Boolean(this.#layout?.isStanding));
    // A window dragged to a projector changes its pixel ratio but not its size.
    this.#density?.removeEventListener("change", this.#render);
    this.#density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.#density.addEventListener("change", this.#render);
  }

  readonly #render = (): void => {
    const [given, props] = [this.#given, this.#props];
    if (!given || !props) return;
    this.#arrange(props);
    this.#stage.show(this.#scene, props.pits, {
      inviting: PITS_AS_SEEN.filter((pit) => invites(props, pit)),
      marks: props.marks ?? [],
      tux: Boolean(props.tux),
      bottom: this.#bottom,
      counts: props.counts ?? true,
      arrows: Boolean(props.pointAt),
      facing: props.facing,
      callouts: board[props.language].callouts,
    });
    const state = {
      layout: this.#layout,
      outfit: outfit(this.#render, props.tux && props.level),
      focusedPit: this.#pit,
    };
    render([this.#stage.element, controls(given, props, state)], this.element);
  };
}
