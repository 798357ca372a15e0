import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { withMover } from "../../www/src/teachers/activity/position-field.ts";

await init();

test("changing who starts keeps a position however it was typed, even half finished", () => {
  for (const typed of ["1 0 2 0 3 2 1 2 0 1 2 0 18 16 s", "1, 0, 2, 0, 3, 2, 1, 2, 0, 1, 2, 0, 18, 16, S"]) {
    assert.equal(withMover(typed, "north"), "1-0-2-0-3-2-1-2-0-1-2-0-18-16-N");
  }
  assert.equal(withMover("1 2 3", "south"), "1-2-3-0-0-0-0-0-0-0-0-0-0-0-S");
});
