/** Says which picture goes where at one moment, on a board of one size. */
import type { Side } from "../engine/index.ts";
import { dry, type Picture, type Work } from "./brush.ts";
import { bed, type Layout } from "./geometry.ts";
import { HAND_ANGLE, hand, PALM } from "./hand.ts";
import { MARK_STYLES, type Mark } from "./marks.ts";
import { type Box, between, centre, clamp, ease, type Point, progress } from "./maths.ts";
import { turnedSide } from "./orientation.ts";
import { COUNTABLE, packing, seedRadius } from "./packing.ts";
import { badge, callout, type RingStyle, ring, SEED_LOOKS, seed, sign } from "./pieces.ts";
import { isStore, PITS, STORE, sideOf } from "./pits.ts";
import { HAND, type Hand, type Moment, type Place } from "./timeline.ts";

/** A picture with its centre at a point. */
export interface Sprite extends Point {
  picture: Picture;
  scale?: number;
  opacity?: number;
}

/** What is shown besides the seeds. */
export interface Dressing {
  /** The pits that invite a tap. */
  inviting: readonly number[];
  marks: readonly Mark[];
  /** North sows with a flipper. */
  tux: boolean;
  /** Whose colours the bottom row has. */
  bottom: Side;
  counts: boolean;
  callouts: Record<"skip" | "forfeit" | "extra-turn", string>;
}

const INVITING: RingStyle = { colour: "#fff0c4", dashes: [] };
/** The weight of its ring, where a mark's is 1. */
const FINE = 0.6;
/** In heights of a count. */
const CALLOUT = 1.5;
const STEP_STYLES = {
  harvest: MARK_STYLES.hint,
  sweep: MARK_STYLES.hint,
  skip: MARK_STYLES.landing,
  forfeit: MARK_STYLES.danger,
  "extra-turn": MARK_STYLES.selected,
};

export class Scene {
  readonly ratio: number;
  readonly #layout: Layout;
  readonly #pictures = new Map<string, Picture>();
  readonly #beds: Box[];
  readonly #radius: number;
  readonly #spots: ((nth: number) => Point)[];

  constructor(layout: Layout, ratio: number) {
    this.#layout = layout;
    this.ratio = ratio;
    this.#beds = PITS.map((pit) => bed(layout, pit));
    this.#radius = seedRadius([bed(layout, 0), bed(layout, STORE.south)]);
    const palm = { width: 2.2 * PALM * this.#radius, height: 2.2 * PALM * this.#radius };
    this.#spots = [...this.#beds, palm].map((size, pit) => packing(size, this.#radius, pit));
  }

  /** Does beforehand what would otherwise hold up the first frame. */
  *prepare(): Work {
    for (let look = 0; look < SEED_LOOKS; look++) yield void this.#seed(look);
    for (const spot of this.#spots) yield void spot(0);
  }

  /** The same for the frames of a move, which can wait until the board is seen. */
  *prepareMoves(dressing: Dressing): Work {
    for (const side of ["south", "north"] as const) yield dry(this.#hand(side, dressing));
    for (let count = 0; count <= COUNTABLE; count++) yield dry(this.#badge(0, count).picture);
    for (const pit of [0, STORE.south]) yield dry(this.#ring(pit, STEP_STYLES.harvest, 1).picture);
    yield dry(this.#callout("+2", STEP_STYLES.harvest));
  }

  /** From the bottom to the top. */
  sprites(moment: Moment, dressing: Dressing): Sprite[] {
    const palm = moment.hand ? this.#palm(moment.hand) : { x: 0, y: 0 };
    const resting = (held: boolean) =>
      moment.resting
        .filter(({ pit }) => (pit === HAND) === held)
        .map((place) => ({ picture: this.#seed(place.seed), ...this.#spot(place, palm) }));
    const flying = moment.flying.map(({ seed, from, to, part }) => {
      const [start, end] = [this.#spot(from, palm), this.#spot(to, palm)];
      const { x, y } = between(start, end, ease(part));
      const rise = Math.sin(Math.PI * part);
      const arc = 0.12 * Math.abs(end.x - start.x) * rise;
      const top = Math.max(2 * this.#radius, y - arc);
      return { picture: this.#seed(seed), x, y: top, scale: 1 + 0.3 * rise };
    });
    const named = dressing.marks.filter(({ kind }) => kind === "named");
    const marks = this.#marks(moment.beat ? { inviting: [], marks: named } : dressing);
    const action = this.#action(moment, dressing);
    const counted = dressing.counts ? PITS : [];
    return [
      ...marks.under,
      ...action.under,
      ...resting(false),
      ...counted.map((pit) => this.#badge(pit, moment.resting.filter((place) => place.pit === pit).length)),
      ...marks.over,
      ...(moment.hand
        ? [{ picture: this.#hand(moment.hand.side, dressing), opacity: moment.hand.opacity, ...palm }]
        : []),
      ...resting(true),
      ...flying,
      ...action.over,
    ];
  }

  #cached(key: string, paint: () => Picture): Picture {
    const picture = this.#pictures.get(key) ?? paint();
    this.#pictures.set(key, picture);
    return picture;
  }

  #hollow(pit: number): Box {
    return this.#layout.hollows[pit] as Box;
  }

  #seed(identity: number): Picture {
    const look = identity % SEED_LOOKS;
    return this.#cached(`seed ${look}`, () => seed(look, this.#radius, this.ratio));
  }

  #spot({ pit, nth }: Place, palm: Point): Point {
    const { x, y } = pit === HAND ? palm : centre(this.#beds[pit] as Box);
    const offset = this.#spots[pit]?.(nth) ?? { x: 0, y: 0 };
    return { x: x + offset.x, y: y + offset.y };
  }

  #badge(pit: number, count: number): Sprite {
    const height = this.#layout.badgeHeight * (isStore(pit) ? 1.25 : 1);
    const picture = this.#cached(`badge ${count} ${height}`, () => badge(count, height, this.ratio));
    return { picture, ...(this.#layout.badges[pit] as Point) };
  }

  /** The palm stays short of the hollow, so that the seed is seen to fall off the fingertips. */
  #palm({ side, from, to, part }: Hand): Point {
    const { x, y } = between(centre(this.#hollow(from)), centre(this.#hollow(to)), part);
    const size = PALM * this.#radius;
    const [reach, wrist] = [2.4 * size, 1.8 * size];
    return {
      x: clamp(x - reach * Math.sin(HAND_ANGLE[side]), size, this.#layout.width - size),
      y: clamp(y + reach * Math.cos(HAND_ANGLE[side]), wrist, this.#layout.height - wrist),
    };
  }

  #hand(side: Side, { tux, bottom }: Dressing): Picture {
    const flipper = tux && side === "north";
    const paint = () => hand(side, turnedSide(side, bottom), flipper, this.#radius, this.ratio);
    return this.#cached(`hand ${side} ${flipper}`, paint);
  }

  #ring(pit: number, style: RingStyle, weight: number): Sprite {
    const hollow = this.#hollow(pit);
    const width = weight * Math.max(3, 0.042 * this.#layout.unit);
    const key = `ring ${isStore(pit)} ${style.colour} ${weight}`;
    const picture = this.#cached(key, () => ring(hollow, style, width, this.ratio));
    return { picture, ...centre(hollow) };
  }

  #callout(text: string, { colour }: RingStyle): Picture {
    return this.#cached(`callout ${text}`, () => callout(text, colour, this.#layout.badgeHeight * CALLOUT, this.ratio));
  }

  #marks({ inviting, marks }: Pick<Dressing, "inviting" | "marks">) {
    const size = this.#layout.badgeHeight * 1.12;
    const unmarked = inviting.filter((pit) => !marks.some((mark) => mark.pit === pit));
    const signs = marks.map(({ pit, kind }, nth) => {
      // Signs stand on the rim opposite the count, side by side if a pit has several.
      const before = marks.slice(0, nth).filter((mark) => mark.pit === pit).length;
      const total = marks.filter((mark) => mark.pit === pit).length;
      const hollow = this.#hollow(pit);
      const { x, y } = centre(hollow);
      const outwards = (this.#layout.badges[pit] as Point).y < y ? 1 : -1;
      return {
        picture: this.#cached(`sign ${kind}`, () => sign(kind, size, this.ratio)),
        x: x + (before - (total - 1) / 2) * size,
        y: y + outwards * (hollow.height / 2 - 0.1 * size),
      };
    });
    return {
      under: [
        ...unmarked.map((pit) => this.#ring(pit, INVITING, FINE)),
        ...marks.map(({ pit, kind }) => this.#ring(pit, MARK_STYLES[kind], 1)),
      ],
      over: signs,
    };
  }

  /** A ring round the pit that the step is about, and a word or two if it is more than sowing. */
  #action({ beat }: Moment, { callouts }: Dressing) {
    if (!beat) return { under: [], over: [] };
    const { step, part } = beat;
    const pit = "pit" in step ? step.pit : beat.to;
    const opacity = Math.min(progress(part, 0, 0.12), 1 - progress(part, 0.88, 1));
    if (step.kind === "lift" || step.kind === "drop" || step.kind === "miss") {
      return { under: [{ ...this.#ring(pit, INVITING, FINE), opacity }], over: [] };
    }
    const style = STEP_STYLES[step.kind];
    const text = "store" in step ? `+${step.seeds}` : callouts[step.kind];
    const height = this.#layout.badgeHeight * CALLOUT;
    const picture = this.#callout(text, style);
    const hollow = this.#hollow(pit);
    const [halfWidth, halfHeight] = [picture.width / this.ratio / 2, height * 0.7];
    // It keeps clear of the seeds and their count, on the outer rim.
    const outwards = isStore(pit) ? 0 : sideOf(pit) === "south" ? 1 : -1;
    const y = centre(hollow).y + (outwards * hollow.height) / 2 - 0.3 * height * ease(part);
    const words = {
      picture,
      x: clamp(centre(hollow).x, halfWidth, this.#layout.width - halfWidth),
      y: clamp(y, halfHeight, this.#layout.height - halfHeight),
      scale: 0.7 + 0.3 * ease(progress(part, 0, 0.15)),
      opacity,
    };
    const pits = "store" in step ? [pit, step.store] : [pit];
    return { under: pits.map((each) => ({ ...this.#ring(each, style, 1), opacity })), over: [words] };
  }
}
