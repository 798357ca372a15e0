/** A board to look at and not to play on: it scales like an image, can show a move, and can become a PNG. */
import type { Side, Step } from "../engine/index.ts";
import { board } from "../generated/words.ts";
import type { Language } from "../i18n/index.ts";
import { type EarnedSeeds, look, type SurfaceName } from "./looks/look.ts";
import type { Mark } from "./marks.ts";
import { clamp } from "./maths.ts";
import { Painter } from "./painter.ts";
import { type Numbering, PITS, shownNumber, sideOf } from "./pits.ts";
import { type Overlay, Scene } from "./scene.ts";
import { countSize, HOUSE, type Slab, slabAt, slabBreadth } from "./slab.ts";
import { type AnimationOptions, Stage } from "./stage.ts";
import { atRest, settle } from "./timeline.ts";

export interface FigureProps {
  language: Language;
  pits: readonly number[];
  marks?: readonly Mark[];
  /** Whose house numbers are lit. */
  turn?: Side | null;
  /** Without it the houses have no numbers. */
  numbers?: Numbering;
  counts?: boolean;
  surface?: SurfaceName;
  seedKind?: EarnedSeeds;
}

/** A figure is laid out at the size of a phone, where its counts must still be legible, and scaled from there. */
const UNIT = 46;
const MEASURES = { unit: UNIT, isStanding: false, breadth: 1.05 * HOUSE * UNIT, spine: 2.5 * countSize(UNIT) };
const [END, SIDE_MARGIN, TAG_MARGIN] = [1.32 * UNIT, 4, 27];
const SIZE = { width: 6 * UNIT + 2 * (END + SIDE_MARGIN), height: slabBreadth(MEASURES) + 2 * TAG_MARGIN };

export const figureSlab = ({ surface, seedKind }: FigureProps): Slab =>
  slabAt({ x: SIDE_MARGIN, y: TAG_MARGIN }, { ...MEASURES, end: END, hasCups: look(surface, seedKind).hasCups });

const sceneOf = (props: FigureProps, ratio: number, whenLoaded?: () => void): Scene =>
  Scene.for({ ...SIZE, ...figureSlab(props) }, look(props.surface, props.seedKind, whenLoaded), ratio);

function overlayOf({ language, marks = [], turn, numbers, counts = true }: FigureProps): Overlay {
  const tag = (pit: number) => ({ pit, number: shownNumber(pit, numbers), isLit: sideOf(pit) === turn });
  const tags = numbers ? PITS.slice(0, 12).map(tag) : [];
  return { marks, tags, bottom: "south", counts, arrows: true, callouts: board[language].callouts };
}

/** It needs `stage.css`. */
export class Figure {
  readonly element = document.createElement("div");
  readonly #stage = new Stage();
  readonly #observer = new ResizeObserver(([entry]) => this.#fit(entry?.contentRect.width ?? 0));
  #props: FigureProps | undefined;
  #ratio = 0;

  constructor() {
    this.element.className = "board-figure";
    this.element.style.aspectRatio = `${SIZE.width} / ${SIZE.height}`;
    this.element.append(this.#stage.element);
    this.#observer.observe(this.element);
  }

  show(props: FigureProps): void {
    this.#props = props;
    this.#draw();
  }

  /** Resolves when the move has been shown or skipped. The board then has the pits that it was last shown. */
  animate(before: readonly number[], steps: readonly Step[], options: AnimationOptions): Promise<void> {
    return this.#stage.animate(before, steps, options);
  }

  skip(): void {
    this.#stage.skip();
  }

  dispose(): void {
    this.#observer.disconnect();
    this.#stage.dispose();
  }

  /** Sizes are rounded up, so that figures of about one size share their pictures. Paper gets half as much again. */
  #fit(width: number): void {
    this.#ratio = width && Math.ceil((2 * width * clamp(devicePixelRatio, 1.5, 2)) / SIZE.width) / 2;
    this.#draw();
  }

  readonly #draw = (): void => {
    const props = this.#props;
    if (props)
      this.#stage.show(this.#ratio ? sceneOf(props, this.#ratio, this.#draw) : null, props.pits, overlayOf(props));
  };
}

/** `ratio` times 405 pixels wide, on a clear ground. A look other than wood must have been loaded. */
export function figurePicture(props: FigureProps, ratio: number): HTMLCanvasElement {
  const [scene, canvas] = [sceneOf(props, ratio), document.createElement("canvas")];
  for (const _ of scene.prepare());
  const sprites = scene.resting(atRest(settle([], props.pits)), overlayOf(props));
  const painter = new Painter(canvas);
  if (scene.surface) painter.lay(scene.surface, sprites, scene.ratio);
  painter.paint([], scene.ratio);
  return canvas;
}
