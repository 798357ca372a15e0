// The study board's tree and score sheet, and what studying keeps.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { readRecord } from "../../www/src/engine/record.ts";
import { worths } from "../../www/src/features/study/opinion-view.ts";
import { scoreSheet } from "../../www/src/features/study/score-sheet.ts";
import { Study } from "../../www/src/features/study/study.ts";

await init();

const studyOf = (text) => new Study(readRecord(text));
const houses = (moves) => moves.map(({ house = "end" }) => house).join(" ");

function sheet(study) {
  return scoreSheet(study).flatMap(({ number, moves, variations }) => [
    `${number}. ${houses(moves)}`,
    ...variations.map(({ depth, moves: tried }) => `${">".repeat(depth)} ${houses(tried)}`),
  ]);
}

test("the sheet has a row for each pair of turns, with variations indented where they branch", () => {
  assert.deepEqual(sheet(studyOf("1. B f 2. E (2. A b (2... c 3. D) 3. C) c 3. C (3. C a)")), [
    ...["1. 2 6", "2. 5 3", "> 1 2", ">> 3 4", "> 3", "3. 3", "> 1"],
  ]);
  assert.deepEqual(sheet(studyOf('[Variant "Mancala"] D F a B')), ["1. 4 6 1", "2. 2"]);
  assert.deepEqual(sheet(studyOf('[Termination "North resigned"] F 1-0')), ["1. 6 end"]);
  assert.deepEqual(sheet(studyOf('[Variant "Oware"] (1. A a) (1. B)')), ["1. 1 1", "> 2"]);
});

test("a path leads back to the same place, also in the tree that its record gives", () => {
  const study = studyOf("1. B f 2. E c");
  study.follow("26");
  for (const house of [1, 2]) study.play(house);
  assert.deepEqual([study.path, study.isInGame, study.branchPoint], ["2612", false, 2]);
  const again = studyOf(study.record());
  again.follow("26125");
  assert.equal(again.state.position, study.state.position);
  assert.throws(() => study.play(1), { code: "illegal-move" });
});

test("a line is promoted among the variations and deleted, and the game stays", () => {
  const study = studyOf("1. B f (1... a) (1... b 2. C) 2. E");
  const promotable = ["26", "21", "223"].map((path) => {
    study.follow(path);
    return study.canPromote;
  });
  assert.deepEqual(promotable, [false, false, true]);
  study.promote();
  assert.deepEqual(sheet(study), ["1. 2 6", "> 2 3", "> 1", "2. 5"]);
  for (let count = 0; count < 4; count++) study.remove();
  assert.deepEqual([study.path, sheet(study)], ["2", ["1. 2 6", "> 1", "2. 5"]]);
});

test("a tick goes only with what is proved", () => {
  const values = [
    { house: 1, margin: 4, proved: true, result: "win" },
    { house: 2, margin: 3.26, proved: false, result: "win" },
    { house: 3, margin: -0.84, proved: false },
    { house: 4, margin: -0.04, proved: false },
  ];
  const shown = worths(values, "north", { language: "pt-PT", numbers: "1-12" });
  assert.deepEqual(
    shown.map(({ pit, text, isProved }) => [pit, text, isProved]),
    [
      [6, "+4", true],
      [7, "Ganha", true],
      [8, "−0,8", false],
      [9, "0", false],
    ],
  );
  assert.equal(shown[2].label, "A casa 9 deve dar 1 semente de desvantagem.");
});
