// What links and packages assign.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { dailyPuzzle } from "../../www/src/features/learn/daily-puzzle.ts";
import { pathOf } from "../../www/src/features/learn/path.ts";
import { assignedLessons, assignedPuzzles, puzzleSetValue, puzzlesIn } from "../../www/src/settings/course.ts";
import { readSettings } from "../../www/src/settings/read.ts";

await init();

const ids = (units) => units.map(({ id }) => id);

test("a published value names the same puzzles for ever, easiest first", () => {
  assert.deepEqual(ids(assignedPuzzles("oware.take.1.3")), [1, 13, 25]);
  assert.deepEqual(ids(assignedPuzzles("oware.take.any.4")), [1, 13, 3, 7]);
  assert.deepEqual(ids(assignedPuzzles("mancala.any.2.3")), [243, 244, 245]);
  assert.deepEqual(ids(assignedPuzzles("mancala.any.any.2")), [241, 242]);
});

test("a value never asks for more puzzles than exist, since new ones would then join its set", () => {
  assert.equal(puzzleSetValue({ rules: "mancala", theme: "again", grade: 2, count: 99 }), "mancala.again.2.12");
  assert.deepEqual(assignedPuzzles("mancala.again.2.13"), []);
  assert.equal(assignedPuzzles(puzzleSetValue({ rules: "oware" })).length, puzzlesIn({ rules: "oware" }).length);
});

test("ranges share out a set, and a puzzle has the same number in each", () => {
  assert.deepEqual(ids(assignedPuzzles("oware.take.1.7-9")), [73, 85, 97]);
  assert.deepEqual(ids(assignedPuzzles("oware.take.1.7-7")), [73]);
  assert.deepEqual(assignedPuzzles("oware.take.any.1-4"), assignedPuzzles("oware.take.any.4"));
  assert.equal(puzzleSetValue({ rules: "oware", theme: "take", grade: 1, from: 17, count: 8 }), "oware.take.1.17-20");

  const inOrder = (puzzles) => puzzles.sort((one, other) => one.number - other.number);
  const weeks = ["5", "6-10", "11-12"].map((range) => inOrder(assignedPuzzles(`oware.take.any.${range}`)));
  assert.deepEqual(weeks.flat(), inOrder(assignedPuzzles("oware.take.any.12")));
  assert.deepEqual(
    weeks[1].map(({ number }) => number),
    [6, 7, 8, 9, 10],
  );
});

test("a list of lessons keeps its order, and one unknown id spoils it", () => {
  assert.deepEqual(ids(assignedLessons("oware-lap, oware-sow,oware-lap", "oware")), ["oware-lap", "oware-sow"]);
  for (const value of ["oware-sow,oware-sew", "all,oware-sow", ","])
    assert.deepEqual(assignedLessons(value, "oware"), []);
});

test("a bad value names nothing", () => {
  const values = ["", "oware", "chess.take.1.3", "oware.again.2.1", "oware.tak.1.3", "oware.take.5.3", "oware.take.1"];
  const counts = ["0", "-1", "1.5", "1e1", "x", "3.3", "0-3", "9-7", "8-7", "7-", "7-21", "21-21", "1-2-3", "07-9"].map(
    (count) => `oware.take.1.${count}`,
  );
  for (const value of [...values, ...counts]) assert.deepEqual(assignedPuzzles(value), [], value);
  assert.deepEqual(assignedLessons("sow", "oware"), []);
});

test("a lesson is named by its id, and `all` follows the rules", () => {
  assert.deepEqual(ids(assignedLessons("mancala-oasis", "oware")), ["mancala-oasis"]);
  assert.equal(assignedLessons("all", "ouri-pt")[0].id, "oware-sow");
  assert.equal(assignedLessons("all", "kalah")[0].id, "mancala-sow");
  const taught = (rules) => ids(assignedLessons("all", rules));
  assert.equal(taught("oware").length, 11, "a finished task stays finished");
  assert.ok(taught("ouri-pt").includes("ouri-slam") && !taught("ouri-pt").includes("oware-forfeit"));
  assert.ok(taught("kalah").includes("kalah-ending") && !taught("kalah").includes("mancala-ending"));
});

test("house rules are assigned only what is true of them", () => {
  const [noCaptures, saoPaulo] = ["mancala.capture-none", "oware.empty-forbidden"];
  const topics = ["sow", "oasis", "count", "again", "ending"];
  assert.deepEqual(
    ids(assignedLessons("all", noCaptures)),
    topics.map((topic) => `mancala-${topic}`),
  );
  assert.deepEqual(assignedLessons("mancala-sow,mancala-capture", noCaptures), []);
  assert.deepEqual(assignedPuzzles(`${noCaptures}.defend.1.1`), []);
  assert.ok(assignedPuzzles(`${noCaptures}.again.2.3`).every(({ rules }) => rules === noCaptures));

  const read = (texts) => readSettings(texts).given;
  assert.equal(read({ rules: saoPaulo, puzzles: "oware.take.1.4-6" }).puzzles, `${saoPaulo}.take.1.4-6`);
  assert.equal(read({ rules: "kalah", puzzles: "oware.take.1.3" }).puzzles, "oware.take.1.3");
  for (const untrue of [
    { puzzles: "mancala.defend.1.3" },
    { puzzles: "oware.take.1.3" },
    { lesson: "mancala-capture" },
  ]) {
    assert.deepEqual(read({ rules: noCaptures, ...untrue }), { rules: noCaptures });
  }
});

test("with or without house rules, the path has every level, no empty stop, and only its own levels beaten", () => {
  const achieved = { lessons: [], puzzles: [], levels: { oware: 4, "oware.empty-forbidden": 2 }, misses: {} };
  for (const rules of ["oware", "oware.empty-forbidden", "oware.singles-wait", "kalah.capture-always"]) {
    const path = pathOf(rules, achieved);
    assert.equal(path.filter(({ kind }) => kind === "level").length, 10);
    assert.equal(path.filter(({ isDone }) => isDone).length, achieved.levels[rules] ?? 0, rules);
    assert.equal(dailyPuzzle(rules).rules, rules);
  }
});
