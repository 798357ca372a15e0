// What the study board keeps, and when it counts as help.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, linkOf } from "../../www/src/engine/index.ts";
import { StudyController } from "../../www/src/features/study/controller.ts";
import { worths } from "../../www/src/features/study/opinion-view.ts";
import { remarkOn } from "../../www/src/features/study/remark.ts";
import { tab } from "../support/device.js";
import { memoryArea } from "../support/memory-area.js";

await init();

function playing(houses, area = memoryArea(), texts = undefined) {
  const opened = tab(area, { texts });
  opened.arrive();
  opened.play(...houses);
  opened.match.pause();
  return opened;
}

function controllerOf(opened, query) {
  const notes = new Set();
  const silent = () => {};
  const host = {
    ...{ ...opened, language: "en", sound: silent, update: silent, tellScreenReader: silent },
    animator: { skip: silent, animate: silent },
    voice: { say: silent },
    notes: { pin: (note) => notes.add(note), unpin: (note) => notes.delete(note), flash: (note) => notes.add(note) },
  };
  return Object.assign(new StudyController(host, query, silent), { notes });
}

function studying(opened, query) {
  const controller = controllerOf(opened, query);
  controller.enter();
  return controller;
}

function tryFromStart(controller, ...houses) {
  controller.refresh();
  controller.show(controller.tree.start);
  controller.tryMoves(houses);
}

const firstMoves = ({ tree }) => tree.start.children.map(({ move }) => move.house);

test("variations and comments change nothing else of a game, and are no help", () => {
  const opened = playing([3, 4]);
  const controller = studying(opened);
  tryFromStart(controller, 1, 2);
  controller.setComment("Why not?");
  const [{ merit, record }] = opened.pupil.games.all();
  assert.deepEqual([opened.listed(), opened.shown(), merit], [["Cd"], "Cd", "unaided"]);
  assert.match(record, /\(1\. A b \{ Why not\? \}\)/);
});

test("two tabs that study one game keep each other's variations", () => {
  const area = memoryArea();
  const tabs = [playing([3, 4], area), playing([], area)];
  const [one, other] = tabs.map((opened) => studying(opened));
  tryFromStart(one, 1);
  tabs[1].current.checkEntry();
  tryFromStart(other, 2);
  assert.deepEqual(firstMoves(studying(playing([], area))), [3, 1, 2]);
});

test("a deleted line can be put back, but never at the cost of a later one", () => {
  const controller = studying(playing([3]));
  tryFromStart(controller, 1);
  controller.remove();
  [...controller.notes][0]("en").button.press();
  assert.deepEqual([firstMoves(controller), controller.path, controller.notes.size], [[3, 1], "1", 0]);
  controller.remove();
  controller.tryMoves([2]);
  assert.deepEqual([firstMoves(controller), controller.notes.size], [[3, 2], 0]);
});

test("a position keeps its variations while another is studied, and in another tab", () => {
  const area = memoryArea();
  const starts = ["4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "3-4-4-4-4-4-4-4-4-4-4-4-1-0-S"];
  const queries = starts.map((start) => `position=${linkOf({ rules: "oware", start, moves: "" })}`);
  for (const [index, query] of queries.entries()) studying(playing([], area), query).tryMoves([index + 1]);
  const later = playing([], area);
  assert.deepEqual([...queries.map((query) => firstMoves(studying(later, query))), later.listed()], [[1], [2], []]);
});

test("the browser's Back does not ask Tux about another game, or about this one further on", () => {
  const opened = playing([3]);
  const query = `${studying(opened).query}&tux&path=3`;
  assert.equal(controllerOf(opened, query).showsTux, true);
  opened.play(4);
  assert.equal(controllerOf(opened, query).showsTux, false);
  assert.equal(controllerOf(playing([3]), query).showsTux, false);
});

test("a move goes by its row on the score sheet, and a comment goes to the key move that is being looked at", () => {
  const opened = playing([3, 4, 5]);
  const controller = studying(opened);
  const [, , second, third] = controller.tree.played;
  controller.show(second);
  assert.equal(remarkOn(controller).heading, "Move 1.");
  controller.report = {
    lost: [],
    keyMoves: [{ number: 3, side: "south", played: 5, better: { house: 1, reason: { kind: "strongest" } } }],
  };
  controller.keyMove = controller.keyMoveAt(third);
  controller.setComment("Too soon");
  assert.match(opened.match.record, /2\. E \{ Too soon \}/);
});

test("the pupil is warned against asking Tux only where a win could count for a level", () => {
  const warns = (texts) => remarkOn(studying(playing([3], memoryArea(), texts))).text.includes("will not count");
  assert.deepEqual([{}, { opponent: "human" }, { handicap: "south-4" }].map(warns), [true, false, false]);
});

test("Tux's first answer gives way to what he then proves", () => {
  const controller = studying(playing([]));
  const advice = {
    hint: { house: 1, reason: { kind: "nothing-simple" } },
    standing: { verdict: { kind: "ahead", side: "south", seeds: 8 } },
  };
  const said = (...values) => {
    Object.assign(controller.opinion, { advice, values });
    return remarkOn(controller).text;
  };
  const proved = (house, margin) => ({ house, margin, proved: true, result: "win" });
  assert.match(said(), /^House 1\. .* about 8 seeds/);
  assert.match(said(proved(2, 5), proved(1, 5)), /^House 1\. .* House 1 ends 5 seeds ahead/);
  assert.match(said(proved(2, 5), proved(1, 3)), /^House 2 ends 5 seeds ahead/);
});

test("what is tried before the first move is there in the next tab, and is no game", () => {
  const area = memoryArea();
  studying(playing([], area)).tryMoves([2, 5]);
  const later = playing([], area);
  assert.deepEqual([firstMoves(studying(later)), later.listed()], [[2], []]);
});

test("a line is promoted among the variations and deleted, and the game stays", () => {
  const controller = studying(playing([3]));
  for (const house of [1, 2]) tryFromStart(controller, house, 6);
  controller.promote();
  assert.deepEqual([firstMoves(controller), controller.path], [[3, 2, 1], "26"]);
  for (let count = 0; count < 2; count++) controller.remove();
  controller.show(controller.tree.end);
  controller.remove();
  assert.deepEqual(firstMoves(controller), [3, 1]);
});

test("a refused move, and a comment that no record could hold, say why and change nothing", () => {
  const controller = studying(playing([3, 4]));
  controller.tryMoves([3]);
  controller.setComment("é".repeat(2 ** 19));
  const said = [...controller.notes].map((note) => note("en").text).join("\n");
  assert.match(said, /empty.*\n.*1 MB/);
  assert.deepEqual([controller.node.children, controller.node.comment], [[], ""]);
});

test("Tux cheers the move that he advised, and says what any other mistake cost", () => {
  const controller = studying(playing([3, 4, 5]));
  const better = { house: 1, reason: { kind: "strongest" } };
  controller.report = { lost: [2, 0, 4], keyMoves: [{ number: 3, side: "south", played: 5, better }] };
  const tried = [1, 2].map((house) => {
    controller.open(controller.tree.end);
    controller.tryMoves([house]);
    return remarkOn(controller).heading;
  });
  assert.deepEqual(tried, ["That’s the one!", "What if…"]);
  controller.open(controller.tree.played[1]);
  assert.match(remarkOn(controller).text, /cost about 2 seeds/);
});

test("a tick goes only with what is proved", () => {
  const controller = studying(playing([3], memoryArea(), { numbers: "1-12" }));
  controller.host.language = "pt-PT";
  controller.opinion.values = [
    { house: 1, margin: 4, proved: true, result: "win" },
    { house: 2, margin: 3.26, proved: false, result: "win" },
    { house: 3, margin: -0.84, proved: false },
    { house: 4, margin: -0.04, proved: false },
  ];
  const shown = worths(controller);
  assert.deepEqual(
    shown.map(({ pit, text, isProved }) => `${pit} ${text} ${isProved}`),
    ["6 +4 true", "7 Ganha true", "8 −0,8 false", "9 0 false"],
  );
  assert.equal(shown[2].label, "A casa 9 deve dar 1 semente de desvantagem.");
});
