/** The board itself, lying or standing on end: its hollows, counts and arrows, in CSS pixels. */
import type { Side } from "../engine/index.ts";
import { type Box, box, centre, grow, type Point } from "./maths.ts";
import { COLUMNS, columnOf, isStore, PITS, STORE, sideOf } from "./pits.ts";

export interface Measures {
  /** The distance from one house to the next, which scales everything else. */
  unit: number;
  /** On end, South's row runs down the left to a store at the bottom. The sowing is still anticlockwise. */
  isStanding: boolean;
  /** The length given to each store. */
  end: number;
  /** A house's size across the board. It is round at `HOUSE` units. */
  breadth: number;
  /** The strip between the rows, where the counts are. */
  spine: number;
  /** Whether the stores are round, and not troughs. */
  hasCups: boolean;
}

export interface Slab extends Measures {
  body: Box;
  /** The part with the twelve houses. */
  rows: Box;
  /** By pit: the hollow, the part of it where seeds lie, the area that takes a tap, and the centre of the count. */
  hollows: Box[];
  beds: Box[];
  targets: Box[];
  counts: Point[];
  countSize: number;
  /** On the rim between houses. `angle` is in degrees, clockwise from the right. */
  arrows: (Point & { side: Side; angle: number })[];
}

// These lengths are in units.
export const HOUSE = 0.92;
export const RIM = 0.15;
export const THICKNESS = 0.09;

export const countSize = (unit: number): number => Math.max(14, 0.22 * unit);

export const slabBreadth = ({ unit, breadth, spine }: Pick<Measures, "unit" | "breadth" | "spine">): number =>
  2 * (RIM * unit + breadth) + spine;

export function slabAt({ x, y }: Point, measures: Measures): Slab {
  const { unit, isStanding, end, breadth, spine, hasCups } = measures;
  const [length, across, rim, digits] = [6 * unit + 2 * end, slabBreadth(measures), RIM * unit, countSize(unit)];
  /** From a box on the lying board, with North's store on the left. */
  const part = (left: number, top: number, width: number, height: number): Box =>
    isStanding ? box(x + across - top - height, y + left, height, width) : box(x + left, y + top, width, height);
  const point = (left: number, top: number): Point => centre(part(left, top, 0, 0));

  const house = (pit: number) => {
    const [left, isSouth] = [end + columnOf(pit) * unit, sideOf(pit) === "south"];
    const hollow = part(left + ((1 - HOUSE) * unit) / 2, isSouth ? across - rim - breadth : rim, HOUSE * unit, breadth);
    return {
      hollow,
      bed: hollow,
      target: part(left, isSouth ? across / 2 : 0, unit, across / 2),
      count: point(left + unit / 2, across / 2 + (isSouth ? 0.27 : -0.27) * spine),
    };
  };
  const store = (pit: number) => {
    const isSouth = pit === STORE.south;
    const width = end - (hasCups ? 0.14 : 0.21) * unit;
    const left = isSouth ? length - end + 0.07 * unit : end - 0.07 * unit - width;
    const height = hasCups ? width : across - 2.6 * rim;
    const top = (across - height) / 2;
    // The count is at its owner's end, where no seed may lie under it.
    const reach = height / 2 + (hasCups ? 0.5 + (isStanding ? 0.8 : 0.4) : isStanding ? -0.8 : -0.4) * digits;
    const covered = hasCups ? 0 : (isStanding ? 1.9 : 1.1) * digits;
    return {
      hollow: part(left, top, width, height),
      bed: part(left, top + (isSouth ? 0 : covered), width, height - covered),
      target: part(isSouth ? length - end : 0, 0, end, across),
      count: point(left + width / 2, across / 2 + (isSouth ? reach : -reach)),
    };
  };
  const pits = PITS.map((pit) => (isStore(pit) ? store(pit) : house(pit)));
  const angle = isStanding ? 90 : 0;
  return {
    ...measures,
    body: part(0, 0, length, across),
    rows: part(end, 0, 6 * unit, across),
    hollows: pits.map(({ hollow }) => hollow),
    beds: pits.map(({ bed }) => grow(bed, -0.025 * unit)),
    targets: pits.map(({ target }) => target),
    counts: pits.map(({ count }) => count),
    countSize: digits,
    arrows: COLUMNS.slice(1).flatMap((column) => [
      { ...point(end + column * unit, across - 1.15 * rim), side: "south" as const, angle },
      { ...point(end + column * unit, 1.15 * rim), side: "north" as const, angle: angle + 180 },
    ]),
  };
}

/** The five points between the rows where four houses meet. */
export function crossings({ rows, unit, isStanding }: Slab): Point[] {
  const { x, y } = centre(rows);
  return [-2, -1, 0, 1, 2].map((nth) => (isStanding ? { x, y: y + nth * unit } : { x: x + nth * unit, y }));
}

/** The middle of a house's outer edge, or of a store's end that has no count; or `angle` radians round the rim from it. */
export function outerEdge({ hollows, counts, isStanding }: Slab, pit: number, angle = 0): Point {
  const [hollow, count] = [hollows[pit] as Box, counts[pit] as Point];
  const { x, y } = centre(hollow);
  const radius = Math.min(hollow.width, hollow.height) / 2;
  const [inwards, sideways] = [radius * (1 - Math.cos(angle)), radius * Math.sin(angle)];
  if (isStanding) return { x: x + Math.sign(x - count.x) * (hollow.width / 2 - inwards), y: y - sideways };
  return { x: x + sideways, y: y + Math.sign(y - count.y) * (hollow.height / 2 - inwards) };
}
