// Boards, seeds and Tuxes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadLooks, look } from "../../www/src/board/looks/look.ts";
import { moodAfterHarvest } from "../../www/src/board/tux-drawing.ts";
import { OUTFITS } from "../../www/src/board/tux-outfits.ts";
import { hintAsShown } from "../../www/src/features/coach/coaching.ts";
import { earnedSeeds, SEED_KINDS } from "../../www/src/features/preferences/earned-seeds.ts";
import { board } from "../../www/src/generated/words.ts";
import { BOARDS, LEVELS } from "../../www/src/settings/table.ts";
import { SEED_KIND } from "../../www/src/storage/formats/settings.ts";

test("wood stands in until the other looks have loaded, and earned seeds go on any board", async () => {
  assert.equal(look("egg-box"), look("wood"));
  await loadLooks();
  assert.equal(new Set(BOARDS.map((name) => look(name).seeds)).size, BOARDS.length);
  for (const name of BOARDS) assert.equal(look(name, "marbles").seeds, look("wood", "marbles").seeds);
  assert.equal(new Set(SEED_KINDS.map((kind) => look("wood", kind).seeds)).size, SEED_KINDS.length);
  assert.deepEqual(SEED_KIND.schema.options, SEED_KINDS);
});

test("seeds are earned by lessons, puzzles and levels", () => {
  const [lessons, puzzles] = [["a", "b", "c"], Array.from({ length: 10 }, (_, nth) => nth + 1)];
  assert.deepEqual(earnedSeeds({ lessons: lessons.slice(1), puzzles: puzzles.slice(1), levels: { oware: 3 } }), []);
  assert.deepEqual(earnedSeeds({ lessons, puzzles: [], levels: {} }), ["maize"]);
  assert.deepEqual(earnedSeeds({ lessons: [], puzzles, levels: { oware: 1, kalah: 4 } }), ["cowries", "marbles"]);
});

test("each level has an outfit, and a name of its own in every language", () => {
  assert.equal(OUTFITS.length, LEVELS.length);
  for (const { tuxes } of Object.values(board)) assert.equal(new Set(tuxes).size, LEVELS.length);
});

test("Tux cheers a pupil's big harvest, and is only surprised at his own", () => {
  const moods = (isPupils) => [0, 2, 5].map((seeds) => moodAfterHarvest(seeds, isPupils));
  assert.deepEqual(moods(true), [undefined, "happy", "cheering"]);
  assert.deepEqual(moods(false), [undefined, undefined, "surprised"]);
});

test("a hint names North's houses from 7 where the board does", () => {
  const hint = { house: 2, reason: { kind: "plans", reply: 3, next: 4, seeds: 5 } };
  assert.deepEqual(hintAsShown(hint, "north", "1-6"), hint);
  assert.deepEqual(hintAsShown(hint, "north", "1-12"), { house: 8, reason: { ...hint.reason, next: 10 } });
  assert.deepEqual(hintAsShown(hint, "south", "1-12"), { house: 2, reason: { ...hint.reason, reply: 9 } });
});
