import assert from "node:assert/strict";
import { test } from "node:test";
import { along, PITS_AS_SEEN, pitAfterKey, STANDING_KEYS } from "../../www/src/board/arrow-keys.ts";

test("the arrows wrap round the panel, and other keys are left alone", () => {
  assert.deepEqual(
    ["ArrowLeft", "ArrowRight", "End", "Tab"].map((key) => along(key, 0, 6)),
    [5, 1, 5, null],
  );
});

test("among the pits, right follows the reading order, and up and down cross the board", () => {
  assert.deepEqual(
    PITS_AS_SEEN.map((pit) => pitAfterKey("ArrowRight", pit)),
    [11, 10, 9, 8, 7, 6, 0, 1, 2, 3, 4, 5, 12, 13],
  );
  assert.deepEqual(
    [0, 11, 12].map((pit) => pitAfterKey("ArrowUp", pit)),
    [11, 13, 5],
  );
  assert.deepEqual(
    [6, 5, 13].map((pit) => pitAfterKey("ArrowDown", pit)),
    [5, 12, 11],
  );
});

test("on a board on end, down follows South's row and right crosses the board", () => {
  assert.deepEqual(
    ["ArrowDown", "ArrowUp", "ArrowRight"].map((key) => pitAfterKey(STANDING_KEYS[key], 2)),
    [3, 1, 9],
  );
});
