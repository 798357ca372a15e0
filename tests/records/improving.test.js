// "Am I improving?"
import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { improvementOf } from "../../www/src/features/records/improving.ts";
import { tab } from "../support/device.js";
import { memoryArea } from "../support/memory-area.js";

await init();

/** A game of Mancala that South wins. */
const WIN = [..."DEeCdeAcEFaCfFAcEdAeCfE"];

/** The test makes Tux's moves too. */
function sow({ match }, letters) {
  for (const letter of letters) {
    match.phase = "choosing";
    match.press("abcdef".indexOf(letter.toLowerCase()) + 1);
  }
  match.pause();
}

const winAfter = (help) => (opened) => {
  sow(opened, WIN.slice(0, 5));
  if (help) opened.match.noteAid(help);
  sow(opened, WIN.slice(5));
};

const endBy = (ending, help) => (opened) => {
  sow(opened, "A");
  if (help) opened.match.noteAid(help);
  void opened.match.propose(ending);
  opened.match.answer(true);
};

test("results by level count only even games without help, and say how many they leave out", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const runOutOfTime = (opened) => {
    sow(opened, "D");
    opened.match.resume();
    t.mock.timers.tick(120_000);
  };
  const area = memoryArea();
  const games = [
    [winAfter()],
    [winAfter(), { clock: "5+3" }],
    [endBy("south-resigned")],
    [winAfter("hint")],
    [winAfter("undo")],
    [winAfter("study")],
    [endBy("south-resigned", "hint")],
    [endBy("south-resigned"), { handicap: "north-4" }],
    [endBy("south-resigned"), { seeds: "4" }],
    [endBy("counted")],
    [runOutOfTime, { clock: "1+0" }],
  ];
  for (const [play, texts] of games) {
    const opened = tab(area, { texts: { rules: "mancala", level: "2", ...texts } });
    opened.current.start();
    play(opened);
    assert.ok(opened.match.state.outcome);
    opened.match.dispose();
  }
  const { levels, leftOut } = improvementOf(tab(area).pupil, "mancala");
  assert.deepEqual([levels, leftOut], [[[2, { won: 2, drawn: 0, lost: 1 }]], 8]);
});
