// Keeping work, as a pupil or a teacher meets it.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { fragmentOf } from "../../www/src/storage/carry.ts";
import { sample } from "../release/samples.js";
import { assertAccessible, goTo, press, pressHouse, useSite } from "../support/browser.js";
import { tab as tabOver } from "../support/device.js";
import { shownBoard } from "../support/host.js";
import { memoryArea } from "../support/memory-area.js";
import { publish } from "../support/server.js";

const site = useSite();
const PUPILS = sample("0.2.0/pupils").localStorage;
const LESSON = "lesson=oware-win&speed=instant";

const sees = (page, text) => page.getByText(text).first().waitFor();
const keysOf = (page) => page.evaluate(() => Object.keys(localStorage).sort());
const openBackup = (page, buffer) =>
  page.getByLabel("Open a backup").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });

async function saveBackup(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save a backup")]);
  return readFile(await download.path());
}

async function deviceWith(t, texts, address = "") {
  const page = await site.newPage(t);
  await page.goto(`${site.address}icon.svg`);
  await page.evaluate((given) => void Object.assign(localStorage, given), texts);
  await page.goto(site.address + address);
  return page;
}

async function doLesson(page) {
  await pressHouse(page, 6);
  await press(page, "Next");
  await pressHouse(page, 5);
}

test("a tablet's backup opens on another, and what was set aside goes only when that is asked for", async (t) => {
  const old = await deviceWith(t, { ...PUPILS, "sementes:aside:5:tries": "{" });
  await goTo(old, "Keep your work");
  const file = await saveBackup(old);
  await sees(old, "Backup saved: 2 pupils, 2 games.");
  await assertAccessible(old);
  await press(old, "Delete it");
  await press(old, "Keep it");
  await sees(old, "1 piece of saved data");
  await press(old, "Delete it");
  await sees(old, "gone for good");
  await old.getByRole("button", { name: "Delete it" }).press("Enter");
  await sees(old, "One file holds");
  assert.ok(!(await keysOf(old)).join().includes("aside"));

  const fresh = await deviceWith(t, {});
  await goTo(fresh, "Keep your work");
  await openBackup(fresh, file.subarray(0, -1));
  await sees(fresh, "damaged or cut short");
  assert.deepEqual(await keysOf(fresh), []);
  await openBackup(fresh, file);
  await sees(fresh, "It is all here: 2 pupils, 2 games.");
  assert.deepEqual(await keysOf(fresh), [...Object.keys(PUPILS), "sementes:aside:5:tries"].sort());
});

test("one file takes a teacher's classes, tournaments and pupils, whole or not at all", async (t) => {
  const texts = { ...PUPILS, ...sample("0.2.0/classes").localStorage, ...sample("0.2.0/tournaments").localStorage };
  const teacher = await deviceWith(t, texts, "class.html?view=keeping");
  const file = await saveBackup(teacher);
  await sees(teacher, "No class has changed since");
  const contents = (await teacher.getByText("Backup saved").innerText()).replace("Backup saved: ", "");
  assert.match(contents, /^2 pupils, 2 games, \d class(es)?, \d tournaments?\.$/);

  const laptop = await deviceWith(t, {});
  await goTo(laptop, "Keep your work");
  await openBackup(laptop, file);
  await laptop.getByRole("link", { name: "Go to the class page" }).click();
  await laptop.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      IDBObjectStore.prototype.put = put;
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await openBackup(laptop, file);
  await sees(laptop, "no room for all");
  assert.deepEqual(await keysOf(laptop), []);
  await openBackup(laptop, file);
  await sees(laptop, `It is all here: ${contents}`);
  await laptop.reload();
  const data = (buffer) => {
    const { texts, classes } = JSON.parse(buffer).data;
    return [texts, JSON.parse(classes)];
  };
  assert.deepEqual(data(await saveBackup(laptop)), data(file));

  await openBackup(teacher, Buffer.from(sample("0.2.0/classes").backup));
  await sees(teacher, "It is all here");
});

test("a lesson done in another site's frame is carried to a tab of its own, with the game on the board", async (t) => {
  const frameOf = (query) => `<iframe width="760" height="560" src="${site.address}?${query}"></iframe>`;
  const school = await publish({
    "lesson.html": frameOf(LESSON),
    "game.html": frameOf("opponent=human&speed=instant"),
  });
  const page = await site.newPage(t, { expectedErrors: /404/ });
  const hosts = ["localhost", "127.0.0.1"];
  const elsewhere = school.address.replace(
    /localhost|127\.0\.0\.1/,
    hosts.find((host) => !site.address.includes(host)),
  );
  const frame = page.frameLocator("iframe");
  // Playwright turns off the browser's partitioning of storage, so another profile stands for the site's own.
  const tab = await site.newPage(t);
  const openOwnTab = async () => {
    const [opened] = await Promise.all([page.context().waitForEvent("page"), press(frame, "Open in its own tab")]);
    await opened.waitForURL(/#work=/, { waitUntil: "commit" });
    await tab.goto("about:blank");
    await tab.goto(opened.url());
    await opened.close();
    await sees(tab, "Shall I keep your work here?");
  };
  await page.goto(`${elsewhere}lesson.html`);
  await doLesson(frame);
  await sees(frame, "your work may be lost");
  await openOwnTab();
  assert.doesNotMatch((await keysOf(tab)).join(), /progress/);
  await assertAccessible(tab);
  await press(tab, "Yes, keep it");
  await sees(tab, "Task done");
  assert.equal(tab.url(), `${site.address}?${LESSON}`);

  await page.goto(`${elsewhere}game.html`);
  await pressHouse(frame, 3);
  const played = await shownBoard(frame);
  await goTo(frame, "Keep your work");
  await openOwnTab();
  const before = await keysOf(tab);
  await press(tab, "No");
  assert.notEqual(await shownBoard(tab), played);
  assert.deepEqual(await keysOf(tab), before);
  await openOwnTab();
  await press(tab, "Yes, keep it");
  await sees(tab, "Your work is here now");
  assert.equal(await shownBoard(tab), played);
});

test("carried work joins a namesake's only if the child says that it is them", async (t) => {
  await init();
  const { roster: inFrame } = tabOver(memoryArea());
  const pupil = inFrame.pupil(inFrame.add("Rui", "owl").id);
  pupil.progress.add({ puzzles: [9] });
  const rui = await deviceWith(t, PUPILS, fragmentOf(pupil, ""));
  const puzzles = async () => {
    const { roster } = tabOver(memoryArea(await rui.evaluate(() => ({ ...localStorage }))));
    return roster.members().map(({ id, name }) => [name, ...roster.pupil(id).progress.read().puzzles].join(" "));
  };
  for (const [answer, expected] of [
    ["Yes, that is me", ["Inês 1 13", "Rui 1 9"]],
    ["No, someone else", ["Inês 1 13", "Rui 1 9", "Rui 2 9"]],
  ]) {
    await press(rui, "Yes, keep it");
    await rui.getByRole("button", { name: answer }).press("Enter");
    await sees(rui, "Your work is here now");
    assert.deepEqual(await puzzles(), expected);
    await rui.goto(`${site.address}?speed=fast${fragmentOf(pupil, "")}`);
  }
});

test("with the first work, the browser is asked to keep it, and Safari's user is told once how to", async (t) => {
  const page = await site.newPage(t);
  await page.addInitScript(() => {
    Object.assign(navigator, { standalone: false });
    navigator.storage.persist = async () => {
      window.asked = (window.asked ?? 0) + 1;
    };
  });
  await page.goto(`${site.address}?${LESSON}`);
  await page.locator("[data-house]").first().waitFor();
  assert.equal(await page.evaluate(() => window.asked), undefined);
  await doLesson(page);
  await press(page, "How to keep it");
  await sees(page, "Add to Home Screen");
  await assertAccessible(page);
  assert.equal(await page.evaluate(() => window.asked), 1);

  await page.goto(`${site.address}?rules=kalah&position=0-0-0-0-0-1-0-0-0-0-0-2-12-9-S&speed=instant`);
  await pressHouse(page, 6);
  await page.waitForFunction(() => window.asked === 1);
  await press(page, "Menu");
  await page.locator(".menu").waitFor();
  assert.equal(await page.getByText("may forget your work").count(), 0);
});
