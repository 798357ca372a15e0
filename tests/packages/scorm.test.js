// The SCORM package in an LMS made of scorm-again.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { init } from "sementes";
import { file, scorm } from "../../www/src/generated/page-scripts.ts";
import { scormPackage } from "../../www/src/packages/scorm/package.ts";
import { unpack } from "../../www/src/packages/scorm/suspend-data.ts";
import { playableHouses, press, pressHouse, useSite } from "../support/browser.js";
import { assertWholeGame, shownBoard } from "../support/host.js";
import { inFolder, publish, unzipped } from "../support/server.js";

const site = useSite();
await init();
const scripts = { element: readFileSync("dist/sementes.js", "utf8"), file, scorm };
const TWO_PUPILS = { opponent: "human", speed: "instant" };
const ONE_MOVE_WIN = { rules: "kalah", position: "0-0-0-0-0-1-0-0-0-0-0-2-12-9-S", speed: "instant" };

const LMS_FILES = {
  "lms.html": '<!doctype html><script src="scorm12.js"></script><iframe width="800" height="560"></iframe>',
  "scorm12.js": readFileSync("node_modules/scorm-again/dist/scorm12.min.js"),
};

/** Runs in the LMS's page. As in a real one, only what is committed reaches the pupil's record. */
function startLms({ record, address }) {
  window.API = new Scorm12API({ autocommit: false, logLevel: 5 });
  API.loadFromJSON(record);
  window.lms = { record, calls: [], errors: [] };
  for (const method of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    const original = API[method].bind(API);
    API[method] = (...given) => {
      const answer = original(...given);
      lms.calls.push(method);
      if (API.LMSGetLastError() !== "0") lms.errors.push([method, ...given]);
      if (method === "LMSCommit") {
        const { core, suspend_data } = API.renderCMIToJSONObject().cmi;
        const { lesson_status, score, exit, session_time } = core;
        lms.record = { suspend_data, core: { lesson_status, score, exit, session_time } };
      }
      return answer;
    };
  }
  document.querySelector("iframe").src = address;
}

/** One device, and an LMS that holds a package with these settings. */
async function openLms(t, settings) {
  const files = settings ? unzipSync(scormPackage(settings, scripts)) : unzipped("dist/sementes-scorm.zip");
  const host = await publish({ ...LMS_FILES, ...inFolder("course", files) });
  const page = await site.newPage(t);
  const course = `${host.address}course/index.html`;
  const record = () => page.evaluate(() => lms.record);
  return {
    page,
    course,
    record,
    async launch(saved = {}, address = course) {
      await page.goto(`${host.address}lms.html`);
      const launched = page.waitForEvent("framenavigated", (frame) => frame.url().includes("/course/"));
      await page.evaluate(startLms, { record: saved, address });
      const frame = await launched;
      await frame.locator(".header").waitFor();
      return frame;
    },
    async leave() {
      await page.evaluate(() => document.querySelector("iframe").setAttribute("src", "about:blank"));
      await page.waitForFunction(() => lms.calls.includes("LMSFinish"));
      const { calls, errors } = await page.evaluate(() => lms);
      assert.deepEqual(errors, []);
      assert.deepEqual([calls[0], calls.indexOf("LMSFinish")], ["LMSInitialize", calls.length - 1]);
      return record();
    },
  };
}

const resultOf = ({ core }) => [core.lesson_status, core.score.raw];

test("a pupil resumes their game, and the next pupil on the device gets none of it", async (t) => {
  const lms = await openLms(t, TWO_PUPILS);
  let frame = await lms.launch();
  const untouched = await shownBoard(frame);
  await pressHouse(frame, 3);
  const played = await shownBoard(frame);
  const ana = await lms.leave();
  assert.deepEqual([...resultOf(ana), ana.core.exit], ["incomplete", "", "suspend"]);
  assert.match(ana.core.session_time, /^00:0\d:(?!00)\d\d$/);

  assert.equal(await shownBoard(await lms.launch()), untouched);
  await lms.leave();
  frame = await lms.launch(ana, `${lms.course}?revision=2`);
  assert.equal(await shownBoard(frame), played);
  await press(frame, "Undo");
  assert.equal(await shownBoard(frame), untouched);
  const stored = await frame.evaluate(() => Object.keys({ ...localStorage, ...sessionStorage }));
  assert.deepEqual(
    stored.filter((key) => !key.startsWith("sementes:unsent:")),
    [],
  );
});

test("a set position is scored by its result", async (t) => {
  const lms = await openLms(t, { rules: "kalah", position: "0-0-0-0-0-1-0-0-0-0-0-2-11-10-S", speed: "instant" });
  await pressHouse(await lms.launch(), 6);
  assert.deepEqual(resultOf(await lms.record()), ["incomplete", "50"]);
});

test("the plain package finds the API past a frame of another origin, and reports to it", async (t) => {
  const lms = await openLms(t);
  const frameTag = `<iframe width="760" height="520" src="${lms.course}?${new URLSearchParams(ONE_MOVE_WIN)}"></iframe>`;
  const between = await publish({ "player.html": frameTag });
  await pressHouse(await lms.launch({}, `${between.address}player.html`), 6);
  assert.equal((await lms.record()).core.lesson_status, "completed");
});

test("a package made again on another day, for another class, is the same activity", () => {
  const manifest = (ids) => unzipSync(scormPackage({ lesson: "all", ...ids }, scripts))["imsmanifest.xml"];
  assert.deepEqual(manifest({ group: "aaaaaa", task: "bbbbbb" }), manifest({}));
});

test("the platform names the pupil, and nobody is asked who is playing", async (t) => {
  const lms = await openLms(t, { pupil: "ask" });
  const frame = await lms.launch({ core: { student_name: "da Silva, Inês" } });
  const named = frame.locator("sementes-game").evaluate((game) => game[Symbol.for("sementes.page-hooks")].pupilName);
  assert.equal(await named, "Inês da Silva");
  assert.equal((await playableHouses(frame)).length, 6);
});

test("where the only LMS is of another origin, the game just plays", async (t) => {
  const lms = await openLms(t);
  const elsewhere = await publish(inFolder("course", unzipped("dist/sementes-scorm.zip")));
  await assertWholeGame(await lms.launch({}, `${elsewhere.address}course/?rules=kalah&seeds=3&speed=instant`));
  assert.deepEqual(await lms.page.evaluate(() => lms.calls), []);
});

test("a game too large for 4,096 characters resumes at its position", async (t) => {
  const comment = Array.from({ length: 3000 }, (_, index) => ((index ** 3 * 7919) % 99991).toString(36)).join(" ");
  const lms = await openLms(t, TWO_PUPILS);
  let frame = await lms.launch();
  const paste = (body, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true }));
  };
  await frame.locator(".frame").evaluate(paste, `1. C { ${comment} }`);
  await frame.getByText("North, your turn").first().waitFor();
  const played = await shownBoard(frame);
  const record = await lms.leave();
  assert.ok(!Object.values(unpack(record.suspend_data).entries).some((text) => text.includes(comment.slice(0, 50))));
  frame = await lms.launch(record);
  assert.equal(await shownBoard(frame), played);
});
