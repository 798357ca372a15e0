// The mark that a platform is given.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GameCore, init } from "../../www/src/engine/index.ts";
import { activityScore, unitResults } from "../../www/src/features/learn/activity-score.ts";
import { activityIdentifier } from "../../www/src/packages/scorm/identity.ts";
import { interactions } from "../../www/src/packages/scorm/interactions.ts";
import { recordFairWin } from "../../www/src/play/fair-win.ts";
import { Match } from "../../www/src/play/match.ts";
import { assignedLessons, assignedPuzzles, puzzlesIn } from "../../www/src/settings/course.ts";
import { Progress } from "../../www/src/storage/progress.ts";
import { Store } from "../../www/src/storage/store.ts";
import { memoryArea } from "../support/memory-area.js";

await init();

const WIN = "DEeCdeAcEFaCfFAcEdAeCfE";
const TUX = { opponent: "tux", level: 3 };
const SET = { ...TUX, seeds: 3, first: "north" };
const PUZZLES = { puzzles: "oware.take.1.4" };

/** A pupil whose moves are never done being shown, so that Tux plays none of his own. */
function pupil(lineup = TUX, game = new GameCore("mancala")) {
  const progress = new Progress(new Store(assert.fail, memoryArea()));
  const match = new Match({ animate: () => new Promise(() => {}), skip() {} }, game, lineup);
  match.listen((change) => change === "acted" && recordFairWin(match, progress));
  const self = {
    progress,
    match,
    play(letters) {
      for (const letter of letters) {
        match.phase = "choosing";
        match.press("abcdef".indexOf(letter.toLowerCase()) + 1);
      }
      match.pause();
      return self;
    },
    mark: (given) => Object.values(activityScore(progress.read(), { rules: "mancala", ...given }, match)),
    report: (given) => Object.values(interactions(unitResults(progress.read(), given, match), "en")).join("|"),
  };
  return self;
}

test("a game's mark is its result as it was set, with the aids allowed, and never another pupil's", () => {
  const [won, aided] = [pupil().play(WIN), pupil()];
  aided.match.noteAid();
  aided.play(WIN);
  const halfway = GameCore.replay("mancala", "3-3-3-3-3-3-3-3-3-3-3-3-0-0-S", WIN.slice(0, 5));
  assert.deepEqual(won.mark(SET), [100, true]);
  assert.deepEqual(aided.mark(SET), [100, true]);
  assert.deepEqual(pupil(TUX, halfway).play(WIN.slice(5)).mark(SET), [0, false]);
  assert.deepEqual(won.mark({ ...SET, level: 6 }), [50, false]);
  assert.deepEqual(aided.mark({ ...SET, level: 6 }), [0, false]);
  assert.deepEqual(aided.mark({ ...SET, seeds: 6 }), [0, false]);
  assert.deepEqual(won.mark({ opponent: "human" }), [100, true]);
  assert.deepEqual(pupil().mark({ opponent: "human" }), [0, false]);
});

test("where nothing is set, a win leaves the attempt open, and only the whole course completes it", () => {
  const { mark, progress } = pupil().play(WIN);
  assert.deepEqual(mark({}), [10, false]);
  const [lessons, puzzles] = [assignedLessons("all", "mancala"), puzzlesIn({ rules: "mancala" })];
  for (const unit of [...lessons, ...puzzles]) progress.finish(unit, 0);
  assert.deepEqual(mark({}), [77, false]);
  progress.add({ levels: { mancala: 10 } });
  assert.deepEqual(mark({}), [100, true]);
});

test("levels beaten under house rules and under the named game earn each its own mark", () => {
  const { mark, progress } = pupil();
  const [house, level] = ["mancala.capture-both", 4];
  progress.add({ levels: { [house]: 2, mancala: 3 } });
  assert.deepEqual([mark({ rules: house, level })[0], mark({ level })[0]], [50, 75]);
  assert.notEqual(activityIdentifier({ rules: house }), activityIdentifier({ rules: "mancala" }));
});

test("a loss completes a game for two, and no game against Tux", () => {
  const lost = pupil({ ...TUX, seat: "north" }).play(WIN);
  for (const given of [SET, {}, { opponent: "human" }]) assert.deepEqual(lost.mark(given), [0, false]);
  assert.deepEqual(pupil({ opponent: "human", level: 1 }).play(WIN).mark({ opponent: "human" }), [100, true]);
});

test("a game that was given up, or stopped while ahead, earns nothing", async () => {
  for (const [lineup, end] of [
    [TUX, "counted"],
    [{ opponent: "human", level: 1 }, "north-resigned"],
  ]) {
    const { match, mark } = pupil(lineup).play(WIN.slice(0, -2));
    match.phase = "choosing";
    await match.propose(end);
    match.answer(true);
    assert.equal(match.state.outcome.winner, "south");
    for (const given of [lineup, {}]) assert.deepEqual(mark(given), [0, false]);
  }
});

test("a puzzle earns less at each try, a lesson half after any slip, and what release 0.1.0 stored earns all", () => {
  const { progress, mark } = pupil();
  const [first, second, third, old] = assignedPuzzles(PUZZLES.puzzles);
  const marks = [0, 1, 5].map(
    (misses, index) => progress.finish([first, second, third][index], misses) && mark(PUZZLES),
  );
  assert.deepEqual(
    marks,
    [25, 37, 43].map((percent) => [percent, false]),
  );
  progress.add({ puzzles: [old.id] });
  progress.finish(old, 3);
  progress.finish(third, 0);
  assert.deepEqual(mark(PUZZLES), [68, true]);
  progress.finish({ id: "oware-sow", stages: 1 }, 4);
  assert.deepEqual(mark({ lesson: "oware-sow" }), [50, true]);
});

test("the report keeps a skipped puzzle's place, and with none assigned has those that were tried", () => {
  const { progress, report } = pupil();
  const [first, second, third] = assignedPuzzles(PUZZLES.puzzles);
  progress.add({ puzzles: [first.id] });
  progress.miss(third);
  const [done, skipped, missed] = [
    `puzzle-${first.id}|performance|Done|correct`,
    `puzzle-${second.id}|performance|Not tried|neutral`,
    `puzzle-${third.id}|performance|Not done. Tries: 1|wrong`,
  ];
  assert.equal(report(PUZZLES), [done, skipped, missed].join("|"));
  assert.equal(report({}), [done, missed].join("|"));
});

test("identifiers never change, since Moodle would delete the results under the old one", () => {
  const activities = [{ heading: "A" }, { rules: "oware", lesson: "all", lang: "en" }, { ...SET, rules: "kalah" }];
  const texts = activities.map((each) => Object.fromEntries(Object.entries(each).map(([name, it]) => [name, `${it}`])));
  assert.deepEqual(texts.map(activityIdentifier), ["sementes-item", "sementes-9m11ti14", "sementes-7iod8o64"]);
});
