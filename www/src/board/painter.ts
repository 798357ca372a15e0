/** Puts sprites on the page: those at rest on one canvas, and each that moves on a small canvas of its own. */
import type { Picture } from "./brush.ts";
import { around, type Box, box, type Size } from "./maths.ts";
import type { MovingSprite, Sprite } from "./scene.ts";

/** A sprite in device pixels. */
interface Stamp extends Box {
  picture: Picture;
}

function stamp({ picture, x, y }: Sprite, ratio: number): Stamp {
  // Whole pixels keep a picture sharp, and are the fastest to copy.
  const { width, height } = picture;
  const [left, top] = [Math.round(x * ratio - width / 2), Math.round(y * ratio - height / 2)];
  return { picture, ...box(left, top, width, height) };
}

const same = (a: Stamp, b: Stamp): boolean => a.picture === b.picture && a.x === b.x && a.y === b.y;

const missing = (these: Stamp[], from: Stamp[]): Stamp[] =>
  these.filter((one) => !from.some((other) => same(one, other)));

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Repaints only the part that differs from the time before. */
export class Painter {
  #shown: Stamp[] = [];

  readonly #canvas: HTMLCanvasElement;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  /** The canvas takes the size of the surface. */
  paint(surface: Picture, sprites: Sprite[], ratio: number): void {
    const canvas = this.#canvas;
    const { width, height } = surface;
    if (surface !== this.#shown[0]?.picture) Object.assign(canvas, { width, height });
    const stamps = [
      { picture: surface, ...box(0, 0, width, height) },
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
      brush.drawImage(each.picture, each.x, each.y);
    }
    brush.restore();
  }
}

/** Moves pictures by their transforms, so that a frame paints nothing. */
export class Mover {
  readonly element = document.createElement("div");
  #shown = new Map<string, { picture: Picture; copy: Picture }>();

  /** `size` is the element's, in the sprites' lengths. Places are given in parts of it, so it may be scaled. */
  show(sprites: MovingSprite[], size: Size, ratio: number): void {
    const before = this.#shown;
    this.#shown = new Map();
    for (const { key, picture, x, y, scale = 1, opacity = 1, layer } of sprites) {
      const known = before.get(key);
      const copy = known?.picture === picture ? known.copy : this.#add(picture, size, ratio);
      const [right, down] = [(100 * x * ratio) / picture.width - 50, (100 * y * ratio) / picture.height - 50];
      Object.assign(copy.style, {
        transform: `translate(${right}%, ${down}%) scale(${scale})`,
        opacity,
        zIndex: layer,
      });
      this.#shown.set(key, { picture, copy });
    }
    for (const [key, { copy }] of before) if (this.#shown.get(key)?.copy !== copy) copy.remove();
  }

  #add(picture: Picture, size: Size, ratio: number): Picture {
    const copy = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
    copy.getContext("2d")?.drawImage(picture, 0, 0);
    copy.style.width = `${(100 * picture.width) / ratio / size.width}%`;
    return this.element.appendChild(copy);
  }
}
