/** The picture of the board, and its clock. It draws a frame only when something has changed or is moving. */
import type { Step } from "../engine/index.ts";
import type { StepListener } from "../play/animator.ts";
import { Painter } from "./painter.ts";
import type { Overlay, Painting, Scene } from "./scene.ts";
import { atRest, countsAt, type Heaps, momentAt, plan, type Speed, settle, type Timeline } from "./timeline.ts";

export interface AnimationOptions {
  speed: Speed;
  /** Hears of a step when it should sound. */
  onCue?(step: Step): void;
  onStep?: StepListener;
}

interface Playing {
  timeline: Timeline;
  options: AnimationOptions;
  began: number;
  /** How many steps `onCue` has heard of, and how many `onStep`. */
  cued: number;
  told: number;
  deadline: ReturnType<typeof setTimeout>;
  resolve(): void;
}

/** Frames stop in a tab or frame out of sight, so a timer ends the move this long after it is due. */
const GRACE_MILLIS = 100;

/** How long painting the pictures may keep the page busy at a stretch: before the board is seen, and after. */
const SLICE_MILLIS = { first: 120, later: 12 };

export class Stage {
  readonly element = document.createElement("canvas");
  readonly #painter = new Painter(this.element);
  #scene: Scene | null = null;
  #shown: { counts: readonly number[]; overlay: Overlay } | null = null;
  #heaps: Heaps = [];
  #playing: Playing | null = null;
  /** The animation frame that has been asked for. */
  #request = 0;
  #pause: ReturnType<typeof setTimeout> | undefined;
  /** What was last laid on the surface. */
  #painted = "";

  constructor() {
    this.element.className = "board-canvas";
    this.element.setAttribute("aria-hidden", "true");
    // A tablet short of memory wipes its canvases.
    this.element.addEventListener("contextrestored", () => {
      this.#scene?.forget();
      this.#prepare();
    });
  }

  get animating(): boolean {
    return this.#playing !== null;
  }

  /** `scene` is `null` while the board is hidden. During a move, the seeds come to `counts` when it ends. */
  show(scene: Scene | null, counts: readonly number[], overlay: Overlay): void {
    const isNew = scene !== this.#scene;
    this.#scene = scene;
    this.#shown = { counts, overlay };
    if (isNew) this.#prepare();
    if (!scene) this.skip();
    else if (!this.#playing && this.#state(counts) !== this.#painted) this.#requestFrame();
  }

  animate(before: readonly number[], steps: readonly Step[], options: AnimationOptions): Promise<void> {
    this.skip();
    const unseen = !this.#scene || document.hidden;
    const still = unseen || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const timeline = plan(settle(this.#heaps, before), steps, still ? "instant" : options.speed);
    return new Promise((resolve) => {
      this.#playing = {
        timeline,
        options,
        began: performance.now(),
        cued: 0,
        told: 0,
        deadline: setTimeout(() => this.skip(), timeline.duration + GRACE_MILLIS),
        resolve,
      };
      if (timeline.duration > 0) return this.#requestFrame();
      // With nothing to watch, one sound tells of the whole move.
      const telling = steps.find(({ kind }) => kind === "harvest") ?? steps[1];
      if (telling) options.onCue?.(telling);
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
    this.#scene = null;
    this.skip();
    clearTimeout(this.#pause);
    cancelAnimationFrame(this.#request);
  }

  #requestFrame(): void {
    if (this.#request || !this.#scene) return;
    this.#request = requestAnimationFrame(() => {
      this.#request = 0;
      this.#advance();
      this.#draw();
    });
  }

  #advance(): void {
    const playing = this.#playing;
    if (!playing) return;
    const time = performance.now() - playing.began;
    for (const { step, cue } of playing.timeline.beats.slice(playing.cued)) {
      if (cue > time) break;
      playing.cued++;
      playing.options.onCue?.(step);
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

  #state(counts: readonly number[], isMoving = false): string {
    return JSON.stringify([counts, this.#shown?.overlay, isMoving]);
  }

  #draw(): void {
    const [scene, shown, playing] = [this.#scene, this.#shown, this.#playing];
    if (!scene?.surface || !shown) return;
    if (!playing) this.#heaps = settle(this.#heaps, shown.counts);
    const moment = playing ? momentAt(playing.timeline, performance.now() - playing.began) : atRest(this.#heaps);
    const state = this.#state(countsAt(moment), moment.beat !== null);
    if (state !== this.#painted) this.#painter.lay(scene.surface, scene.resting(moment, shown.overlay), scene.ratio);
    this.#painted = state;
    this.#painter.paint(scene.moving(moment, shown.overlay), scene.ratio);
  }

  /** Until a new scene's pictures are painted, the canvas keeps what it has. */
  #prepare(): void {
    const [scene, shown] = [this.#scene, this.#shown];
    clearTimeout(this.#pause);
    this.#painted = "";
    if (!scene || !shown) return;
    this.#inSlices(scene.prepare(), this.element.hasAttribute("width") ? "later" : "first", () => {
      this.#requestFrame();
      this.#inSlices(scene.prepareMoves(shown.overlay), "later");
    });
  }

  #inSlices(painting: Painting, pace: keyof typeof SLICE_MILLIS, then?: () => void): void {
    this.#pause = setTimeout(() => {
      const until = performance.now() + SLICE_MILLIS[pace];
      let state = painting.next();
      while (!state.done && performance.now() < until) state = painting.next();
      if (state.done) then?.();
      else this.#inSlices(painting, pace, then);
    });
  }
}
