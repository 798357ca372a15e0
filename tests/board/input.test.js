import assert from "node:assert/strict";
import { test } from "node:test";
import { along, PITS_AS_SEEN, pitAfterKey, STANDING_KEYS, TapFilter } from "../../www/src/board/input.ts";

/** Which of these clicks count, each given as its spot, its time and its click count. */
function counted(pointerType, ...clicks) {
  const filter = new TapFilter();
  filter.notePointer({ pointerType });
  return clicks.map(([spot, timeStamp, detail = 1]) => !filter.isEcho({ detail, timeStamp }, spot));
}

test("a doubled tap counts once, and a later tap counts again", () => {
  assert.deepEqual(counted("touch", [2, 1000], [2, 1150], [2, 1600]), [true, false, true]);
  assert.deepEqual(counted("mouse", [2, 1000], [2, 1450, 2], [2, 2500]), [true, false, true]);
});

test("a quick press of another number counts, and so does every key press", () => {
  assert.deepEqual(counted("touch", [2, 1000], [3, 1010], [2, 1020]), [true, true, true]);
  assert.deepEqual(counted("touch", [2, 1000], [2, 1010, 0], [2, 1020, 0]), [true, true, true]);
});

test("where a second press is awaited, only one too quick for a finger is an echo", () => {
  const filter = new TapFilter();
  const echoes = [1000, 1080, 1280].map((timeStamp) => filter.isEcho({ detail: 1, timeStamp }, 2, true));
  assert.deepEqual(echoes, [false, true, false]);
});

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
