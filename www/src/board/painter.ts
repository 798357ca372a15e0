/** Puts sprites on the canvas, repainting only the part that differs from the frame before. */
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
  const [left, top] = [Math.round(x * ratio - width / 2), Math.round(y * ratio - height / 2)];
  return { picture, opacity, ...box(left, top, width, height) };
}

const same = (a: Stamp, b: Stamp): boolean =>
  a.picture === b.picture && a.x === b.x && a.y === b.y && a.width === b.width && a.opacity === b.opacity;

const missing = (these: Stamp[], from: Stamp[]): Stamp[] =>
  these.filter((one) => !from.some((other) => same(one, other)));

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export class Painter {
  #shown: Stamp[] = [];

  readonly #canvas: HTMLCanvasElement;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  /** The canvas takes the size of the wood. */
  paint(wood: Picture, sprites: Sprite[], ratio: number): void {
    const canvas = this.#canvas;
    const { width, height } = wood;
    if (wood !== this.#shown[0]?.picture) {
      Object.assign(canvas, { width, height });
      Object.assign(canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
    }
    const stamps = [
      { picture: wood, opacity: 1, ...box(0, 0, width, height) },
      ...sprites.map((sprite) => stamp(sprite, ratio)),
    ];
    const changed = [...missing(stamps, this.#shown), ...missing(this.#shown, stamps)];
    const brush = canvas.getContext("2d");
    if (!brush || changed.length === 0) return;
    this.#shown = stamps;
    const dirty = around(changed);
    brush.save();
    brush.beginPath();
    brush.rect(dirty.x, dirty.y, dirty.width, dirty.height);
    brush.clip();
    brush.clearRect(dirty.x, dirty.y, dirty.width, dirty.height);
    for (const each of stamps.filter((each) => overlap(each, dirty))) {
      brush.globalAlpha = each.opacity;
      brush.drawImage(each.picture, each.x, each.y, each.width, each.height);
    }
    brush.restore();
  }
}
