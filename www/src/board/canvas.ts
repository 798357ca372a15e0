/** The canvas and its clock. It draws a frame only when something has changed or is moving. */
import type { Step } from "../engine/index.ts";
import type { StepListener } from "../play/animator.ts";
import { Art } from "./art.ts";
import type { Work } from "./brush.ts";
import type { Layout } from "./geometry.ts";
import { Painter } from "./painter.ts";
import type { Dressing } from "./scene.ts";
import { soundStep, wakeSound } from "./sound.ts";
import { atRest, type Beat, type Heaps, momentAt, plan, type Speed, settle, type Timeline } from "./timeline.ts";

export interface AnimationOptions {
  speed: Speed;
  /** As a function it is asked at each step, so that muting takes effect at once. */
  sound: boolean | (() => boolean);
  onStep?: StepListener;
}

interface Playing {
  timeline: Timeline;
  options: AnimationOptions;
  began: number;
  uncued: Beat[];
  /** How many steps the listener has heard of. */
  told: number;
  deadline: ReturnType<typeof setTimeout>;
  resolve(): void;
}

/** Frames stop in a tab or frame out of sight, so a timer ends the move this long after it is due. */
const GRACE_MILLIS = 100;

/** How long painting the pictures may keep the page busy at a stretch: before the board is seen, and after. */
const SLICE_MILLIS = { first: 30, later: 12 };

const isHeard = ({ sound }: AnimationOptions): boolean => (typeof sound === "function" ? sound() : sound);

export class Canvas {
  readonly element = document.createElement("canvas");
  readonly #painter = new Painter(this.element);
  #layout: Layout | null = null;
  #art: Art | null = null;
  #shown: { counts: readonly number[]; dressing: Dressing } | null = null;
  #heaps: Heaps = [];
  #playing: Playing | null = null;
  #frame = 0;
  #pause: ReturnType<typeof setTimeout> | undefined;
  #density: MediaQueryList | null = null;

  constructor() {
    // A tablet short of memory wipes its canvases.
    this.element.addEventListener("contextrestored", () => {
      Art.forget();
      this.#art = null;
      this.#prepare();
    });
  }

  get animating(): boolean {
    return this.#playing !== null;
  }

  /** `null` while the board is hidden. */
  resize(layout: Layout | null): void {
    this.#layout = layout;
    this.#prepare();
    if (!layout) this.skip();
  }

  show(counts: readonly number[], dressing: Dressing): void {
    const shown = { counts: [...counts], dressing };
    if (JSON.stringify(shown) === JSON.stringify(this.#shown)) return;
    this.#shown = shown;
    this.#requestFrame();
  }

  animate(before: readonly number[], steps: readonly Step[], options: AnimationOptions): Promise<void> {
    this.skip();
    const unseen = !this.#layout || document.hidden;
    const still = unseen || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const timeline = plan(settle(this.#heaps, before), steps, still ? "instant" : options.speed);
    if (isHeard(options)) wakeSound();
    return new Promise((resolve) => {
      this.#playing = {
        timeline,
        options,
        began: performance.now(),
        uncued: [...timeline.beats],
        told: 0,
        deadline: setTimeout(() => this.skip(), timeline.duration + GRACE_MILLIS),
        resolve,
      };
      if (timeline.duration > 0) return this.#requestFrame();
      // With nothing to watch, one sound tells of the whole move.
      const telling = steps.find(({ kind }) => kind === "harvest") ?? steps[1];
      if (isHeard(options) && telling) soundStep(telling);
      this.skip();
    });
  }

  skip(): void {
    const playing = this.#playing;
    if (!playing) return;
    this.#playing = null;
    this.#heaps = playing.timeline.after;
    clearTimeout(playing.deadline);
    this.#requestFrame();
    playing.resolve();
  }

  dispose(): void {
    this.resize(null);
    this.#art = null;
    cancelAnimationFrame(this.#frame);
  }

  readonly #requestFrame = (): void => {
    if (this.#frame || !this.#layout) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#advance();
      this.#draw();
    });
  };

  #advance(): void {
    const playing = this.#playing;
    if (!playing) return;
    const time = performance.now() - playing.began;
    while (playing.uncued[0] && playing.uncued[0].cue <= time) {
      const { step } = playing.uncued.shift() as Beat;
      if (isHeard(playing.options)) soundStep(step);
    }
    for (const { step, seen } of playing.timeline.beats.slice(playing.told)) {
      if (seen <= time) playing.options.onStep?.(step, playing.told++);
    }
    // The listener may have skipped this move, or begun another.
    if (this.#playing !== playing) return;
    if (time < playing.timeline.duration) this.#requestFrame();
    else {
      // What follows a move gets a task of its own, and does not lengthen this frame's.
      clearTimeout(playing.deadline);
      playing.deadline = setTimeout(() => this.skip());
    }
  }

  #draw(): void {
    const [art, shown, playing] = [this.#art, this.#shown, this.#playing];
    if (!art?.wood || !shown) return;
    if (!playing) this.#heaps = settle(this.#heaps, shown.counts);
    const moment = playing ? momentAt(playing.timeline, performance.now() - playing.began) : atRest(this.#heaps);
    this.#painter.paint(art.wood, art.scene.sprites(moment, shown.dressing), art.scene.ratio);
  }

  /** Paints the pictures for the present size and pixel ratio. Until then the canvas keeps what it has. */
  readonly #prepare = (): void => {
    const [layout, shown] = [this.#layout, this.#shown];
    const isFitting = layout && shown && this.#art?.wood && this.#art.fits(layout, shown.dressing);
    if (!isFitting) clearTimeout(this.#pause);
    this.#density?.removeEventListener("change", this.#prepare);
    if (!layout || !shown) return;
    // A window dragged to a projector changes its pixel ratio but not its size.
    this.#density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.#density.addEventListener("change", this.#prepare);
    if (isFitting) {
      this.#requestFrame();
      return;
    }
    const art = Art.for(layout, shown.dressing);
    this.#art = art;
    const pace = this.element.hasAttribute("width") ? "later" : "first";
    this.#inSlices(art.finish(), pace, () => {
      this.#requestFrame();
      this.#inSlices(art.scene.prepareMoves(shown.dressing), "later");
    });
  };

  #inSlices(work: Work, pace: keyof typeof SLICE_MILLIS, then?: () => void): void {
    this.#pause = setTimeout(() => {
      const until = performance.now() + SLICE_MILLIS[pace];
      let state = work.next();
      while (!state.done && performance.now() < until) state = work.next();
      if (state.done) then?.();
      else this.#inSlices(work, pace, then);
    });
  }
}
