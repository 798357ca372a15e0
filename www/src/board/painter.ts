/**
 * Puts sprites on the canvas, repainting only the part that differs from the frame before. Giving what moves canvases of
 * its own was measured, and cost more: the browser then rebuilds its layers at every frame.
 */
import type { Picture } from "./brush.ts";
import { around, type Box, box } from "./maths.ts";
import type { Sprite } from "./scene.ts";

/** A sprite in device pixels. */
interface Stamp extends Box {
  picture: Picture;
  opacity: number;
}

function stamp({ picture, x, y, scale = 1, opacity = 1 }: Sprite, ratio: number): Stamp {
  // Whole pixels keep a picture sharp, and are the fastest to copy.
  const [width, height] = [Math.round(picture.width * scale), Math.round(picture.height * scale)];
  return {
    picture,
    opacity,
    ...box(Math.round(x * ratio - width / 2), Math.round(y * ratio - height / 2), width, height),
  };
}

const keyOf = ({ x, y, width, opacity }: Stamp): string => `${x} ${y} ${width} ${opacity}`;

function missing(these: Stamp[], from: Stamp[]): Stamp[] {
  const pictures = new Map(from.map((each) => [keyOf(each), each.picture]));
  return these.filter((each) => pictures.get(keyOf(each)) !== each.picture);
}

const differences = (these: Stamp[], those: Stamp[]): Stamp[] => [...missing(these, those), ...missing(those, these)];

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export class Painter {
  readonly #canvas: HTMLCanvasElement;
  #resting: Stamp[] = [];
  #moving: Stamp[] = [];
  /** Where the canvas is out of date. */
  #changed: Box[] = [];

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  /** What lies still, from the next `paint` on. The canvas takes the size of the surface. */
  lay(surface: Picture, sprites: Sprite[], ratio: number): void {
    const { width, height } = surface;
    if (surface !== this.#resting[0]?.picture) Object.assign(this.#canvas, { width, height });
    const stamps = [
      { picture: surface, opacity: 1, ...box(0, 0, width, height) },
      ...sprites.map((sprite) => stamp(sprite, ratio)),
    ];
    this.#changed.push(...differences(stamps, this.#resting));
    this.#resting = stamps;
  }

  /** A frame, with these sprites in the air. */
  paint(sprites: Sprite[], ratio: number): void {
    const moving = sprites.map((sprite) => stamp(sprite, ratio));
    const changed = [...this.#changed, ...differences(moving, this.#moving)];
    const brush = this.#canvas.getContext("2d");
    [this.#moving, this.#changed] = [moving, []];
    if (!brush || changed.length === 0) return;
    const dirty = around(changed);
    brush.save();
    brush.beginPath();
    brush.rect(dirty.x, dirty.y, dirty.width, dirty.height);
    brush.clip();
    brush.clearRect(dirty.x, dirty.y, dirty.width, dirty.height);
    for (const each of [...this.#resting, ...moving].filter((each) => overlap(each, dirty))) {
      brush.globalAlpha = each.opacity;
      brush.drawImage(each.picture, each.x, each.y, each.width, each.height);
    }
    brush.restore();
  }
}
