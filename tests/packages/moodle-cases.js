// What must hold in Moodle. `npm test` asks it of an imitation, and `npm run test:moodle` of the real one.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { Game, Opponent } from "../../www/src/engine/api.ts";
import { init, puzzleSolution } from "../../www/src/engine/index.ts";
import { file, scorm } from "../../www/src/generated/page-scripts.ts";
import { scormPackage } from "../../www/src/packages/scorm/package.ts";
import { assignedPuzzles } from "../../www/src/settings/course.ts";
import { house, playableHouses, press, pressHouse } from "../support/browser.js";

await init();
const scripts = { element: readFileSync("dist/sementes.js", "utf8"), file, scorm };
export const packageOf = (settings) => scormPackage({ lang: "en", speed: "instant", ...settings }, scripts);

const LESSON = { lesson: "oware-win" };
/** Houses 6 and 5 win it, and 5 and 6 lose it. */
const AGAINST_TUX = { rules: "kalah", position: "0-0-0-0-1-1-3-0-0-0-0-0-9-10-S" };

async function pressWhenPlayable(game, ...houses) {
  for (const number of houses) await house(game, number).click();
}

/** All but its last move, which is house 5. */
async function beginLesson(game) {
  await pressHouse(game, 6);
  await press(game, "Next");
}

/** Wins at Kalah against level 1, with the moves of a higher level. */
async function beatTux(game) {
  await game.evaluate(() =>
    addEventListener("move", ({ detail }) => Object.assign(window, { position: detail.position })),
  );
  const tux = new Opponent();
  while ((await playableHouses(game)).length > 0) {
    const position = await game.evaluate(() => window.position);
    await pressHouse(game, await tux.choose(new Game({ rules: "kalah", position }), { level: 8 }));
  }
}

async function assertRecord(activity, expected) {
  const read = async () => {
    const record = await activity.record();
    return Object.fromEntries(Object.keys(expected).map((name) => [name, record[name]]));
  };
  for (const end = Date.now() + 40_000; Date.now() < end; await sleep(100)) {
    if (isDeepStrictEqual(await read(), expected)) return;
  }
  assert.deepEqual(await read(), expected);
}

/**
 * `addActivity(t, zip, { inPopUp })` gives an activity that allows one attempt, with:
 * - `enter({ isPreview, viewport })`, which gives the game's frame, and `leave()`, both as a pupil
 * - `replace(zip)` and `record()`, as a teacher. A record has `status`, `grade` and the rows of the `report`.
 */
export function testMoodle(addActivity) {
  test("a grade earned offline arrives after reconnecting, and until then the pupil is told", async (t) => {
    const activity = await addActivity(t, packageOf(LESSON));
    const game = await activity.enter();
    await beginLesson(game);
    await assertRecord(activity, { status: "incomplete" });
    await game.page().context().setOffline(true);
    await pressHouse(game, 5);
    await game.getByText("No connection").waitFor();
    await assertRecord(activity, { status: "incomplete", grade: 0 });

    await game.page().context().setOffline(false);
    await game.getByText("has now reached").waitFor();
    assert.equal(await game.getByText("No connection").count(), 0);
    const report = [["lesson-oware-win", "Done at try 1", "correct"]];
    await assertRecord(activity, { status: "completed", grade: 100, report });
    await activity.leave();
    await (await activity.enter()).getByText("Task done").first().waitFor();
  });

  test("a lesson finished offline arrives at the next visit, though the tab was closed", async (t) => {
    const activity = await addActivity(t, packageOf(LESSON));
    const game = await activity.enter();
    await beginLesson(game);
    await assertRecord(activity, { status: "incomplete" });
    const context = game.page().context();
    await context.setOffline(true);
    await pressHouse(game, 5);
    await game.getByText("safe on this device").waitFor();
    await game.page().goto("about:blank");
    await context.setOffline(false);
    await assertRecord(activity, { status: "incomplete", grade: 0 });

    const again = await activity.enter();
    await again.getByText("Task done").first().waitFor();
    const report = [["lesson-oware-win", "Done at try 1", "correct"]];
    await assertRecord(activity, { status: "completed", grade: 100, report });
    await again.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith("sementes:")));
  });

  test("a grade that arrives stays as it is, though the package cannot tell that it did", async (t) => {
    const activity = await addActivity(t, packageOf(LESSON));
    const game = await activity.enter();
    await beginLesson(game);
    await game.page().route(game.url(), (route) => route.abort("internetdisconnected"));
    await pressHouse(game, 5);
    await game.getByText("No connection").waitFor();
    await assertRecord(activity, { status: "completed", grade: 100 });
    await activity.leave();
    await assertRecord(activity, { status: "completed", grade: 100 });
  });

  test("a preview earns nothing, now or later, and a loss leaves the attempt open", async (t) => {
    const activity = await addActivity(t, packageOf(AGAINST_TUX));
    let game = await activity.enter({ isPreview: true });
    await game.getByText("gives no score").waitFor();
    await pressWhenPlayable(game, 6, 5);
    assert.deepEqual(await playableHouses(game), []);
    await activity.leave();
    await assertRecord(activity, { status: "browsed", grade: 0 });

    game = await activity.enter();
    await pressWhenPlayable(game, 5, 6);
    assert.deepEqual(await playableHouses(game), []);
    await activity.leave();
    await assertRecord(activity, { status: "incomplete", grade: 0 });

    game = await activity.enter();
    await press(game, "Play again");
    await pressWhenPlayable(game, 6, 5);
    await assertRecord(activity, { status: "completed", grade: 100 });
    await activity.leave();
    await (await activity.enter()).getByText("gives no score").waitFor();
  });

  test("first tries count for more, across visits, and the report shows each puzzle", async (t) => {
    const puzzles = "oware.take.1.3";
    const ids = assignedPuzzles(puzzles).map(({ id }) => id);
    const answers = ids.map((id) => puzzleSolution(id)[0].house);
    const miss = async (game, answer) => {
      await game.locator(`[data-house]:not([aria-disabled=true], [data-house="${answer}"])`).first().click();
      await press(game, "Try again");
    };
    const solve = async (game, answer) => {
      await pressWhenPlayable(game, answer);
      await press(game, "Next");
    };
    const activity = await addActivity(t, packageOf({ puzzles }));
    let game = await activity.enter();
    await solve(game, answers[0]);
    await miss(game, answers[1]);
    await activity.leave();
    const rows = (...results) => results.map((result, index) => [`puzzle-${ids[index]}`, ...result]);
    const first = ["Done at try 1", "correct"];
    await assertRecord(activity, { grade: 33, report: rows(first, ["Not done. Tries: 1", "wrong"]) });

    game = await activity.enter();
    await solve(game, answers[1]);
    await miss(game, answers[2]);
    await miss(game, answers[2]);
    await solve(game, answers[2]);
    const report = rows(first, ["Done at try 2", "wrong"], ["Done at try 3", "wrong"]);
    await assertRecord(activity, { status: "completed", grade: 58, report });
  });

  test("a corrected heading keeps the grade, and another activity starts clean", async (t) => {
    const activity = await addActivity(t, packageOf({ ...LESSON, heading: "Turma 5" }));
    let game = await activity.enter();
    await beginLesson(game);
    await pressHouse(game, 5);
    await assertRecord(activity, { status: "completed", grade: 100 });
    await activity.leave();

    await activity.replace(packageOf({ ...LESSON, heading: "Turma 5.º B", speed: "fast" }));
    game = await activity.enter();
    await game.getByText("Task done").first().waitFor();
    await activity.leave();
    await assertRecord(activity, { status: "completed", grade: 100 });

    await activity.replace(packageOf(AGAINST_TUX));
    await assertRecord(activity, { grade: 0, report: [] });
    game = await activity.enter();
    await assertRecord(activity, { status: "incomplete", grade: 0 });
    await pressWhenPlayable(game, 6, 5);
    await assertRecord(activity, { status: "completed", grade: 100 });
  });

  test("the whole game is in view on a laptop, on a phone either way up, and in a pop-up", async (t) => {
    const isInView = () => {
      const { left, top, right, bottom, height } = frameElement.getBoundingClientRect();
      const corners = [left + 12, right - 12].flatMap((x) => [top + 2, bottom - 2].map((y) => [x, y]));
      const isUncovered = corners.every((corner) => parent.document.elementFromPoint(...corner) === frameElement);
      return isUncovered && height > 0.7 * parent.innerHeight;
    };
    const activity = await addActivity(t, packageOf(LESSON));
    const game = await activity.enter({ viewport: { width: 1366, height: 650 } });
    await game.waitForFunction(isInView);
    await activity.leave();
    const onPhone = await activity.enter({ viewport: { width: 360, height: 640 } });
    await onPhone.waitForFunction(isInView);
    await onPhone.page().setViewportSize({ width: 740, height: 360 });
    await onPhone.waitForFunction(isInView);

    const inPopUp = await addActivity(t, packageOf(LESSON), { inPopUp: true });
    await (await inPopUp.enter({ viewport: { width: 1000, height: 500 } })).waitForFunction(isInView);
  });
}

/** Too slow for `npm test`, which checks the same mark in `score.test.js`. */
export function testWholeGame(addActivity) {
  test("with only the rules set, a first win earns a grade that can still rise", async (t) => {
    const activity = await addActivity(t, packageOf({ rules: "kalah" }));
    await beatTux(await activity.enter());
    await assertRecord(activity, { status: "incomplete", grade: 4 });
    await activity.leave();
    const game = await activity.enter();
    await house(game, 1).waitFor();
    assert.equal(await game.getByText("gives no score").count(), 0);
  });
}
