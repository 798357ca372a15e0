// The SCORM package in a running Moodle. Each test adds an activity to one course, and deletes it. See docs/architecture.md.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { after, before } from "node:test";
import { launchChromium } from "../../scripts/chromium.ts";
import { testMoodle, testWholeGame } from "../packages/moodle-cases.js";

function setting(name, example) {
  if (!process.env[name]) throw new Error(`Set ${name}, as in ${name}=${example}. See docs/architecture.md.`);
  return process.env[name];
}

const address = setting("MOODLE_ADDRESS", "http://localhost:8000").replace(/\/?$/, "/");
const course = setting("MOODLE_COURSE", "2");
const logins = [setting("MOODLE_TEACHER", "user:password"), setting("MOODLE_PUPIL", "user:password")];
let browser, teacher, pupil;

async function logIn(login) {
  const [, username, password] = /^(.*?):(.*)$/.exec(login);
  const context = await browser.newContext({ baseURL: address });
  context.setDefaultTimeout(120_000);
  const [, logintoken] = /name="logintoken" value="(\w+)"/.exec(
    await (await context.request.get("login/index.php")).text(),
  );
  const landing = await context.request.post("login/index.php", { form: { username, password, logintoken } });
  assert.doesNotMatch(landing.url(), /\/login\//, `${username} could not log in`);
  return context;
}

before(async () => {
  browser = await launchChromium();
  [teacher, pupil] = await Promise.all(logins.map(logIn));
  teacher = await teacher.newPage();
});
after(() => browser.close());

/** For each match of `selector` in a page that is fetched but not run, its link or the texts of its cells. */
const read = (path, selector) =>
  teacher.evaluate(
    async ([url, wanted]) => {
      const page = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
      return [...page.querySelectorAll(wanted)].map(
        (each) => each.href ?? [...each.cells].map((cell) => cell.textContent.trim()),
      );
    },
    [new URL(path, address).href, selector],
  );

/** Saves the activity's form with this package in it, and gives the activity's id. */
async function save(query, zip, fields = {}) {
  await teacher.goto(`course/modedit.php?${query}`);
  const [, repository] = /"id":"?(\d+)"?,"name":"[^"]*","type":"upload"/.exec(await teacher.content());
  const { sesskey, contextid } = await teacher.evaluate(() => M.cfg);
  const upload = await teacher.request.post("repository/repository_ajax.php?action=upload", {
    multipart: {
      ...{ sesskey, ctx_id: contextid, repo_id: repository, savepath: "/", overwrite: 1 },
      itemid: await teacher.locator("[name=packagefile]").inputValue(),
      repo_upload_file: { name: "sementes-scorm.zip", mimeType: "application/zip", buffer: Buffer.from(zip) },
    },
  });
  assert.equal((await upload.json()).error, undefined);
  await teacher.evaluate((values) => {
    for (const [name, value] of Object.entries(values)) document.getElementById(`id_${name}`).value = value;
  }, fields);
  await teacher.locator("#id_submitbutton").click();
  await teacher.waitForURL(/scorm\/view\.php/, { waitUntil: "domcontentloaded" });
  return new URL(teacher.url()).searchParams.get("id");
}

async function tracksOf(id) {
  const [attempt] = await read(`mod/scorm/report.php?id=${id}`, "#region-main a[href*='userreport.php']");
  const [details] = attempt ? await read(attempt, "#region-main a[href*='userreporttracks.php'][href*=scoid]") : [];
  const rows = details ? await read(details, ".scormtrackreport tbody tr") : [];
  return Object.fromEntries(rows.map(([name, value]) => [name.split(/\s/)[0], value]));
}

async function addActivity(t, zip, { inPopUp } = {}) {
  const name = `Sementes ${randomUUID().slice(0, 8)}`;
  const id = await save(`add=scorm&course=${course}&section=0`, zip, { name, maxattempt: 1, popup: inPopUp ? 1 : 0 });
  const page = await pupil.newPage();
  t.after(async () => {
    await pupil.setOffline(false);
    for (const open of pupil.pages()) await open.close();
    const { sesskey } = await teacher.evaluate(() => M.cfg);
    await teacher.request.post("course/mod.php", { form: { delete: id, confirm: 1, sesskey } });
  });

  return {
    async enter({ isPreview, viewport } = {}) {
      if (viewport) await page.setViewportSize(viewport);
      await page.goto(`mod/scorm/view.php?id=${id}`);
      const opened = inPopUp ? page.waitForEvent("popup") : page;
      await page.locator(`#scormviewform [name=mode][value=${isPreview ? "browse" : "normal"}]`).click();
      const player = await opened;
      await player.frameLocator("#scorm_object").locator(".header").waitFor();
      await player.waitForLoadState("load");
      return player.frame({ url: /pluginfile\.php/ });
    },
    leave: () => page.goto(`mod/scorm/view.php?id=${id}`, { waitUntil: "networkidle" }),
    replace: (next) => save(`update=${id}`, next),
    async record() {
      const tracks = await tracksOf(id);
      const entries = Object.keys(tracks).flatMap((element) => /^cmi\.interactions.\d+\.(?=id$)/.exec(element) ?? []);
      const report = entries.map((entry) => ["id", "student_response", "result"].map((field) => tracks[entry + field]));
      const gradebook = await (await pupil.request.get(`grade/report/user/index.php?id=${course}`)).text();
      const [, grade] = new RegExp(`${name}.*?column-grade[^>]*>(?:\\s|<[^>]*>)*(\\d+|-)`, "s").exec(gradebook);
      return { status: tracks["cmi.core.lesson_status"], grade: Number(grade) || 0, report };
    },
  };
}

testMoodle(addActivity);
testWholeGame(addActivity);
