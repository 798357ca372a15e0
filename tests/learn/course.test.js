// What links and packages assign, and the words of the lessons.
import assert from "node:assert/strict";
import { before, test } from "node:test";
import { init, lessonEntries } from "../../www/src/engine/index.ts";
import { LANGUAGES, lessons as lessonWords } from "../../www/src/generated/words.ts";
import { assignedLessons, assignedPuzzles, puzzleSetValue, puzzlesIn } from "../../www/src/settings/course.ts";

before(init);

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

test("a bad value names nothing", () => {
  const values = ["", "oware", "kalah.take.1.3", "oware.again.2.1", "oware.tak.1.3", "oware.take.5.3", "oware.take.1"];
  const counts = ["0", "-1", "1.5", "1e1", "x", "3.3"].map((count) => `oware.take.1.${count}`);
  for (const value of [...values, ...counts]) assert.deepEqual(assignedPuzzles(value), [], value);
  assert.deepEqual(assignedLessons("sow", "oware"), []);
});

test("a lesson is named by its id, and `all` follows the rules", () => {
  assert.deepEqual(ids(assignedLessons("mancala-oasis", "oware")), ["mancala-oasis"]);
  assert.equal(assignedLessons("all", "ouri-pt")[0].id, "oware-sow");
  assert.equal(assignedLessons("all", "kalah")[0].id, "mancala-sow");
});

test("every stage has words in every language, of two sentences at most", () => {
  for (const language of LANGUAGES) {
    const texts = Object.entries(lessonWords[language]);
    assert.deepEqual(
      texts.map(([id, { stages }]) => [id, stages.length]),
      lessonEntries().map(({ id, stages }) => [id, stages]),
    );
    for (const text of texts.flatMap(([, { stages }]) => stages)) assert.match(text, /^([^.!?]+[.!?]){1,2}$/);
  }
});
