// Pupils who share a tablet.
import assert from "node:assert/strict";
import { test } from "node:test";
import { listCodeOf } from "../../www/src/features/hand-in/list-code.ts";
import { assertShows } from "../support/board.js";
import { assertAccessible, goTo, PHONE, press, pressHouse, says, useSite } from "../support/browser.js";
import { element, openSchoolPage } from "../support/host.js";

const site = useSite();
const START = '[Result "*"]';
const MARKUP = "<img src=x>";
const titled = (page, name) => page.getByRole("heading", { name, exact: true }).first().waitFor();
const switchFrom = (page, name) => page.locator(".header").getByRole("button", { name }).first().click();
const pick = (page, name) => page.locator(".pupils").getByRole("button", { name }).click();

async function join(page, animal, name) {
  await press(page, "I’m new");
  await page.getByRole("radio", { name: animal }).check();
  if (name) await page.getByLabel("First name").fill(name);
  await press(page, "Play");
}

test("each pupil has their own board, games and preferences, and a tab asks once", async (t) => {
  const page = await site.open(t, { pupil: "ask", opponent: "human" }, PHONE);
  await titled(page, "Who is playing?");
  await assertAccessible(page);
  await join(page, "Fox");
  await pressHouse(page, 3);
  await press(page, "Sound");
  await page.reload();
  await assertShows(page, "C");

  await switchFrom(page, "Fox");
  await join(page, "Owl", "fóx");
  await page.locator(".note", { hasText: "already here" }).waitFor();
  await assertAccessible(page);
  await page.getByLabel("First name").fill("visitante");
  await page.keyboard.press("Enter");
  await page.locator(".note", { hasText: "playing without a name" }).waitFor();
  await page.getByLabel("First name").fill("Half");
  await page.getByLabel("First name").dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await page.getByLabel("First name").fill(MARKUP);
  await page.keyboard.press("Enter");
  await assertShows(page, START);
  assert.equal(await page.getByRole("button", { name: "Sound" }).getAttribute("aria-pressed"), "true");
  await goTo(page, "My games");
  await says(page, "Your games will be kept here");

  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await pick(tab, "Fox");
  await assertShows(tab, "C");
  await switchFrom(tab, "Fox");
  await press(tab, "Change or delete");
  await pick(tab, MARKUP);
  await press(tab, "Delete");
  await press(tab, "Yes, delete");
  await titled(page, "Who is playing?");
  assert.equal(await page.locator("img").count(), 0);
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage])), /img/);
});

test("the guest's game can be given to a pupil, and every board on the page follows", async (t) => {
  const page = await openSchoolPage(t, site, element("opponent=human&speed=instant").repeat(2));
  const [first, second] = [0, 1].map((index) => page.locator("sementes-game").nth(index));
  await pressHouse(second, 3);
  await switchFrom(first, "Guest");
  await join(first, "Cat", "Ana");
  await assertShows(page, START, 1);
  await switchFrom(first, "Ana");
  await press(first, "Change or delete");
  await pick(first, "Ana");
  await press(first, "Take the guest’s work");
  await press(first, "Yes, give them");
  await assertShows(page, "C", 1);

  // Each board has its own draft, and a look at the pupils leads back to the lesson.
  await goTo(first, "Set up a position");
  await press(first, "Clear");
  await press(second, "Undo");
  await goTo(second, "Set up a position");
  await assertShows(page, START, 1);
  await goTo(first, "My journey");
  await first.locator(".button.primary").click();
  await switchFrom(first, "Ana");
  await press(first, "Back");
  await first.locator(".practice").waitFor();
});

test("My games lists the games of every activity, to continue, share, review and delete", async (t) => {
  const page = await site.open(t, { opponent: "human", rules: "kalah" }, PHONE);
  await pressHouse(page, 1);
  await page.goto(`${site.address}?opponent=human&speed=instant`);
  await pressHouse(page, 3);
  await goTo(page, "My games");
  await assertAccessible(page);
  const [oware, kalah] = ["Oware", "Kalah"].map((hasText) => page.locator(".item-card", { hasText }));
  await press(kalah, "Share");
  assert.match(await page.getByRole("textbox", { name: "Link" }).inputValue(), /\?game=13/);
  await page.goBack();
  await press(kalah, "Review");
  await assertShows(page, '[Variant "Kalah"] A');
  await page.goBack();
  await press(kalah, "Continue");
  await pressHouse(page, 1);
  await page.goto(`${site.address}?opponent=human&speed=instant&rules=kalah`);
  await assertShows(page, '[Variant "Kalah"] A a');
  await page.goto(`${site.address}?opponent=human&speed=instant`);
  await goTo(page, "My games");
  await press(oware, "Continue");
  await assertShows(page, "C");
  await goTo(page, "My games");
  await press(oware, "Delete");
  await press(page, "No, keep it");
  await page.goBack();
  await titled(page, "More");
  await press(page, "My games");
  await press(oware, "Delete");
  await press(page, "Yes, delete it");
  await page.reload();
  await assertShows(page, START);
  await goTo(page, "My games");
  assert.deepEqual([await oware.count(), await kalah.count()], [0, 1]);
});

test("one guest never inherits another's work unasked, and the question outlasts a reload", async (t) => {
  const page = await site.open(t, { pupil: "ask", opponent: "human" }, PHONE);
  const nextGuest = async () => {
    await switchFrom(page, "Guest");
    await pick(page, /^Guest/);
  };
  await pick(page, "Guest");
  await pressHouse(page, 3);
  await nextGuest();
  await press(page, "Yes, carry on");
  await assertShows(page, "C");

  await nextGuest();
  await says(page, "A guest has already played here");
  await page.reload();
  await page.keyboard.press("Escape");
  await pick(page, "Guest");
  await press(page, "No, start afresh");
  await assertShows(page, START);
  await switchFrom(page, "Guest");
  await pick(page, "Earlier guest");
  await assertShows(page, "C");
  await page.goto(`${page.url()}&heading=Next+week`);
  await titled(page, "Who is playing?");
});

test("a profile becomes a pupil of a class list, and keeps its work", async (t) => {
  const page = await site.open(t, { pupil: "ask", opponent: "human" });
  const pupils = ["Ana", "José"].map((name, nth) => ({ id: `aaaaaa000${nth}`, name }));
  const list = `${site.address}?pupil=ask&group=aaaaaa#${listCodeOf({ id: "aaaaaa", name: "5A", time: 0, pupils })}`;
  for (const name of ["ana", "Zé"]) {
    await join(page, "Fox", name);
    await pressHouse(page, 3);
    await switchFrom(page, name);
  }
  const hasGame = async () => {
    await goTo(page, "My games");
    await page.locator(".item-card").waitFor();
  };
  await page.goto(list.slice(0, -5));
  await page.locator(".note", { hasText: "cut short" }).waitFor();
  await page.goto(list);
  await press(page, "Ana");
  await press(page, "ana");
  await hasGame();
  await switchFrom(page, "Ana");
  for (const name of ["I already play here", "Zé", "José", "Yes, that is me"]) await press(page, name);
  await hasGame();
  await switchFrom(page, "José");
  assert.deepEqual(await page.locator(".tile").allInnerTexts(), ["Ana", "José", "I’m not on the list", "Guest"]);
});
