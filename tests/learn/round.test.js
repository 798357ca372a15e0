import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { idsOf, nextPuzzles, Round } from "../../www/src/features/learn/round.ts";
import { puzzlesIn } from "../../www/src/settings/course.ts";
import { Progress } from "../../www/src/storage/progress.ts";
import { Store } from "../../www/src/storage/store.ts";
import { memoryArea } from "../support/memory-area.js";

await init();

const newProgress = () => new Progress(new Store(assert.fail, memoryArea()));

test("missed puzzles come back after new ones, a few at a time, until they are solved without a miss", () => {
  const progress = newProgress();
  const playRound = (missed) => {
    const round = nextPuzzles("oware", progress.read());
    for (const puzzle of round) progress.finish(puzzle, Number(missed.includes(puzzle.id)));
    return idsOf(round);
  };
  assert.equal(playRound([1, 2, 14]), "1,2,13,14,25");
  assert.equal(playRound([1]), "26,37,38,1,2");
  assert.equal(playRound([]), "49,50,61,14,1");
  assert.equal(playRound([]), "62,73,74,85,86");
  assert.equal(nextPuzzles("mancala", progress.read())[0].id, 241);
});

test("a round is taken up again in its order, and ids that are not its own are passed over", () => {
  const achieved = newProgress().read();
  const puzzles = puzzlesIn({ rules: "oware", theme: "take", grade: 1, count: 3 });
  const round = new Round(puzzles, achieved);
  round.postpone();
  assert.equal(new Round(puzzles, achieved, round.left(true)).left(false), "25,1");
  assert.equal(new Round(puzzles, achieved, "2,x").left(false), "1,13,25");
});
