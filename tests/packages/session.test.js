// What a visit tells the platform, and what waits on the device, with no browser.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { init } from "../../www/src/engine/index.ts";
import { activityScore, unitResults } from "../../www/src/features/learn/activity-score.ts";
import { Lms, timespan } from "../../www/src/packages/scorm/lms.ts";
import { LmsSession } from "../../www/src/packages/scorm/session.ts";
import { pack, unpack } from "../../www/src/packages/scorm/suspend-data.ts";
import { assignedPuzzles } from "../../www/src/settings/course.ts";
import { Progress } from "../../www/src/storage/progress.ts";
import { Store } from "../../www/src/storage/store.ts";
import { suspendSelections } from "../../www/src/storage/suspend.ts";
import { memoryArea } from "../support/memory-area.js";

await init();

const TASK = { rules: "oware", puzzles: "oware.take.1.4" };
const PUZZLES = assignedPuzzles(TASK.puzzles);
const [SCORE, STATUS, DATA] = ["cmi.core.score.raw", "cmi.core.lesson_status", "cmi.suspend_data"];
const REVIEW = { "cmi.core.credit": "no-credit", "cmi.core.lesson_mode": "review" };

/** `commits` is whether they reach the server, and `probes` whether the page's own requests do. */
let network;
const connect = (commits, probes = commits) => Object.assign(network, { commits, probes });

beforeEach((t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  network = { commits: true, probes: true };
  globalThis.fetch = async () => (network.probes ? { status: 200 } : assert.fail());
  globalThis.navigator ??= { onLine: true };
  globalThis.localStorage = memoryArea();
});

/** Opens the package for the pupil whose record this is, on a platform with Moodle's habits. */
async function visit(
  record,
  { pupil = "ana", activity = "task", path = "/7/mod_scorm/content/1/", given, isCutShort } = {},
) {
  const page = new EventTarget();
  Object.assign(globalThis, { addEventListener: page.addEventListener.bind(page), location: { pathname: path } });
  const values = { [STATUS]: "not attempted", ...record };
  const sent = { ...record };
  const history = [];
  const commit = () => {
    const changes = Object.fromEntries(Object.entries(values).filter(([name, value]) => sent[name] !== value));
    Object.assign(sent, changes);
    if (network.commits === true) history.push({ ...Object.assign(record, changes) });
    return String(network.commits !== "refused");
  };
  const api = {
    ...{ LMSInitialize: () => "true", LMSCommit: commit, LMSFinish: commit },
    LMSGetValue: (name) => ({ "cmi.core.student_id": pupil, ...given, ...values })[name],
    LMSSetValue: (name, value) => String(Boolean(Object.assign(values, { [name]: value }))),
  };
  const session = new LmsSession(new Lms(api), activity);
  if (isCutShort) {
    session.commit();
    await settled();
    return session.finish();
  }
  const store = new Store(assert.fail, session);
  const progress = new Progress(store);
  const [match, notes] = [{ state: TASK }, []];
  session.follow({
    host: { language: "en", notes: { pin: (note) => notes.push(note("en").text) } },
    score: () => activityScore(progress.read(), TASK, match),
    results: () => unitResults(progress.read(), TASK, match),
    suspendSelections: () => suspendSelections(store),
  });
  await settled();
  session.commit();
  await settled();
  return {
    ...{ page, notes, history, progress, leave: () => session.finish() },
    async solve(...indices) {
      for (const index of indices) {
        progress.finish(PUZZLES[index], 0);
        page.dispatchEvent(new Event("result"));
        await settled();
      }
    },
  };
}

const gradeOf = (record) => [record[STATUS], record[SCORE]];

/** Ana solves the first puzzle online and these offline, and closes the tab. */
async function leaveOffline(record, ...indices) {
  const ana = await visit(record);
  await ana.solve(0);
  connect(false);
  await ana.solve(...indices);
  assert.match(ana.notes.at(-1), /safe on this device/);
  ana.leave();
  connect(true);
  assert.deepEqual(gradeOf(record), ["incomplete", "25"]);
}

test("work that waits on the device goes to that pupil in that activity, and to no other", async () => {
  const record = {};
  await leaveOffline(record, 1, 2, 3);
  const others = [{ pupil: "rui" }, { pupil: "" }, { activity: "other" }, { path: "/8/mod_scorm/content/1/" }];
  for (const other of others) {
    // The same data as hers, as a classmate's is who has done the same.
    const theirs = { ...record };
    (await visit(theirs, other)).leave();
    assert.deepEqual(Number(theirs[SCORE]) > 25, false, JSON.stringify(other));
  }
  const preview = { ...record };
  (await visit(preview, { given: REVIEW })).leave();
  assert.deepEqual(gradeOf(preview), ["incomplete", "25"]);

  await visit(record, { path: "/7/mod_scorm/content/2/" });
  assert.deepEqual(gradeOf(record), ["completed", "100"]);
});

test("waiting work joins what the pupil has since done elsewhere, and then leaves the device", async () => {
  const record = {};
  await leaveOffline(record, 1);
  await visit(record, { isCutShort: true });
  const tablet = localStorage;
  globalThis.localStorage = memoryArea();
  await (await visit(record)).solve(2);
  assert.deepEqual(localStorage.keys(), []);
  globalThis.localStorage = tablet;
  const { progress } = await visit(record);
  assert.deepEqual([gradeOf(record), progress.read().puzzles.length, tablet.keys()], [["incomplete", "75"], 3, []]);
});

test("a new attempt starts without the work that waited for the old one", async () => {
  await leaveOffline({}, 1);
  const next = {};
  const { progress } = await visit(next);
  assert.deepEqual([gradeOf(next), progress.read().puzzles], [["incomplete", undefined], []]);
});

test("a second tab never reports less than the first has", async () => {
  const record = {};
  const [first, second] = [await visit(record), await visit(record)];
  const { setItem } = localStorage;
  localStorage.setItem = (key, newValue) => {
    setItem.call(localStorage, key, newValue);
    second.page.dispatchEvent(Object.assign(new Event("storage"), { key, newValue }));
  };
  await first.solve(0, 1);
  await second.solve(2);
  assert.deepEqual(gradeOf(record), ["incomplete", "75"]);
});

for (const [name, commits, probes] of [
  ["commits arrive and probes fail", true, false],
  ["both are lost", false, false],
  ["the server refuses commits", "refused", true],
]) {
  test(`while ${name}, no grade goes down, and all of it arrives afterwards`, async (t) => {
    const record = {};
    const ana = await visit(record);
    connect(commits, probes);
    await ana.solve(0, 1, 2, 3);
    assert.deepEqual(gradeOf(record), commits === true ? ["completed", "100"] : ["incomplete", undefined]);
    assert.match(ana.notes.at(-1), probes ? /not saving/ : /No connection/);
    connect(true);
    t.mock.timers.tick(16_000);
    await settled();
    assert.deepEqual([gradeOf(record), localStorage.keys()], [["completed", "100"], []]);
    assert.match(ana.notes.at(-1), /has now reached/);
    const shown = ana.history.map((each) => Math.round(each[SCORE] ?? 0) + Number(each[STATUS] !== "incomplete") / 2);
    assert.deepEqual(
      shown,
      [...shown].sort((one, other) => one - other),
    );
  });
}

test("where the device keeps nothing, the pupil is told to keep the page open", async () => {
  localStorage.isFull = true;
  const ana = await visit({});
  connect(false);
  await ana.solve(0);
  assert.match(ana.notes.at(-1), /Keep this page open/);
});

test("a better result stands, and so does the platform's own word for it", async () => {
  const record = { [STATUS]: "passed", [SCORE]: "100" };
  await (await visit(record)).solve(0);
  assert.deepEqual(gradeOf(record), ["passed", "100"]);
});

test("where a platform keeps the results of a replaced package, another activity still starts clean", async () => {
  const record = {};
  await (await visit(record)).solve(0, 1, 2, 3);
  await visit(record);
  assert.deepEqual(gradeOf(record), ["completed", "100"]);
  await visit(record, { activity: "other" });
  assert.deepEqual(gradeOf(record), ["incomplete", "0"]);
});

test("a review of a completed attempt keeps what is done there, and changes no score", async () => {
  const record = { [STATUS]: "completed", [SCORE]: "0" };
  await (await visit(record, { given: REVIEW })).solve(0);
  assert.deepEqual(gradeOf(record), ["completed", "0"]);
  assert.deepEqual((await visit(record, { given: REVIEW })).progress.read().puzzles, [PUZZLES[0].id]);
});

test("the pupil is told of damaged data, and of newer data, which is left as it is", async () => {
  const record = { [DATA]: "2:from the future" };
  const ana = await visit(record);
  await ana.solve(0);
  assert.deepEqual([record[DATA], record[SCORE]], ["2:from the future", "25"]);
  assert.match(ana.notes[0], /saved by a newer version/);
  const cut = await visit({ [DATA]: pack("task", [{ key: "text" }]).slice(0, -8) }, { pupil: "rui" });
  assert.match(cut.notes[0], /was damaged/);
});

test("levels beaten under house rules come back from the platform apart from the named game's", async () => {
  const [record, levels] = [{}, { mancala: 1, "mancala.capture-both.rest-owner": 4 }];
  const ana = await visit(record);
  ana.progress.add({ levels });
  await ana.solve(0);
  assert.deepEqual((await visit(record)).progress.read().levels, levels);
});

test("version 1 of the suspend data opens", () => {
  assert.deepEqual(unpack("1:q1YqTs1NzStJLbYqKMpPL0otLlayUqqOUSpLLSrOzM+LUbIyrFXSUTq8Eih8eLlSLQA=").entries, {
    "sementes:progress": '{"version":1}',
    é: "ç",
  });
});

test("times are written as SCORM wants them", () => {
  assert.deepEqual([1, 3_723_000, 1e12].map(timespan), ["00:00:01", "01:02:03", "9999:59:59"]);
});
