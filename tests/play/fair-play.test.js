// The clock, the handicap, and which wins beat a level.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, newLine, playOn, ruleSets } from "../../www/src/engine/index.ts";
import { readRecord } from "../../www/src/engine/record.ts";
import { choicesLike } from "../../www/src/play/choices.ts";
import { whyNotCounted } from "../../www/src/play/fair-win.ts";
import { readSettings } from "../../www/src/settings/read.ts";
import { SETTINGS } from "../../www/src/settings/table.ts";
import { recordToSend } from "../../www/src/storage/game-records.ts";
import { tab } from "../support/device.js";
import { memoryArea } from "../support/memory-area.js";

await init();

function begin(texts, area = memoryArea(), session = undefined) {
  const opened = tab(area, { texts: { opponent: "human", ...texts }, session });
  opened.arrive({ isReload: true });
  opened.match.resume();
  return opened;
}

const secondsLeft = ({ clock }) => ["south", "north"].map((side) => clock.millisLeft(side) / 1000);

test("the clock runs from the first move, only while someone can choose, and outlasts a reload", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const area = memoryArea();
  const { match, session } = begin({ clock: "3+2" }, area);
  const after = (seconds) => t.mock.timers.tick(seconds * 1000) ?? secondsLeft(match);
  assert.deepEqual(after(60), [180, 180]);
  match.press(1);
  assert.deepEqual([match.phase, after(60)], ["sowing", [182, 180]]);
  match.resume();
  assert.deepEqual(after(10), [182, 170]);
  match.pause();
  assert.deepEqual(after(600), [182, 170]);
  match.resume();
  after(5);
  match.setHidden(true);
  assert.deepEqual(after(600), [182, 165]);
  assert.deepEqual(secondsLeft(begin({ clock: "3+2" }, area, session).match), [182, 165]);
});

test("a loss on time is listed and exported, and cannot be taken back", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const { match, pupil, play, settings } = begin({ clock: "1+5" });
  play(1);
  match.resume();
  t.mock.timers.tick(60_000);
  const { winner, reason } = match.state.outcome;
  assert.deepEqual([winner, reason, match.canUndo, pupil.games.all()[0].isOver], ["south", "out-of-time", false, true]);
  const { line, tags } = readRecord(recordToSend({ ...match, line: match.game.line() }, match.lineup));
  assert.deepEqual([line.ending, tags.TimeControl], ["north-out-of-time", "60+5"]);
  assert.equal(choicesLike(match, { ...settings, clock: "off" }).clock, "1+5");
});

test("a clock is read as an address spells it, and a friend by link has none", () => {
  const read = (clock) => readSettings({ clock }).given.clock;
  assert.deepEqual(["5+3", "5 3", "7", "OFF"].map(read), ["5+3", "5+3", "7+0", "off"]);
  for (const bad of ["0+3", "5+61", "100", "5:00", "-5"]) assert.equal(read(bad), undefined, bad);
  assert.equal(begin({ clock: "5+3", seat: "south" }).match.clock, undefined);
});

test("every handicap moves seeds from both rows alike to one store, and is known again", () => {
  for (const { id: rules, usualSeeds } of ruleSets()) {
    for (const handicap of SETTINGS.handicap.values.slice(1)) {
      const { match, settings } = begin({ rules, handicap });
      const { pits } = match.state;
      const [side, seeds] = handicap.split("-");
      assert.deepEqual(pits.slice(0, 6), pits.slice(6, 12));
      assert.equal(pits[side === "south" ? 12 : 13], Number(seeds));
      assert.equal(
        pits.reduce((sum, count) => sum + count),
        12 * usualSeeds,
      );
      assert.equal(choicesLike(match, { ...settings, handicap: "none" }).handicap, handicap);
      assert.equal(whyNotCounted(match), "handicap");
    }
  }
});

test("a game says why it cannot beat a level, after a reload too", () => {
  const advise = (line) => (opened) => opened.match.noteAdvice(line);
  const afterOne = playOn(newLine({ rules: "oware" }), 1).line;
  for (const [reason, act, texts = {}] of [
    [undefined, () => {}, { clock: "5+3" }],
    ["hint", ({ match }) => match.noteAid("hint")],
    ["undo", ({ match }) => match.undo()],
    ["study", advise(afterOne)],
    ["study", advise(playOn(afterOne, 3).line)],
    [undefined, advise(newLine({ rules: "kalah" }))],
    [undefined, advise(newLine({ rules: "oware", position: "0-2-0-2-0-2-0-1-0-3-0-0-23-15-S" }))],
    ["borrowed", ({ open }) => open("B c")],
    ["other-start", () => {}, { rules: "kalah", seeds: "6" }],
  ]) {
    const area = memoryArea();
    const opened = begin(texts, area);
    opened.play(1);
    act(opened);
    const { match } = begin(texts, area, opened.session);
    assert.equal(whyNotCounted(match), reason);
    for (const each of [match, opened.match]) each.dispose();
  }
});
