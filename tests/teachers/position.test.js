import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { arranged, retyped, typedPosition } from "../../www/src/teachers/activity/position-field.ts";

await init();

const withMover = (position, turn) => arranged({ ...position, turn }).text;

test("changing who starts keeps a position however it was typed, or else the last whole one", () => {
  for (const typed of ["1 0 2 0 3 2 1 2 0 1 2 0 18 16 s", "1, 0, 2, 0, 3, 2, 1, 2, 0, 1, 2, 0, 18, 16, S"]) {
    assert.equal(withMover(typedPosition(typed), "north"), "1-0-2-0-3-2-1-2-0-1-2-0-18-16-N");
    const halfFinished = retyped(typedPosition(typed), "1 2 3");
    assert.equal(halfFinished.text, "1 2 3");
    assert.equal(withMover(halfFinished, "north"), "1-0-2-0-3-2-1-2-0-1-2-0-18-16-N");
  }
});
