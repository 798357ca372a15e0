import assert from "node:assert/strict";
import { test } from "node:test";
import { isStray } from "../../www/src/widgets/presses.ts";

const UNDO = { x: 100, y: 100, time: 0, by: "finger", count: 1, meaning: "Undo", isFinal: false };
const END = { meaning: "End the game", isFinal: true };
const TWO = { meaning: "2", spot: "two" };
const MOUSE = { ...TWO, by: "mouse" };

for (const [what, first, second, expected] of [
  ["a whiteboard's click after its touch", {}, { by: "mouse", time: 90 }, true],
  ["a browser's own click after a second finger's tap", { by: "other-finger" }, { time: 5 }, true],
  ["a quick second tap on the same control", {}, { time: 200 }, false],
  ["a quick second tap on a control that is pressed singly", {}, { time: 200, isSingle: true }, true],
  ["an unhurried second tap on such a control", {}, { time: 600, isSingle: true }, false],
  ["a quick second tap on a control that took its place", {}, { time: 200, meaning: "Rules" }, true],
  ["an unhurried tap on a control that took its place", {}, { time: 600, meaning: "Rules" }, false],
  [
    "a double click onto another control",
    { by: "mouse" },
    { by: "mouse", count: 2, time: 450, meaning: "Rules" },
    true,
  ],
  ["an unhurried tap on a final control that took its place", {}, { ...END, time: 900, x: 106 }, true],
  ["a second Enter on a final control", { by: "key" }, { ...END, by: "key", count: 0, time: 900 }, true],
  ["a final control pressed somewhere else", {}, { ...END, time: 50, x: 160 }, false],
  ["a final control pressed after a look at it", {}, { ...END, time: 2000 }, false],
  ["a doubled tap on a house", TWO, { ...TWO, time: 200, x: 130 }, true],
  ["a later tap on the same house", TWO, { ...TWO, time: 600 }, false],
  ["a double click on a house", MOUSE, { ...MOUSE, count: 2, time: 450 }, true],
  ["a later click on the same house", MOUSE, { ...MOUSE, time: 1500 }, false],
  ["a quick tap on another house", TWO, { meaning: "3", spot: "three", time: 10, x: 160 }, false],
  ["a quick second key press on a house", { ...TWO, by: "key" }, { ...TWO, by: "key", count: 0, time: 10 }, false],
  ["an awaited second tap that is too quick for a finger", TWO, { ...TWO, isAwaited: true, time: 80 }, true],
  ["an awaited second tap", TWO, { ...TWO, isAwaited: true, time: 280 }, false],
]) {
  test(`${what} ${expected ? "is dropped" : "counts"}`, () => {
    assert.equal(isStray({ ...UNDO, ...second }, { ...UNDO, ...first }), expected);
  });
}
