// The SCORM package in an imitation of Moodle 4.5: scorm-again judges each call, and the habits are Moodle's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { typeOf } from "../../scripts/serve.ts";
import { pressHouse, useSite } from "../support/browser.js";
import { answerWith } from "../support/server.js";
import { packageOf, testMoodle } from "./moodle-cases.js";

const site = useSite();
const STATUS = "cmi.core.lesson_status";

/** Runs in the player's page. */
function startPlayer({ tracks, mode }) {
  const judge = new Scorm12API({ autocommit: false, logLevel: 5 });
  const credit = mode === "normal" ? "credit" : "no-credit";
  const given = { "cmi.core.student_id": "ana", "cmi.core.lesson_mode": mode, "cmi.core.credit": credit };
  const values = { "cmi.core.lesson_status": "not attempted", ...tracks };
  const sent = { ...tracks };
  // It sends only what has changed, marks it as sent first, and answers "true" when the network fails.
  const commit = () => {
    const changes = Object.fromEntries(Object.entries(values).filter(([name, value]) => sent[name] !== value));
    Object.assign(sent, changes);
    const request = new XMLHttpRequest();
    request.open("POST", "tracks", false);
    try {
      request.send(JSON.stringify(changes));
      return String(request.status === 200);
    } catch {
      return String(navigator.sendBeacon("tracks", JSON.stringify(changes)));
    }
  };
  window.API = {
    LMSInitialize: () => judge.LMSInitialize(""),
    LMSGetValue: (name) => given[name] ?? values[name] ?? "",
    LMSSetValue(name, value) {
      const answer = judge.LMSSetValue(name, value);
      if (answer === "true") values[name] = value;
      else console.error(`${name} cannot be ${value}`);
      return answer;
    },
    LMSCommit: commit,
    LMSFinish() {
      // It does so in a preview too.
      if (values["cmi.core.lesson_status"] === "not attempted") values["cmi.core.lesson_status"] = "completed";
      return commit();
    },
  };
  document.querySelector("iframe").src = "package/index.html";
}

/** A bar stays at the top, except in a pop-up, and the frame is 680 px high whatever the window. */
const player = (inPopUp) => `<!doctype html><link rel="icon" href="data:,"><script src="scorm12.js"></script>
  ${inPopUp ? "" : '<nav style="position: fixed; inset: 0 0 auto; height: 60px"></nav><div style="height: 300px"></div>'}
  <div style="height: 680px"><iframe style="width: 98%; height: 98%; border: 0"></iframe></div>`;

const itemOf = (files) => /<item identifier="(.*?)"/.exec(strFromU8(files["imsmanifest.xml"]))[1];

async function addActivity(t, zip, { inPopUp } = {}) {
  let [files, tracks] = [unzipSync(zip), {}];
  const own = {
    "player.html": player(inPopUp),
    "scorm12.js": readFileSync("node_modules/scorm-again/dist/scorm12.min.js"),
  };
  const address = await answerWith(async (request, response) => {
    const name = request.url.slice(1).replace("package/", "");
    if (name !== "tracks") return response.setHeader("content-type", typeOf(name)).end(own[name] ?? files[name]);
    const changes = await json(request);
    if (activity.isFailing) response.statusCode = 503;
    else Object.assign(tracks, changes);
    response.end();
  });
  const page = await site.newPage(t, { expectedErrors: /INTERNET_DISCONNECTED|503/ });

  const activity = {
    async enter({ isPreview, viewport } = {}) {
      if (viewport) await page.setViewportSize(viewport);
      await page.goto(`${address}player.html`);
      const mode = isPreview ? "browse" : tracks[STATUS] === "completed" ? "review" : "normal";
      const entered = page.waitForEvent("framenavigated", (frame) => frame.url().includes("/package/"));
      await page.evaluate(startPlayer, { tracks, mode });
      const game = await entered;
      await game.locator(".header").waitFor();
      return game;
    },
    async leave() {
      await page.goto(`${address}player.html`);
      await page.waitForLoadState("networkidle");
    },
    /** The results of an item stay for as long as the manifest has its identifier. */
    replace(next) {
      const item = itemOf(files);
      files = unzipSync(next);
      if (itemOf(files) !== item) tracks = {};
    },
    record() {
      const entries = Object.keys(tracks).flatMap((name) => /^cmi\.interactions\.\d+\.(?=id$)/.exec(name) ?? []);
      const report = entries.map((entry) => ["id", "student_response", "result"].map((field) => tracks[entry + field]));
      return { status: tracks[STATUS], grade: Number(tracks["cmi.core.score.raw"] ?? 0), report };
    },
  };
  return activity;
}

testMoodle(addActivity);

test("a result that the server refused goes with the pupil's leaving, once the server is well", async (t) => {
  const activity = await addActivity(t, packageOf({ rules: "kalah", position: "0-0-0-0-0-1-0-0-0-0-0-2-12-9-S" }));
  const game = await activity.enter();
  activity.isFailing = true;
  await pressHouse(game, 6);
  await game.getByText("not saving your work").waitFor();
  assert.equal(activity.record().grade, 0);
  activity.isFailing = false;
  await activity.leave();
  assert.deepEqual(activity.record(), { status: "completed", grade: 100, report: [] });
});
