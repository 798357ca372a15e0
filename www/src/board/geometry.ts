/** Fits the board, the numbers, the names and Tux into a box of any size, in CSS pixels. */
import type { Side } from "../engine/index.ts";
import { around, type Box, box, centre, clamp, grow, type Size } from "./maths.ts";
import { COLUMNS } from "./pits.ts";
import { countSize, HOUSE, RIM, type Slab, slabAt, slabBreadth, THICKNESS } from "./slab.ts";

/** What a layout must make room for. */
export interface Needs {
  hasTux: boolean;
  /** Two players sit on opposite sides of the screen. */
  isFacing: boolean;
  hasCups: boolean;
}

export interface Layout extends Size, Slab {
  /** The six numbers, by column. North has none where it uses South's. */
  keys: { south: Box[]; north?: Box[] };
  /** Where a row's house numbers are while they are not keys. */
  tags: { south?: Box[]; north: Box[] };
  names: Record<Side, Box>;
  /** Each player's half of the table, which lights up on their turn. */
  mats: Record<Side, Box>;
  tux: Box | null;
}

const TOUCH = 44;
/** The least distance between keys that leaves each a full touch target, with a gap. */
const KEY_PITCH = TOUCH + 2;
const MARGIN = 3;
const [NAME_LINE, NAME_WIDTH] = [28, 92];

/** Small houses are stretched a little, to hold larger seeds. Large ones are round. */
const wantedBreadth = (unit: number): number => clamp(68, HOUSE * unit, 1.16 * unit);
/** In a low box, houses are flattened before they are made small. */
const leastBreadth = (unit: number): number => (unit > 72 ? 0.88 : 0.74) * unit;
const tagSize = (unit: number): number => Math.max(17, 0.3 * unit);

/** Six boxes in line with the houses. `from` and `depth` go across the board. */
function beside({ rows, unit, isStanding }: Slab, from: number, depth: number, isKeys: boolean): Box[] {
  const pitch = isKeys ? Math.max(KEY_PITCH, unit) : unit;
  const length = isKeys ? Math.max(TOUCH, (isStanding ? 0.8 : 0.86) * pitch) : 0.45 * unit;
  const { x, y } = centre(rows);
  return COLUMNS.map((column) => {
    const start = (column - 2.5) * pitch - length / 2;
    return isStanding ? box(from, y + start, depth, length) : box(x + start, from, length, depth);
  });
}

/** A mat is as long as the board, and comes out from under it. */
function withMats(layout: Omit<Layout, "mats">): Layout {
  const { body, keys, tags, names, tux, width, height, unit, isStanding } = layout;
  const { x, y } = centre(body);
  const spine = isStanding ? box(x, body.y, 0, body.height) : box(body.x, y, body.width, 0);
  const mat = (parts: Box[]): Box => {
    const snug = around([spine, ...parts]);
    const all = grow(snug, 0.12 * unit);
    const [left, top] = [Math.max(0, all.x), Math.max(0, all.y)];
    if (isStanding) return box(left, body.y, Math.min(width, all.x + all.width) - left, body.height);
    return box(snug.x, top, snug.width, Math.min(height, all.y + all.height) - top);
  };
  const north = mat([...tags.north, ...(keys.north ?? []), names.north, ...(tux ? [tux] : [])]);
  return { ...layout, mats: { south: mat([...keys.south, names.south]), north } };
}

/** A store at each end, and the numbers underneath. Tux and North's name go above the board or beside it. */
function lying(size: Size, { hasTux, isFacing, hasCups }: Needs, isAbove: boolean): Layout {
  const [gap, panel, fullEnd] = [0.11, 0.6, hasCups ? 1.5 : 1.28];
  const width = size.width - 2 * clamp(0.018 * size.width - 4, MARGIN, 40);
  const aside = hasTux && !isAbove ? 1.3 : 0;
  // On a phone the stores give way to the houses, and the names get lines of their own.
  const end = clamp((width / KEY_PITCH - 6 - aside) / 2, 0.75, fullEnd);
  const nameLine = end < 1.2 ? NAME_LINE + MARGIN : 0;
  const measure = (unit: number) => {
    const keyHeight = Math.max(TOUCH, panel * unit);
    const tagsAndName = Math.max(isAbove ? (hasTux ? 1.2 : 0.6) * unit : 0, tagSize(unit) + nameLine);
    const above = isFacing ? keyHeight + gap * unit + nameLine : tagsAndName;
    const spine = 2.5 * countSize(unit);
    const rest = above + (2 * RIM + THICKNESS + gap) * unit + spine + keyHeight + nameLine;
    return { keyHeight, above, spine, spare: size.height - 4 * MARGIN - rest };
  };
  let unit = width / (aside + 6 + 2 * end);
  while (unit > KEY_PITCH && measure(unit).spare < 2 * leastBreadth(unit)) unit = Math.max(KEY_PITCH, 0.99 * unit);
  const { keyHeight, above, spine, spare } = measure(unit);
  const breadth = clamp(spare / 2, 0.42 * unit, wantedBreadth(unit));
  const top = 2 * MARGIN + Math.max(0, spare / 2 - breadth);
  const corner = { x: (size.width + (aside - 6 - 2 * end) * unit) / 2, y: top + above };
  const slab = slabAt(corner, { unit, isStanding: false, end: end * unit, breadth, spine, hasCups });
  const { body, rows } = slab;
  const keysTop = body.y + body.height + (THICKNESS + gap) * unit;
  const farKeysTop = body.y - gap * unit - keyHeight;
  const keys = {
    south: beside(slab, keysTop, keyHeight, true),
    north: isFacing ? beside(slab, farKeysTop, keyHeight, true) : undefined,
  };
  // A name under a small store spreads outwards, where the box has room.
  const nameWidth = clamp(
    NAME_WIDTH,
    (end - 0.14) * unit,
    Math.max((end - 0.14) * unit, size.width - rows.x - rows.width - 2 * MARGIN),
  );
  const leftName = (y: number) => box(rows.x - 0.02 * unit - nameWidth, y, nameWidth, keyHeight);
  const nameOnLine = (x: number, y: number) => box(x, y, 4 * unit, Math.max(NAME_LINE, 0.52 * unit));
  const tuxSize = isAbove ? above + 0.12 * unit : aside * unit;
  const tux = isAbove ? box(body.x, top, tuxSize, tuxSize) : box(body.x - tuxSize, body.y, tuxSize, tuxSize);
  const northName = (): Box => {
    if (hasTux && !isAbove) return box(tux.x, tux.y + tuxSize, tuxSize - MARGIN, keyHeight);
    if (hasTux) return nameOnLine(tux.x + tuxSize, body.y - tagSize(unit) - Math.max(NAME_LINE, 0.6 * unit));
    if (nameLine) return nameOnLine(body.x, top);
    if (isFacing) return leftName(farKeysTop);
    return isAbove ? box(body.x, top, (end + 0.16) * unit, 0.56 * unit) : leftName(keysTop);
  };
  const south = nameLine
    ? nameOnLine(body.x + body.width - 4 * unit, keysTop + keyHeight + 2 * MARGIN)
    : box(rows.x + rows.width + 0.02 * unit, keysTop, nameWidth, keyHeight);
  return withMats({
    ...size,
    ...slab,
    keys,
    tags: {
      south: isFacing ? beside(slab, keysTop, tagSize(unit), false) : undefined,
      north: beside(slab, body.y - tagSize(unit), tagSize(unit), false),
    },
    names: { south, north: northName() },
    tux: hasTux ? tux : null,
  });
}

/** The board on end, with each row's numbers beside it. Tux sits by his store, at the top. */
function standing(size: Size, { hasTux, hasCups }: Needs): Layout {
  const room = size.height - 2 * MARGIN;
  const end = hasCups ? clamp((room / 52 - 6) / 2, 1, 1.35) : clamp((room / 60 - 6) / 2, 0.85, 1.05);
  const measure = (unit: number) => {
    const [keyWidth, gap] = [Math.max(TOUCH + 8, 0.72 * unit), Math.max(7, 0.11 * unit)];
    const near = keyWidth + gap + 2 * MARGIN;
    const far = hasTux ? tagSize(unit) + Math.max(70, 0.85 * unit) : near;
    const spine = 3.15 * countSize(unit);
    return { keyWidth, gap, near, far, spine, spare: size.width - near - far - spine - 2 * RIM * unit };
  };
  let unit = room / (6 + 2 * end + THICKNESS);
  while (measure(unit).spare < 2 * HOUSE * unit && unit > 20) unit *= 0.99;
  const { keyWidth, gap, near, far, spine, spare } = measure(unit);
  const breadth = Math.min(spare / 2, wantedBreadth(unit));
  const across = slabBreadth({ unit, breadth, spine });
  const left = clamp((size.width - across) / 2 - (hasTux ? 0.4 * unit : 0), near, size.width - far - across);
  const top = (size.height - (6 + 2 * end + THICKNESS) * unit) / 2;
  const slab = slabAt({ x: left, y: top }, { unit, isStanding: true, end: end * unit, breadth, spine, hasCups });
  const { body } = slab;
  const right = left + across;
  const nameRoom = (free: number) => Math.min(free - 2 * MARGIN, 2.2 * unit);
  const [nearRoom, farRoom] = [nameRoom(left), nameRoom(size.width - right)];
  const keys = {
    south: beside(slab, left - gap - keyWidth, keyWidth, true),
    north: hasTux ? undefined : beside(slab, right + gap, keyWidth, true),
  };
  const tag = 1.1 * tagSize(unit);
  const tuxSize = Math.min(farRoom, 2 * unit);
  const tux = box(right + 2 * MARGIN, top, tuxSize, tuxSize);
  // Keys that are larger than their houses reach a little way along the stores.
  const nameHeight = end * unit - MARGIN - Math.max(0, 3 * (KEY_PITCH - unit));
  const underTux = box(right + tag, top + tuxSize, farRoom + MARGIN - tag, Math.max(TOUCH + 8, 0.7 * unit));
  return withMats({
    ...size,
    ...slab,
    keys,
    tags: { south: hasTux ? undefined : beside(slab, left - tag, tag, false), north: beside(slab, right, tag, false) },
    names: {
      south: box(left - MARGIN - nearRoom, body.y + body.height - nameHeight, nearRoom, nameHeight),
      north: hasTux ? underTux : box(right + MARGIN, top, farRoom, nameHeight),
    },
    tux: hasTux ? tux : null,
  });
}

/** Large houses are best; houses too small to tap, or anything cut off, count for much more. */
function fitness({ unit, breadth, keys, names, height }: Layout): number {
  const bottom = Math.max(...[...keys.south, names.south].map((part) => part.y + part.height));
  return Math.sqrt(unit * breadth) - 3 * Math.max(0, TOUCH - unit) - 5 * Math.max(0, bottom - height);
}

export function layOut(size: Size, needs: Needs): Layout {
  // Players who face each other have the long sides of the board.
  if (needs.isFacing) return lying(size, { ...needs, hasTux: false }, true);
  // The classic shape, with North above it, is worth somewhat smaller houses. So is filling an upright box.
  const candidates = [
    { layout: lying(size, needs, true), liking: 0.06 },
    { layout: lying(size, needs, false), liking: 0 },
    { layout: standing(size, needs), liking: size.width < size.height ? 0.12 : -0.06 },
  ].map(({ layout, liking }) => ({ layout, score: fitness(layout) + liking * layout.unit }));
  return candidates.reduce((best, next) => (next.score > best.score ? next : best)).layout;
}

/** Where a hand goes whose fingertip is on the lower right of `target`. It stays within the board. */
export function handOn(target: Box, { unit, width, height }: Layout): Box {
  const size = Math.max(TOUCH, 0.62 * unit);
  const { x, y } = centre(target);
  return box(Math.min(x + 0.1 * target.width, width - size), Math.min(y, height - size), size, size);
}
