/** Where seeds lie in a hollow. A seed's spot does not depend on how many come after it. */
import { clamp, noise, type Point, type Size } from "./maths.ts";

/** Up to this many seeds lie side by side, to be counted by eye. */
export const COUNTABLE = 12;
/** In seed radii: the distance between neighbours, and how far each may stray from its place. */
const SPACING = 2.06;
const STRAY = 0.03;

/** Honeycombs with their rows along the hollow or across it, and a gap or a seed in the middle. */
const WEAVES = [false, true].flatMap((lengthwise) =>
  [
    { rows: 1 / 3, places: 0.5 },
    { rows: 0, places: 0.5 },
    { rows: 0.5, places: 0.25 },
    { rows: 0, places: 0 },
  ].map((shift) => ({ lengthwise, ...shift })),
);

type Weave = (typeof WEAVES)[number];

/** The points of a honeycomb that fit in a round-ended hollow, from the middle outwards. */
function layer({ width, height }: Size, radius: number, weave: Weave, depth = 0): Point[] {
  const step = SPACING * radius;
  const [long, short] = [Math.max(width, height) / 2, Math.min(width, height) / 2];
  // A heap narrows as it rises, where the hollow is broad enough for that.
  const reach = short - radius * (depth === 0 ? 1 : clamp(short / radius - 1.2, 1.25, 1.1 + 0.2 * Math.min(depth, 3)));
  const rows = Math.ceil((weave.lengthwise ? short : long) / step) + 2;
  const places = Math.ceil((weave.lengthwise ? long : short) / step);
  const found: (Point & { rank: number })[] = [];
  for (let row = -rows; row <= rows; row++) {
    for (let place = -places; place <= places; place++) {
      // Each layer rests in the gaps of the one below.
      const down = (row + weave.rows + (depth % 3) / 1.5) * step * Math.sin(Math.PI / 3);
      const right = (place + weave.places - (row & 1) / 2) * step;
      const along = weave.lengthwise ? right : down;
      const across = weave.lengthwise ? down : right;
      if (Math.max(0, Math.abs(along) - (long - short)) ** 2 + across ** 2 > reach ** 2) continue;
      const rank = (along ** 2 * short) / long + across ** 2;
      found.push(width > height ? { x: along, y: across, rank } : { x: across, y: along, rank });
    }
  }
  return found.sort((a, b) => a.rank - b.rank);
}

const weaveFor = (hollow: Size, radius: number): Weave | undefined =>
  WEAVES.find((weave) => layer(hollow, radius, weave).length >= COUNTABLE);

/** The largest seed of which a dozen lie side by side in this hollow. */
export function seedRadius(hollow: Size): number {
  const breadth = Math.sqrt(hollow.width * hollow.height);
  let [fits, tooLarge] = [0.07 * breadth, 0.14 * breadth];
  for (let halving = 0; halving < 6; halving++) {
    const radius = (fits + tooLarge) / 2;
    if (weaveFor(hollow, radius)) fits = radius;
    else tooLarge = radius;
  }
  return fits;
}

/** Gives the spot of the nth seed, from the hollow's centre. Each `variety` scatters them anew. */
export function packing(hollow: Size, radius: number, variety: number): (nth: number) => Point {
  let weave: Weave | undefined;
  const spots: Point[] = [];
  const flip = (axis: number) => (noise(variety, axis) < 0.5 ? -1 : 1);
  let depth = 0;
  return (nth) => {
    weave ??= weaveFor(hollow, radius) ?? (WEAVES[3] as Weave);
    for (; spots.length <= nth; depth++) {
      for (const { x, y } of layer(hollow, radius, weave, depth)) {
        const heading = noise(variety, spots.length + 2) * 2 * Math.PI;
        const stray = radius * (depth === 0 ? STRAY : 8 * STRAY);
        spots.push({
          x: flip(0) * x + stray * Math.cos(heading),
          y: flip(1) * y + stray * Math.sin(heading),
        });
      }
    }
    return spots[nth] as Point;
  };
}
