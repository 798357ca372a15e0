// What each release stored and handed out, captured by using its build. Users hold the same, so a sample never changes:
// a later release adds a folder of its own.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Game } from "sementes";

export const sample = (name) => JSON.parse(readFileSync(new URL(`samples/${name}.json`, import.meta.url), "utf8"));

/** Asserts that all of `released` is in `actual`, whose objects may have gained fields. */
export function assertKeeps(actual, released, message) {
  assert.deepEqual(partOf(actual, released), released, message);
}

function partOf(actual, released) {
  if (!(actual instanceof Object && released instanceof Object)) return actual;
  if (Array.isArray(actual)) return actual.map((each, index) => partOf(each, released[index]));
  return Object.fromEntries(Object.keys(released).map((name) => [name, partOf(actual[name], released[name])]));
}

export function assertHasAll(present, released) {
  assert.deepEqual(
    released.filter((name) => !present.includes(name)),
    [],
  );
}

/** A record's game from end to start, as the samples describe one. */
export function courseOf(record) {
  const game = Game.fromRecord(record);
  const end = { rules: game.rules(), position: game.position(), outcome: game.outcome() };
  let undos = 0;
  while (game.undo()) undos++;
  return { ...end, undos, start: game.position() };
}

const commentsOf = (record) => record.match(/\{[^}]*\}/g);

/** Asserts that `record` has the moves, tags and comments of `released`. */
export function assertSameGame(record, released) {
  assert.deepEqual(courseOf(record), courseOf(released));
  assertKeeps(Game.fromRecord(record).tags(), Game.fromRecord(released).tags());
  assert.deepEqual(commentsOf(record), commentsOf(released));
}
