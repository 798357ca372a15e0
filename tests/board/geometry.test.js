import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut } from "../../www/src/board/geometry.ts";
import { centre } from "../../www/src/board/maths.ts";
import { COUNTABLE, packing, seedRadius } from "../../www/src/board/packing.ts";
import { COLUMNS, pitAt, STORE } from "../../www/src/board/pits.ts";

const WIDTHS = [296, 320, 360, 412, 480, 600, 740, 1024, 1280, 1920, 3840];
const HEIGHTS = [170, 200, 240, 290, 330, 380, 450, 640, 900, 1300, 2160];
const SLACK = 0.01;
const PAIR = { hasTux: false, isFacing: false, hasCups: false };
const [TUX, FACING] = [
  { ...PAIR, hasTux: true },
  { ...PAIR, isFacing: true },
];
/** What the header and the footer leave of 320 × 568, 360 × 640, 360 × 740 and 390 × 844. */
const PHONES = [
  { width: 320, height: 380 },
  { width: 360, height: 452 },
  { width: 360, height: 552 },
  { width: 390, height: 656 },
];

const layouts = WIDTHS.flatMap((width) =>
  HEIGHTS.filter((height) => width >= 480 || height >= 290).flatMap((height) =>
    [PAIR, TUX, ...(height >= 240 ? [FACING] : [])]
      .flatMap((needs) => [needs, { ...needs, hasCups: true }])
      .map((needs) => ({
        layout: layOut({ width, height }, needs),
        name: `${width}x${height} ${JSON.stringify(needs)}`,
      })),
  ),
);

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > SLACK &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > SLACK;

const pairs = (list) => list.flatMap((a, nth) => list.slice(nth + 1).map((b) => [a, b]));
const allKeys = ({ keys }) => [...keys.south, ...(keys.north ?? [])];

/** Lists every layout that fails, since one alone says little about why. */
const assertAll = (holds) =>
  assert.deepEqual(
    layouts.filter(({ layout }) => !holds(layout)).map(({ name }) => name),
    [],
  );

test("everything lies inside the box", () => {
  assertAll((layout) => {
    const { body, tags, names, tux, width, height } = layout;
    return [body, ...allKeys(layout), ...tags.north, names.south, names.north, ...(tux ? [tux] : [])].every(
      (part) => part.x >= 0 && part.y >= 0 && part.x + part.width <= width && part.y + part.height <= height,
    );
  });
});

test("the numbers are targets of 44 px, and overlap neither each other, the board nor a name", () => {
  assertAll((layout) => allKeys(layout).every(({ width, height }) => Math.min(width, height) >= 44 - SLACK));
  assertAll(
    (layout) =>
      !pairs([...allKeys(layout), layout.body, ...Object.values(layout.names)]).some(([a, b]) => overlap(a, b)),
  );
  assertAll(({ tags, names, body }) => !pairs([...tags.north, names.north, body]).some(([a, b]) => overlap(a, b)));
});

test("each number is in line with its house", () => {
  assertAll(({ keys, hollows, unit, isStanding }) =>
    COLUMNS.every((column) => {
      const [key, house] = [keys.south[column], hollows[pitAt("south", column)]].map(centre);
      return Math.abs(isStanding ? key.y - house.y : key.x - house.x) < unit / 2;
    }),
  );
});

test("however the board lies, the sowing goes anticlockwise, from house 6 to the store and on to the other house 1", () => {
  assertAll(({ hollows, body }) => {
    const middle = centre(body);
    const round = [0, 1, 2, 3, 4, 5, STORE.south, 6, 7, 8, 9, 10, 11, STORE.north].map((pit) => centre(hollows[pit]));
    return round.every((from, nth) => {
      const to = round[(nth + 1) % round.length];
      return (from.x - middle.x) * (to.y - middle.y) - (from.y - middle.y) * (to.x - middle.x) < 0;
    });
  });
});

test("an upright phone has the board on end, with nearly round houses and each row's numbers beside it", () => {
  for (const size of PHONES) {
    for (const needs of [PAIR, TUX, { ...TUX, hasCups: true }]) {
      const { isStanding, hollows, keys, beds } = layOut(size, needs);
      const { x, width, height } = hollows[0];
      assert.ok(isStanding && height >= 41 && width / height < 1.3, JSON.stringify([size, needs]));
      assert.ok(keys.south[0].x < x && (needs.hasTux || keys.north[0].x > hollows[11].x));
      assert.ok(2 * seedRadius(beds[0]) >= (size.width > 320 ? 11.5 : 10));
    }
  }
});

test("a wide screen has the numbers underneath, unless the players face each other", () => {
  const { isStanding, keys, body } = layOut({ width: 1280, height: 560 }, PAIR);
  assert.ok(!isStanding && !keys.north && keys.south[0].y > body.y + body.height);
  for (const size of [...PHONES, { width: 768, height: 850 }, { width: 1280, height: 560 }]) {
    const facing = layOut(size, FACING);
    assert.ok(facing.keys.north[0].y < facing.body.y && facing.names.north.y < facing.body.y);
  }
});

test("a dozen seeds lie apart in every house, and 72 stay inside any pit", () => {
  assertAll(({ beds, hollows }) => {
    const radius = seedRadius(beds[0]);
    return [0, STORE.south].every((pit) => {
      const spot = packing(beds[pit], radius, pit);
      const spots = Array.from({ length: 72 }, (_, nth) => spot(nth));
      const isApart = ([a, b]) => Math.hypot(a.x - b.x, a.y - b.y) >= 2 * radius - SLACK;
      const { width, height } = hollows[pit];
      const end = Math.min(width, height) / 2;
      const isInside = ({ x, y }) =>
        Math.hypot(Math.max(0, Math.abs(x) - width / 2 + end), Math.max(0, Math.abs(y) - height / 2 + end)) + radius <=
        end;
      return radius >= 3 && (pit > 0 || pairs(spots.slice(0, COUNTABLE)).every(isApart)) && spots.every(isInside);
    });
  });
});
