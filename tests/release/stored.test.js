// What each release left in a browser or an LMS opens whole.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { unpack } from "../../www/src/packages/scorm/suspend-data.ts";
import { valueIn } from "../../www/src/storage/format.ts";
import { GAME_FORMATS } from "../../www/src/storage/formats/index.ts";
import { ownerOf } from "../../www/src/storage/store.ts";
import { heard, pressHouse, useSite } from "../support/browser.js";
import { inFolder, publish, unzipped } from "../support/server.js";
import { assertBecomes, assertBoards, assertPosition } from "./boards.js";
import { assertHasAll, assertKeeps, assertSameGame, sample } from "./samples.js";
import * as screens from "./screens.js";

const site = useSite();
const DEVICES = sample("0.1.0/storage");
const VISITS = sample("0.1.0/suspend-data");
const TABLET = sample("0.2.0/pupils");
const BLANK = { "blank.html": '<!doctype html><link rel="icon" href="icon.svg">' };

const dataOf = (area, part) =>
  Object.entries(area).flatMap(([key, text]) => (key.startsWith(`sementes:${part}`) ? [JSON.parse(text).data] : []));

/** A browser that holds a sample's `localStorage`. Its page is a new tab at each `open`, or a reloaded one. */
async function openDevice(t, { localStorage, pages }) {
  const host = await publish({ ...BLANK, ...pages });
  const page = await site.newPage(t);
  const fill = async (area, entries) => {
    await page.goto(`${host.address}blank.html`);
    await page.evaluate(
      ([name, texts]) => {
        window[name].clear();
        Object.assign(window[name], texts);
      },
      [area, entries],
    );
  };
  await fill("localStorage", localStorage);
  const open = async ({ address, sessionStorage = {} }) => {
    await fill("sessionStorage", sessionStorage);
    await page.goto(host.address + address);
  };
  return { page, open };
}

const textsSetAside = (page) =>
  page.evaluate(() => Object.entries(localStorage).flatMap(([key, text]) => (key.includes("aside:") ? [text] : [])));

for (const name of ["site", "school"]) {
  test(`on the ${name}'s pages, a new tab has each activity's latest game and a reloaded tab its own`, async (t) => {
    const { page, open } = await openDevice(t, DEVICES[name]);
    for (const tab of Object.values(DEVICES[name].tabs)) {
      await open({ address: tab.address });
      await assertBoards(page, tab.boardsInNewTab);
      await open(tab);
      await assertBoards(page, tab.boards);
    }
    assert.deepEqual(await textsSetAside(page), []);
  });
}

test("a game keeps its moves, names and comments past a second reload, and so do the earlier games", async (t) => {
  const { page, open } = await openDevice(t, DEVICES.site);
  const tab = DEVICES.site.tabs["a page with several games"];
  await open(tab);
  await assertBoards(page, tab.boards);
  await page.reload();
  assertSameGame(await screens.recordShown(page), tab.record);

  const games = dataOf(DEVICES.site.localStorage, "game:");
  const [left, over] = ["left", "over"].map((status) => games.find((game) => game.status === status).record);
  await screens.openEarlierGame(page, "Ana");
  assertSameGame(await screens.recordShown(page), left);
  await screens.openEarlierGame(page, /\[Result "(.*)"\]/.exec(over)[1]);
  assertSameGame(await screens.recordShown(page), over);
});

test("a game of release 0.2.0 keeps its names, tags and comments", async (t) => {
  const device = sample("0.2.0/commented-game");
  const { page, open } = await openDevice(t, device);
  await open({ address: device.tab.address });
  await assertBoards(page, device.tab.boards);
  assertSameGame(await screens.recordShown(page), device.tab.record);
});

test("a game against Tux keeps its level, and winning it beats that level only if it was unaided", async (t) => {
  const { page, open } = await openDevice(t, DEVICES.tux);
  for (const [merit, level, beaten] of [
    ["aided", 2, 0],
    ["unaided", 3, 3],
  ]) {
    const tab = DEVICES.tux.tabs[merit];
    await open(tab);
    await assertBoards(page, tab.boards);
    assert.equal(await screens.opponentShown(page), level);
    await pressHouse(page, tab.winningHouse);
    await assertBecomes(async () => (await heard(page, "gameover")).map(({ winner }) => winner), ["south"]);
    assert.equal(await screens.mancalaLevelBeaten(page), beaten);
  }
});

test("settings, aids, progress, the bookmark and what was set aside are all kept", async (t) => {
  const { localStorage, tabs } = DEVICES.learner;
  const { page, open } = await openDevice(t, DEVICES.learner);
  await open({ address: "" });
  await assertPosition(page, "5-5-5-5-5-5-5-5-5-5-5-5-0-0-N");
  assert.equal(await page.locator("html").getAttribute("lang"), "pt-BR");

  await open({ address: "?lang=en" });
  assertSameGame(await screens.recordShown(page), '[Variant "Kalah"] [FEN "5-5-5-5-5-5-5-5-5-5-5-5-0-0-N"]');
  assert.equal(await screens.opponentShown(page), "human");
  const preferences = { isFast: true, isSilent: true, showsLanding: true, showsDanger: true };
  assert.deepEqual(await screens.preferencesShown(page), preferences);
  assert.equal(await screens.mancalaLevelBeaten(page), 2);
  assert.equal(await screens.levelOffered(page), 7);

  await open(tabs.puzzles);
  await assertBoards(page, tabs.puzzles.boards);
  await open({ ...tabs.lesson, address: `${tabs.lesson.address}&lang=en` });
  assert.equal(await screens.stageShown(page), 2);
  await open({ address: "?lesson=oware-win&lang=en" });
  await screens.waitForAssignmentDone(page);

  const aside = Object.entries(localStorage).flatMap(([key, text]) => (key.includes("aside:") ? [text] : []));
  const stillAside = await textsSetAside(page);
  assertHasAll(stillAside, aside);
  assert.equal(stillAside.length, 2);
});

test("a tablet of release 0.2.0 has each pupil's results and games, and each tab what it showed", async (t) => {
  const { page, open } = await openDevice(t, TABLET);
  for (const tab of Object.values(TABLET.tabs)) {
    await open({ ...tab, address: `${tab.address}&lang=en` });
    if ("stage" in tab) await page.reload();
    await assertBoards(page, tab.boards);
    await page.locator(".header").getByText(tab.pupil).waitFor();
    if ("stage" in tab) assert.equal(await screens.stageShown(page), tab.stage);
    else assertSameGame(await screens.recordShown(page), tab.record);
  }
  assert.deepEqual(await textsSetAside(page), []);
});

test("every value of release 0.2.0 is read with all that it holds", async () => {
  await init();
  const texts = [TABLET, ...Object.values(TABLET.tabs)].flatMap((each) =>
    Object.entries(each.localStorage ?? each.sessionStorage),
  );
  const suspended = Object.values(sample("0.2.0/suspend-data")).map(({ suspendData }) => unpack(suspendData).entries);
  for (const [key, text] of [...texts, ...suspended.flatMap(Object.entries)]) {
    const { rest } = ownerOf(key.replace("sementes:", ""));
    const format = GAME_FORMATS.find((each) => each.key === rest.replace(/:.*/, ":"));
    // `settled` was the program's own bookkeeping.
    const { settled: _, ...released } = JSON.parse(text).data instanceof Object ? JSON.parse(text).data : {};
    const value = valueIn(format, text);
    assert.notEqual(value, undefined, key);
    assertKeeps({ ...value }, released, key);
  }
});

/** Runs in the page: the least LMS, which has kept the suspend data and no score. */
function startLms({ query, suspendData }) {
  window.cmi = { "cmi.suspend_data": suspendData };
  const agree = () => "true";
  window.API = {
    ...{ LMSInitialize: agree, LMSCommit: agree, LMSFinish: agree, LMSGetLastError: () => "0" },
    LMSGetValue: (name) => cmi[name] ?? "",
    LMSSetValue: (name, value) => agree(Object.assign(cmi, { [name]: value })),
  };
  const frame = { src: `course/index.html?${query}`, width: 800, height: 600 };
  document.body.append(Object.assign(document.createElement("iframe"), frame));
}

test("cmi.suspend_data", async (t) => {
  const host = await publish({ ...BLANK, ...inFolder("course", unzipped("dist/sementes-scorm.zip")) });
  const page = await site.newPage(t);
  const course = page.frameLocator("iframe");
  const reported = (name) => page.evaluate((key) => cmi[key], name);
  const launch = async (visit) => {
    await page.goto(`${host.address}blank.html`);
    await page.evaluate(startLms, visit);
    if (visit.boards) await assertBoards(page, visit.boards);
  };

  await t.test("brings back the game and the language, also once this build has written it again", async () => {
    const { game } = VISITS;
    await launch(game);
    assert.equal(await course.locator("html").getAttribute("lang"), "pt-PT");
    await launch({ ...game, query: `${game.query}&lang=en`, suspendData: await reported("cmi.suspend_data") });
    assertSameGame(await screens.recordShown(course), game.record);
  });

  await t.test("brings back a game that was cut to its position", () => launch(VISITS.shortened));

  for (const name of ["lesson", "puzzles", "level"]) {
    await t.test(`earns the same score for its ${name}`, async () => {
      await launch(VISITS[name]);
      await assertBecomes(() => reported("cmi.core.score.raw"), VISITS[name].score);
    });
  }

  await t.test("of release 0.2.0 brings back the game, and earns the same scores and statuses", async () => {
    for (const visit of Object.values(sample("0.2.0/suspend-data"))) {
      await launch(visit);
      const grade = () => Promise.all(["score.raw", "lesson_status"].map((name) => reported(`cmi.core.${name}`)));
      await assertBecomes(grade, [visit.score, visit.status]);
      if (visit.record) assertSameGame(await screens.recordShown(course), visit.record);
    }
  });

  await t.test("earns nothing for a game that was another's", async () => {
    await launch(VISITS.borrowed);
    await pressHouse(course, VISITS.borrowed.winningHouse);
    await assertBecomes(async () => (await heard(page.frames()[1], "gameover")).length, 1);
    assert.equal(await reported("cmi.core.score.raw"), undefined);
  });
});
