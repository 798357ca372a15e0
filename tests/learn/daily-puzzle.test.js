import assert from "node:assert/strict";
import { test } from "node:test";
import { init, ruleSets } from "../../www/src/engine/index.ts";
import { dailyPuzzle } from "../../www/src/features/learn/daily-puzzle.ts";

await init();

test("the puzzle lasts from midnight to midnight, and is the same on that date in any time zone", (t) => {
  const zone = process.env.TZ;
  t.after(() => (zone ? Object.assign(process.env, { TZ: zone }) : delete process.env.TZ));
  const ids = ["Europe/Lisbon", "America/Sao_Paulo", "Pacific/Auckland"].flatMap((TZ) => {
    process.env.TZ = TZ;
    return [new Date(2027, 2, 28, 0, 0), new Date(2027, 2, 28, 23, 59)].map((date) => dailyPuzzle("oware", date).id);
  });
  assert.equal(new Set(ids).size, 1);
});

test("each game has its own, and none comes twice in a month", () => {
  for (const { id: rules } of ruleSets()) {
    const month = Array.from({ length: 31 }, (_, day) => dailyPuzzle(rules, new Date(2027, 11, 15 + day)));
    assert.equal(new Set(month.map(({ id }) => id)).size, 31);
    assert.ok(month.every((puzzle) => puzzle.rules === rules));
  }
});
