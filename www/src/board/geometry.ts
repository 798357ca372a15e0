/** Places everything in a box of any size, in CSS pixels, for both the canvas and the buttons. */
import type { Side } from "../engine/index.ts";
import { type Box, box, centre, clamp, grow, mix, type Point, type Size } from "./maths.ts";
import { COLUMNS, columnOf, isStore, sideOf } from "./pits.ts";

export interface Layout extends Size {
  /** The distance from one house to the next, which scales everything else. */
  unit: number;
  /** The pieces of wood: the one with the rows, then any separate trays for the stores. */
  slabs: Box[];
  /** By pit: the carved hollow, the area that takes a tap, and the centre of the count. */
  hollows: Box[];
  targets: Box[];
  badges: Point[];
  badgeHeight: number;
  /** The six numbers, from left to right. */
  numbers: Box[];
  /** The top row's house numbers, over its houses, from left to right. */
  tags: Box[];
  names: Record<Side, Box>;
  tux: Box | null;
}

const TOUCH = 44;
/** The narrowest column whose number is still a full touch target with a gap beside it. */
const MIN_UNIT = TOUCH + 3;
const MARGIN = 3;
const LEAST_TAG = 17;

/** The width without its margins, which a small phone cannot spare. */
const usable = ({ width }: Size): number => width - 2 * Math.max(MARGIN, Math.min(0.018 * width, (width - 310) / 6));

// The lengths below are in units.
const HOUSE_WIDTH = 0.92;
const TAG = 0.3;
export const THICKNESS = 0.1;

interface Rows {
  unit: number;
  left: number;
  slab: Box;
  rim: number;
  houseHeight: number;
  badgeHeight: number;
}

/** The twelve houses. Their counts face the middle of the board, away from the house numbers. */
function houses({ unit, left, slab, rim, houseHeight, badgeHeight }: Rows) {
  const middle = centre(slab).y;
  const width = HOUSE_WIDTH * unit;
  const all = Array.from({ length: 12 }, (_, pit) => {
    const south = sideOf(pit) === "south";
    const x = left + columnOf(pit) * unit;
    const y = south ? slab.y + slab.height - rim - houseHeight : slab.y + rim;
    return {
      hollow: box(x + (unit - width) / 2, y, width, houseHeight),
      target: box(x, south ? middle : slab.y, unit, slab.height / 2),
      badge: { x: x + unit / 2, y: middle + (south ? 0.62 : -0.62) * badgeHeight },
    };
  });
  return {
    hollows: all.map(({ hollow }) => hollow),
    targets: all.map(({ target }) => target),
    badges: all.map(({ badge }) => badge),
  };
}

function numbers(unit: number, left: number, top: number, height: number): Box[] {
  const width = Math.max(Math.min(TOUCH, unit), unit * 0.86);
  return COLUMNS.map((column) => box(left + (column + 0.5) * unit - width / 2, top, width, height));
}

const tagHeight = (unit: number): number => Math.max(LEAST_TAG, TAG * unit);

function tags(unit: number, left: number, slab: Box): Box[] {
  const [width, height] = [0.56 * unit, tagHeight(unit)];
  return COLUMNS.map((column) => box(left + (column + 0.5) * unit - width / 2, slab.y - height, width, height));
}

/** One piece of wood with a store at each end. Tux and North's name go above it or beside it. */
function wide(size: Size, withTux: boolean, above: boolean): Layout {
  const [end, rim, band, gap, panel, flattest, tallest] = [1.28, 0.17, 0.46, 0.12, 0.6, 0.76, 1.12];
  const aside = withTux && !above ? 1.3 : 0;
  const header = above ? (withTux ? 1.2 : 0.6) : TAG;
  const across = aside + 6 + 2 * end;
  const fixed = header + 2 * rim + band + THICKNESS + gap;
  const room = size.height - 4 * MARGIN;
  const least = fixed + 2 * flattest;
  const byHeight = Math.min(room / (least + panel), (room - TOUCH) / least);
  const unit = Math.min(usable(size) / across, Math.max(MIN_UNIT, byHeight));
  const panelHeight = Math.max(TOUCH, panel * unit);
  const spare = room - panelHeight - fixed * unit;
  const houseHeight = clamp(spare / 2, 0.8 * flattest * unit, tallest * unit);
  const top = 2 * MARGIN + Math.max(0, spare / 2 - houseHeight);
  const slab = box(
    (size.width - across * unit) / 2 + aside * unit,
    top + header * unit,
    (6 + 2 * end) * unit,
    2 * houseHeight + (2 * rim + band) * unit,
  );
  const left = slab.x + end * unit;
  const right = left + 6 * unit;
  const bottom = slab.y + slab.height;
  const panelTop = bottom + (THICKNESS + gap) * unit;
  const badgeHeight = Math.max(17, 0.26 * unit);
  const rows = houses({ unit, left, slab, rim: rim * unit, houseHeight, badgeHeight });
  const store = (x: number) => box(x, slab.y + 0.2 * unit, unit, slab.height - 0.4 * unit);
  const stores = [store(right + 0.09 * unit), store(left - 1.09 * unit)];
  const nameBelow = (x: number) => box(x, panelTop, (end - 0.04) * unit, panelHeight);
  const tux = above
    ? box(slab.x + 0.1 * unit, top, 1.32 * unit, 1.32 * unit)
    : box(slab.x - aside * unit, slab.y, aside * unit, aside * unit);
  const nameAbove = withTux
    ? box(tux.x + tux.width, slab.y - tagHeight(unit) - 0.6 * unit, 4 * unit, 0.52 * unit)
    : box(slab.x, top, (end + 0.16) * unit, 0.56 * unit);
  const nameAside = withTux ? { ...nameBelow(slab.x - aside * unit), y: tux.y + tux.height } : nameBelow(slab.x);
  return {
    ...size,
    unit,
    slabs: [slab],
    hollows: [...rows.hollows, ...stores],
    targets: [...rows.targets, ...[right, slab.x].map((x) => box(x, slab.y, end * unit, slab.height))],
    badges: [
      ...rows.badges,
      { x: right + 0.59 * unit, y: bottom - 0.3 * unit },
      { x: left - 0.59 * unit, y: above || withTux ? slab.y + 0.3 * unit : bottom - 0.3 * unit },
    ],
    badgeHeight,
    numbers: numbers(unit, left, panelTop, panelHeight),
    tags: tags(unit, left, slab),
    names: {
      south: nameBelow(right + 0.04 * unit),
      north: above ? nameAbove : nameAside,
    },
    tux: withTux ? tux : null,
  };
}

/** The rows take the whole width, and each store is a tray of its own, above and below. */
function tall(size: Size, withTux: boolean): Layout {
  const [end, rim, band, gap, panel, trayWidth] = [0.08, 0.15, 0.62, 0.08, 0.8, 3.6];
  const header = withTux ? 0.2 : 0;
  const fixed = header + 2 * rim + band + 4 * THICKNESS + 2 * gap + panel + TAG + 0.06;
  const [least, most] = [
    { house: 0.66, tray: 0.84 },
    { house: 2.1, tray: 0.95 },
  ];
  const stretched = ({ house, tray }: typeof least) => fixed + 2 * (house + tray);
  const room = size.height - 2 * MARGIN;
  const byHeight = Math.max(MIN_UNIT, room / stretched(least));
  const unit = Math.min(usable(size) / (6 + 2 * end), byHeight);
  const stretch = clamp((room / unit - stretched(least)) / (stretched(most) - stretched(least)));
  const houseHeight = mix(least.house, most.house, stretch) * unit;
  const trayHeight = mix(least.tray, most.tray, stretch) * unit;
  const top = MARGIN + Math.max(0, room - stretched(most) * unit) / 2;
  const left = size.width / 2 - 3 * unit;
  const below = ({ y, height }: Box) => y + height + (THICKNESS + gap) * unit;
  const north = box(left - end * unit, top + header * unit, trayWidth * unit, trayHeight);
  const slabHeight = 2 * houseHeight + (2 * rim + band) * unit;
  const slab = box(north.x, below(north) + (TAG + 0.06 - gap) * unit, (6 + 2 * end) * unit, slabHeight);
  const panelHeight = Math.max(TOUCH, panel * unit);
  const south = {
    ...north,
    x: slab.x + slab.width - north.width,
    y: below(slab) + panelHeight + (THICKNESS + gap) * unit,
  };
  const badgeHeight = Math.max(17, 0.33 * unit);
  const rows = houses({ unit, left, slab, rim: rim * unit, houseHeight, badgeHeight });
  const beside = slab.width - north.width - gap * unit;
  const besideNorth = slab.x + slab.width - beside;
  const tuxSize = Math.min(beside - 1.15 * unit, slab.y - tagHeight(unit) - top);
  // The count stands on the end of the tray, which leaves the hollow to the seeds.
  const handle = 0.6 * unit;
  const hollow = (tray: Box, shift: number) =>
    grow(box(tray.x + shift, tray.y, tray.width - handle, tray.height), -0.11 * unit);
  return {
    ...size,
    unit,
    slabs: [slab, south, north],
    hollows: [...rows.hollows, hollow(south, handle), hollow(north, 0)],
    targets: [...rows.targets, ...[south, north].map((tray) => grow(tray, THICKNESS * unit * 0.5))],
    badges: [
      ...rows.badges,
      { x: south.x + 0.5 * unit, y: centre(south).y },
      { x: north.x + north.width - 0.5 * unit, y: centre(north).y },
    ],
    badgeHeight,
    numbers: numbers(unit, left, below(slab), panelHeight),
    tags: tags(unit, left, slab),
    names: {
      south: box(slab.x, south.y, beside, trayHeight),
      north: box(besideNorth, north.y, withTux ? beside - 0.9 * tuxSize : beside, trayHeight),
    },
    tux: withTux ? box(besideNorth + beside - tuxSize, slab.y - tagHeight(unit) - tuxSize, tuxSize, tuxSize) : null,
  };
}

/** The part of a hollow where seeds may lie: all but the end that its count overlaps. */
export function bed({ hollows, badges, badgeHeight }: Layout, pit: number): Box {
  const { x, y, width, height } = hollows[pit] as Box;
  const badge = badges[pit] as Point;
  const covered = badgeHeight * (isStore(pit) ? 1.1 : 0.3);
  if (isStore(pit) && width > height) return box(badge.x < x + width / 2 ? x + covered : x, y, width - covered, height);
  return box(x, badge.y < y + height / 2 ? y + covered : y, width, height - covered);
}

/** Where a hand goes whose fingertip is on the lower right of `target`. It stays within the board. */
export function handOn(target: Box, { unit, width, height }: Layout): Box {
  const size = Math.max(TOUCH, 0.62 * unit);
  const { x, y } = centre(target);
  return box(Math.min(x + 0.1 * target.width, width - size), Math.min(y, height - size), size, size);
}

/** Large houses are best; numbers too small to tap, or anything cut off, count for much more. */
function merit({ unit, hollows, numbers, slabs, height }: Layout): number {
  const bottom = Math.max(...[...numbers, ...slabs].map((part) => part.y + part.height));
  const houseHeight = Math.min(hollows[0]?.height ?? 0, 1.3 * unit);
  const cramped = 100 * Math.max(0, MIN_UNIT - unit) + 5 * Math.max(0, bottom - height);
  return Math.sqrt(unit * houseHeight) - cramped;
}

export function layOut(size: Size, withTux: boolean): Layout {
  // The classic shape, with North above it, is worth somewhat smaller houses.
  const choices = [
    { layout: wide(size, withTux, true), liking: 1.06 },
    { layout: wide(size, withTux, false), liking: 1 },
    { layout: tall(size, withTux), liking: 0.88 },
  ].map(({ layout, liking }) => ({ layout, score: merit(layout) + (liking - 1) * layout.unit }));
  return choices.reduce((best, next) => (next.score > best.score ? next : best)).layout;
}
