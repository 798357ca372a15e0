import assert from "node:assert/strict";
import { test } from "node:test";
import { bed, layOut } from "../../www/src/board/geometry.ts";
import { centre } from "../../www/src/board/maths.ts";
import { COUNTABLE, packing, seedRadius } from "../../www/src/board/packing.ts";
import { COLUMNS, pitAt, STORE } from "../../www/src/board/pits.ts";

const WIDTHS = [296, 320, 360, 412, 480, 600, 740, 1024, 1280, 1920, 3840];
const HEIGHTS = [170, 200, 240, 310, 400, 480, 640, 900, 1300, 2160];
const SLACK = 0.01;

const layouts = WIDTHS.flatMap((width) =>
  HEIGHTS.filter((height) => width >= 480 || height >= 310).flatMap((height) =>
    [true, false].map((tux) => ({ layout: layOut({ width, height }, tux), name: `${width}x${height}, Tux ${tux}` })),
  ),
);

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > SLACK &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > SLACK;

const pairs = (list) => list.flatMap((a, nth) => list.slice(nth + 1).map((b) => [a, b]));

test("everything lies inside the box", () => {
  for (const { layout, name } of layouts) {
    const { slabs, numbers, tags, names, tux, width, height } = layout;
    for (const part of [...slabs, ...numbers, ...tags, names.south, names.north, ...(tux ? [tux] : [])]) {
      const inside = part.x >= 0 && part.y >= 0 && part.x + part.width <= width && part.y + part.height <= height;
      assert.ok(inside, `${name}: ${JSON.stringify(part)}`);
    }
  }
});

test("numbers and pits are targets of 44 px that overlap neither each other nor a name", () => {
  for (const { layout, name } of layouts) {
    const targets = [...layout.numbers, ...layout.targets];
    for (const { width, height } of targets)
      assert.ok(Math.min(width, height) >= 44 - SLACK, `${name}: ${width}x${height}`);
    for (const [a, b] of pairs([...targets, ...layout.tags, ...Object.values(layout.names)]))
      assert.ok(!overlap(a, b), name);
  }
});

test("each number is under a house of South's and a house of North's", () => {
  for (const { layout, name } of layouts) {
    for (const column of COLUMNS) {
      const number = centre(layout.numbers[column]);
      const [south, north] = ["south", "north"].map((side) => centre(layout.hollows[pitAt(side, column)]));
      assert.ok(Math.abs(number.x - south.x) < SLACK && Math.abs(number.x - north.x) < SLACK, name);
      assert.ok(north.y < south.y && south.y < number.y, name);
      assert.ok(Math.abs(centre(layout.tags[column]).x - north.x) < SLACK, name);
    }
  }
});

test("the stores are at the ends on a wide screen, and above and below on an upright phone", () => {
  const { hollows: wide } = layOut({ width: 1280, height: 560 }, true);
  assert.ok(wide[STORE.north].x < wide[0].x && wide[STORE.south].x > wide[5].x);
  const { hollows: tall } = layOut({ width: 360, height: 480 }, true);
  assert.ok(tall[STORE.north].y < tall[6].y && tall[STORE.south].y > tall[0].y);
});

test("on a phone of 360 by 640 a seed is at least 16 px across", () => {
  for (const tux of [true, false]) {
    const layout = layOut({ width: 360, height: 450 }, tux);
    assert.ok(2 * seedRadius([bed(layout, 0), bed(layout, STORE.south)]) >= 16);
  }
});

test("a dozen seeds lie apart in every pit, and 72 stay inside it", () => {
  for (const { layout, name } of layouts) {
    const radius = seedRadius([bed(layout, 0), bed(layout, STORE.south)]);
    assert.ok(radius >= 3, `${name}: seeds of radius ${radius}`);
    for (const pit of [0, 7, STORE.south, STORE.north]) {
      const { width, height } = bed(layout, pit);
      const spot = packing({ width, height }, radius, pit);
      const spots = Array.from({ length: 72 }, (_, nth) => spot(nth));
      for (const [a, b] of pairs(spots.slice(0, COUNTABLE))) {
        assert.ok(Math.hypot(a.x - b.x, a.y - b.y) >= 2 * radius - SLACK, `${name}, pit ${pit}`);
      }
      const end = Math.min(width, height) / 2;
      for (const { x, y } of spots) {
        const out = Math.hypot(Math.max(0, Math.abs(x) - width / 2 + end), Math.max(0, Math.abs(y) - height / 2 + end));
        assert.ok(out + 0.9 * radius <= end, `${name}, pit ${pit}`);
      }
    }
  }
});
