import assert from "node:assert/strict";
import { test } from "node:test";
import { HAND, momentAt, plan, settle } from "../../www/src/board/timeline.ts";

const drops = (...pits) => pits.map((pit) => ({ kind: "drop", pit }));
const counts = (heaps) => heaps.map((heap) => heap.length);
const resting = (moment, pit) => moment.resting.filter((place) => place.pit === pit).length;

const BEFORE = settle([], [2, 0, 0, 0, 0, 3, 4, 2, 1, 0, 0, 6, 15, 15]);
const HARVEST = [
  { kind: "lift", pit: 5, seeds: 3 },
  ...drops(6, 7, 8),
  { kind: "harvest", pit: 8, seeds: 2, store: 12 },
  { kind: "harvest", pit: 7, seeds: 3, store: 12 },
];

function moments(timeline) {
  return Array.from({ length: 501 }, (_, nth) => momentAt(timeline, (timeline.duration * nth) / 500));
}

test("a move ends in the position that its steps give, at every speed", () => {
  const durations = ["slow", "normal", "fast", "instant"].map((speed) => {
    const timeline = plan(BEFORE, HARVEST, speed);
    assert.deepEqual(counts(timeline.after), [2, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0, 6, 20, 15]);
    const end = momentAt(timeline, timeline.duration);
    for (const { seed, pit, nth } of end.resting) assert.equal(timeline.after[pit][nth], seed);
    assert.deepEqual([end.flying, end.hand, end.beat], [[], null, null]);
    return timeline.duration;
  });
  assert.ok(durations[0] > durations[1] && durations[1] > durations[2] && durations[2] > 0);
  assert.equal(durations[3], 0);
});

test("at every moment each seed is in exactly one place", () => {
  const all = BEFORE.flat().sort();
  for (const moment of moments(plan(BEFORE, HARVEST, "normal"))) {
    assert.deepEqual([...moment.resting, ...moment.flying].map(({ seed }) => seed).sort(), all);
    assert.equal(new Set(moment.resting.map(({ pit, nth }) => `${pit} ${nth}`)).size, moment.resting.length);
  }
});

test("seeds fall one at a time, from a hand that is there whenever it holds any", () => {
  const held = [];
  for (const moment of moments(plan(BEFORE, HARVEST, "normal"))) {
    if (resting(moment, HAND) > 0) assert.equal(moment.hand.side, "south");
    if (moment.beat?.step.kind !== "drop") continue;
    assert.ok(moment.flying.length <= 1);
    if (held.at(-1) !== resting(moment, HAND)) held.push(resting(moment, HAND));
  }
  assert.deepEqual(held, [3, 2, 1, 0]);
});

test("a harvest empties one house before it touches the next", () => {
  const timeline = plan(BEFORE, HARVEST, "normal");
  const between = momentAt(timeline, timeline.beats.at(-1).start);
  assert.deepEqual(
    [8, 7, 12].map((pit) => resting(between, pit)),
    [0, 3, 17],
  );
});

test("a step can be told of only once the board shows it", () => {
  const timeline = plan(BEFORE, HARVEST, "normal");
  const stored = timeline.beats.map(({ seen }) => resting(momentAt(timeline, seen + 0.001), 12));
  assert.deepEqual(stored, [15, 15, 15, 15, 17, 20]);
});

test("a seed that is not moved keeps its place", () => {
  const { after } = plan(BEFORE, HARVEST, "normal");
  for (const pit of [0, 6, 11, 12, 13]) assert.deepEqual(after[pit].slice(0, BEFORE[pit].length), BEFORE[pit]);
});

test("a final sweep needs no hand", () => {
  const timeline = plan(BEFORE, [{ kind: "sweep", pit: 11, seeds: 6, store: 13 }], "fast");
  assert.equal(timeline.after[13].length, 21);
  assert.ok(moments(timeline).every(({ hand }) => hand === null));
});

test("settling moves only the seeds that it must, and makes new ones only when it runs out", () => {
  assert.deepEqual(settle([[0, 1, 2], [3], []], [1, 2, 2]), [[0], [3, 2], [1, 4]]);
});
