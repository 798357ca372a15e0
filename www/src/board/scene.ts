/** Says which picture goes where at one moment, on a board of one size and look. */
import type { Side } from "../engine/index.ts";
import { canvasOf, flush, type Picture, paint, paintSketch, placed, SIDE_PAINT, type Sketch } from "./brush.ts";
import { hand, PALM } from "./hand.ts";
import type { Surface } from "./looks/surface.ts";
import { MARK_STYLES, type Mark } from "./marks.ts";
import { type Box, between, centre, clamp, ease, type Point, progress, type Size } from "./maths.ts";
import { turnedSide } from "./orientation.ts";
import { COUNTABLE, packing, seedRadius } from "./packing.ts";
import { arrow, callout, loudCount, quietCount, ring, SEED_VARIETIES, seed, sign, tag } from "./pieces.ts";
import { isStore, STORE, sideOf } from "./pits.ts";
import { outerEdge, type Slab } from "./slab.ts";
import { countsAt, HAND, type Hand, type Moment, type Slot } from "./timeline.ts";

/** A picture with its centre at a point. */
export interface Sprite extends Point {
  picture: Picture;
  scale?: number;
  opacity?: number;
}

/** Painting that can be paused wherever it yields, so that the page stays responsive. */
export type Painting = Generator<void, void>;

/** What is shown besides the seeds. */
export interface Overlay {
  /** The pits that invite a tap. */
  inviting?: readonly number[];
  marks: readonly Mark[];
  /** House numbers beside the board, where no buttons show them. */
  tags?: readonly { pit: number; number: number; isLit: boolean }[];
  /** North sows with a flipper. */
  tux?: boolean;
  /** Whose colours the near row has. */
  bottom: Side;
  counts: boolean;
  /** The arrows light up while seeds are sown, and when this asks. */
  arrows: boolean;
  /** North's counts and callouts are upside down, for a player who sits opposite. */
  facing?: boolean;
  callouts: Record<"skip" | "forfeit" | "extra-turn", string>;
}

const STEP_STYLES = {
  harvest: MARK_STYLES.hint,
  sweep: MARK_STYLES.hint,
  skip: MARK_STYLES.landing,
  forfeit: MARK_STYLES.danger,
  "extra-turn": MARK_STYLES.selected,
};

/** The weight of the ring round a house that can be played or is being sown, where a mark's is 1. */
const FINE = 0.55;

/** In radians, round the rim. */
const SIGN_ANGLES = [0.95, -0.95];
/** Safari gives up on a canvas with more pixels than 4096 squared. */
const MOST_PIXELS = 16e6;

const pitOfBeat = ({ beat }: Moment): number | undefined => (beat && "pit" in beat.step ? beat.step.pit : beat?.to);

const textAngle = (side: Side, { facing }: Overlay): number => (facing && side === "north" ? 180 : 0);

/** The pictures take long to paint, so boards of one size and look share them. */
const scenes = new Map<string, WeakRef<Scene>>();

export class Scene {
  readonly size: Size;
  readonly ratio: number;
  /** There is none until it has been prepared. */
  surface: Picture | undefined;
  readonly #slab: Slab;
  readonly #look: Surface;
  readonly #pictures = new Map<unknown, Map<string, Picture>>();
  readonly #radius: number;
  readonly #spots: ((nth: number) => Point)[];
  #painting: Painting;

  /** `ratio` is the device's pixels to each of the layout's. */
  static for(layout: Size & Slab, look: Surface, ratio: number): Scene {
    const key = JSON.stringify([layout.width, layout.height, layout.hollows, look, ratio]);
    for (const [each, scene] of scenes) if (!scene.deref()) scenes.delete(each);
    const scene = scenes.get(key)?.deref() ?? new Scene(layout, look, ratio);
    scenes.set(key, new WeakRef(scene));
    return scene;
  }

  private constructor(layout: Size & Slab, look: Surface, ratio: number) {
    this.size = layout;
    this.ratio = Math.min(ratio, Math.sqrt(MOST_PIXELS / layout.width / layout.height));
    this.#look = look;
    this.#slab = layout;
    this.#radius = seedRadius(layout.beds[0] as Box);
    const palm = { width: 2.2 * PALM * this.#radius, height: 2.2 * PALM * this.#radius };
    this.#spots = [...layout.beds, palm].map((bed, pit) => packing(bed, this.#radius, pit));
    this.#painting = this.#paint();
  }

  /** Does beforehand what would otherwise hold up the first frame, going on from wherever it has got to. */
  *prepare(): Painting {
    while (!this.#painting.next().done) yield;
  }

  /** The same for the frames of a move, which can wait until the board is seen. */
  *prepareMoves(overlay: Overlay): Painting {
    for (const side of ["south", "north"] as const) yield flush(this.#hand(side, overlay));
    for (let seeds = 0; seeds <= COUNTABLE; seeds++) yield flush(this.#count(0, seeds, true, overlay).picture);
    for (const { picture } of [...this.#arrows(true, overlay.bottom), this.#fineRing(0)]) yield flush(picture);
    for (const pit of [0, STORE.south]) yield flush(this.#ring(pit, STEP_STYLES.harvest).picture);
  }

  /** For when the browser has wiped its canvases. */
  forget(): void {
    this.surface = undefined;
    this.#pictures.clear();
    this.#painting = this.#paint();
  }

  /** What lies on the board, from the bottom to the top. */
  resting(moment: Moment, overlay: Overlay): Sprite[] {
    const { beat } = moment;
    const marks = overlay.marks.filter(({ kind }) => !beat || kind === "named");
    const isMarked = (pit: number) => marks.some((mark) => mark.pit === pit);
    const inviting = beat ? [] : (overlay.inviting ?? []).filter((pit) => !isMarked(pit));
    // A count is quiet while its seeds can be counted by eye, and an empty house needs none.
    const count = (seeds: number, pit: number): Sprite[] => {
      const isLoud = isStore(pit) || (isMarked(pit) && seeds > 0) || pit === pitOfBeat(moment) || seeds > COUNTABLE;
      return isLoud || seeds > 0 ? [this.#count(pit, seeds, isLoud, overlay)] : [];
    };
    return [
      ...this.#arrows(Boolean(beat) || overlay.arrows, overlay.bottom),
      ...inviting.map((pit) => this.#fineRing(pit)),
      ...marks.map(({ pit, kind }) => this.#ring(pit, MARK_STYLES[kind])),
      ...moment.resting
        .filter(({ pit }) => pit !== HAND)
        .map((slot) => ({ picture: this.#seed(slot.seed), ...this.#spot(slot) })),
      ...(overlay.counts ? countsAt(moment).flatMap(count) : []),
      ...(overlay.tags ?? []).map((each) => this.#tag(each)),
      ...marks.map((mark) => this.#sign(mark, marks)),
    ];
  }

  /** What is in the air or fades, from the bottom to the top. */
  moving(moment: Moment, overlay: Overlay): Sprite[] {
    const { hand: held, resting, flying } = moment;
    const palm = held ? this.#palm(held) : undefined;
    const { rings, words } = this.#action(moment, overlay);
    return [
      ...rings,
      ...(held && palm ? [{ picture: this.#hand(held.side, overlay), opacity: held.opacity, ...palm }] : []),
      ...resting
        .filter(({ pit }) => pit === HAND)
        .map((slot) => ({ picture: this.#seed(slot.seed), ...this.#spot(slot, palm) })),
      ...flying.map(({ seed: identity, from, to, part }) => {
        const [start, end] = [this.#spot(from, palm), this.#spot(to, palm)];
        const { x, y } = between(start, end, ease(part));
        const rise = Math.sin(Math.PI * part);
        const top = Math.max(2 * this.#radius, y - 0.12 * Math.abs(end.x - start.x) * rise);
        return { picture: this.#seed(identity), x, y: top, scale: 1 + 0.3 * rise };
      }),
      ...words,
    ];
  }

  *#paint(): Painting {
    for (let nth = 0; nth < SEED_VARIETIES; nth++) yield void this.#seed(nth);
    for (const spot of this.#spots) yield void spot(0);
    const surface = canvasOf(this.size, this.ratio);
    for (const [nth, drawing] of this.#look.draw(this.#slab).entries()) {
      paint(surface, placed({ scale: this.ratio }, drawing));
      if (nth % 4 === 3) yield flush(surface);
    }
    this.surface = surface;
  }

  /** A piece is painted once for each list of arguments, as those read in text. */
  #picture<Given extends unknown[]>(piece: (...given: Given) => Sketch, ...given: Given): Picture {
    const [known, key] = [this.#pictures.get(piece) ?? new Map<string, Picture>(), String(given)];
    const painted = known.get(key) ?? paintSketch(piece(...given), this.ratio);
    this.#pictures.set(piece, known.set(key, painted));
    return painted;
  }

  #hollow(pit: number): Box {
    return this.#slab.hollows[pit] as Box;
  }

  #seed(identity: number): Picture {
    return this.#picture(seed, this.#look.seeds, identity % SEED_VARIETIES, this.#radius);
  }

  #spot({ pit, nth }: Slot, palm: Point = { x: 0, y: 0 }): Point {
    const { x, y } = pit === HAND ? palm : centre(this.#slab.beds[pit] as Box);
    const offset = this.#spots[pit]?.(nth) ?? { x: 0, y: 0 };
    return { x: x + offset.x, y: y + offset.y };
  }

  #count(pit: number, seeds: number, isLoud: boolean, overlay: Overlay): Sprite {
    const [size, angle] = [this.#slab.countSize * (isStore(pit) ? 1.3 : 1), textAngle(sideOf(pit), overlay)];
    const picture = isLoud
      ? this.#picture(loudCount, seeds, size, angle)
      : this.#picture(quietCount, seeds, size, this.#look.ink, angle);
    return { picture, ...(this.#slab.counts[pit] as Point) };
  }

  #tag({ pit, number, isLit }: NonNullable<Overlay["tags"]>[number]): Sprite {
    const [{ body, countSize }, side] = [this.#slab, sideOf(pit)];
    const picture = this.#picture(tag, number, countSize, SIDE_PAINT[side], isLit);
    const y = side === "south" ? body.y + body.height + 1.15 * countSize : body.y - 0.9 * countSize;
    return { picture, x: centre(this.#hollow(pit)).x, y };
  }

  #arrows(areLit: boolean, bottom: Side): Sprite[] {
    return this.#slab.arrows.map(({ x, y, side, angle }) => {
      const colour = areLit ? SIDE_PAINT[turnedSide(side, bottom)] : this.#look.ink;
      return { picture: this.#picture(arrow, this.#slab.unit, angle, colour, areLit), x, y };
    });
  }

  #ring(pit: number, { colour, dashes }: { colour: string; dashes: number[] }, weight = 1): Sprite {
    const hollow = this.#hollow(pit);
    const thickness = weight * Math.max(3, 0.042 * this.#slab.unit);
    return { picture: this.#picture(ring, hollow.width, hollow.height, thickness, colour, dashes), ...centre(hollow) };
  }

  #fineRing(pit: number): Sprite {
    return this.#ring(pit, { colour: this.#look.glow, dashes: [] }, FINE);
  }

  /** Signs stand on the rim opposite the count, left and right of its middle, which a house's worth may need. */
  #sign(mark: Mark, marks: readonly Mark[]): Sprite {
    const nth = marks.filter(({ pit }) => pit === mark.pit).indexOf(mark);
    const picture = this.#picture(sign, mark.kind, 1.25 * this.#slab.countSize);
    return { picture, ...outerEdge(this.#slab, mark.pit, SIGN_ANGLES[nth] ?? 0) };
  }

  /** Each hand reaches in from its player's right. In degrees. */
  #handAngle(side: Side): number {
    return (side === "south" ? -45 : 135) + (this.#slab.isStanding ? 90 : 0);
  }

  /** The palm stays short of the hollow, so that the seed is seen to fall off the fingertips. */
  #palm({ side, from, to, part }: Hand): Point {
    const { x, y } = between(centre(this.#hollow(from)), centre(this.#hollow(to)), part);
    const size = PALM * this.#radius;
    const [reach, wrist, angle] = [2.4 * size, 1.8 * size, (this.#handAngle(side) * Math.PI) / 180];
    return {
      x: clamp(x - reach * Math.sin(angle), size, this.size.width - size),
      y: clamp(y + reach * Math.cos(angle), wrist, this.size.height - wrist),
    };
  }

  #hand(side: Side, { tux, bottom }: Overlay): Picture {
    const isFlipper = Boolean(tux) && side === "north";
    return this.#picture(hand, turnedSide(side, bottom), isFlipper, this.#handAngle(side), this.#radius);
  }

  /** A ring round the pit that the step is about, and a word or two if it is more than sowing. */
  #action(moment: Moment, overlay: Overlay): { rings: Sprite[]; words: Sprite[] } {
    const [beat, pit] = [moment.beat, pitOfBeat(moment)];
    if (!beat || pit === undefined) return { rings: [], words: [] };
    const { step, part } = beat;
    const opacity = Math.min(progress(part, 0, 0.12), 1 - progress(part, 0.88, 1));
    const faded = (sprite: Sprite): Sprite => ({ ...sprite, opacity });
    if (step.kind === "lift" || step.kind === "drop" || step.kind === "miss")
      return { rings: [faded(this.#fineRing(pit))], words: [] };
    const style = STEP_STYLES[step.kind];
    const words = "store" in step ? `+${step.seeds}` : overlay.callouts[step.kind];
    const [size, angle] = [1.15 * this.#slab.countSize, textAngle(beat.mover, overlay)];
    const picture = this.#picture(callout, words, style.colour, size, angle);
    // It keeps clear of the seeds and their count, on the outer rim.
    const { x, y } = isStore(pit) ? centre(this.#hollow(pit)) : outerEdge(this.#slab, pit);
    const half = picture.width / this.ratio / 2;
    const rings = ("store" in step ? [pit, step.store] : [pit]).map((each) => this.#ring(each, style));
    const risen = {
      picture,
      x: clamp(x, half, this.size.width - half),
      y: clamp(y - 0.5 * size * ease(part), size, this.size.height - size),
      scale: 0.7 + 0.3 * ease(progress(part, 0, 0.15)),
    };
    return { rings: rings.map(faded), words: [faded(risen)] };
  }
}
