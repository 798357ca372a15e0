/** The pictures of a board of one size. They take long to paint, so the next board of that size takes them over. */
import type { Picture, Work } from "./brush.ts";
import type { Layout } from "./geometry.ts";
import { type Dressing, Scene } from "./scene.ts";
import { carve } from "./wood.ts";

/** Safari gives up on a canvas with more pixels than 4096 squared. */
const MOST_PIXELS = 16e6;

const fitting = (layout: Layout, { bottom }: Dressing): string => JSON.stringify([layout, bottom, devicePixelRatio]);

let latest: WeakRef<Art> | undefined;

export class Art {
  readonly scene: Scene;
  /** There is none until all is painted. */
  wood: Picture | undefined;
  readonly #fitting: string;
  readonly #painting: Work;

  static for(layout: Layout, dressing: Dressing): Art {
    const last = latest?.deref();
    const art = last?.fits(layout, dressing) ? last : new Art(layout, dressing);
    latest = new WeakRef(art);
    return art;
  }

  /** For when the browser has wiped its canvases. */
  static forget(): void {
    latest = undefined;
  }

  private constructor(layout: Layout, dressing: Dressing) {
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / layout.width / layout.height));
    this.scene = new Scene(layout, ratio);
    this.#fitting = fitting(layout, dressing);
    this.#painting = this.#paint(layout, dressing);
  }

  fits(layout: Layout, dressing: Dressing): boolean {
    return this.#fitting === fitting(layout, dressing);
  }

  /** Goes on from wherever the painting has got to. */
  *finish(): Work {
    while (!this.#painting.next().done) yield;
  }

  *#paint(layout: Layout, { bottom }: Dressing): Work {
    yield* this.scene.prepare();
    this.wood = yield* carve(layout, this.scene.ratio, bottom);
  }
}
