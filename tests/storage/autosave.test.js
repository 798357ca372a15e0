// Nothing that a pupil was doing is lost: not by a reload, a new tab, another activity or bad storage.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertShows } from "../support/board.js";
import { goTo, heard, press, pressHouse, says, useSite } from "../support/browser.js";

const site = useSite();
const TWO = { opponent: "human" };
const START = '[Result "*"]';
const notes = (page) => page.locator(".note p").allInnerTexts();
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

async function newTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

test("a reload in mid-animation continues the game, and Tux answers", async (t) => {
  const page = await site.open(t, { speed: "slow" });
  await pressHouse(page, 3);
  await page.reload();
  await page.waitForFunction(() => heard.move.length > 0);
  const [{ side, house }] = await heard(page, "move");
  assert.equal(side, "north");
  await assertShows(page, `C ${"abcdef"[house - 1]}`);
  assert.deepEqual(await notes(page), []);
});

test("a new tab continues the latest game and says so; each tab then keeps its own", async (t) => {
  const page = await site.open(t, TWO);
  await pressHouse(page, 3);
  const tab = await newTab(page);
  await assertShows(tab, "C");
  await tab.locator(".note", { hasText: "Continuing your game." }).waitFor();
  await tab.locator(".note button", { hasText: "New game" }).click();
  await assertShows(tab, START);
  assert.deepEqual(await notes(tab), ["Your other game is in “My games”."]);
  await press(tab, "Back to my game");
  await assertShows(tab, "C");
  await press(tab, "Undo");
  await pressHouse(tab, 1);
  for (const each of [page, tab]) await each.reload();
  await assertShows(page, "C");
  await assertShows(tab, "A");
});

test("a finished game outlasts a reload, but a new tab starts afresh", async (t) => {
  const position = "0-0-0-0-0-3-1-2-1-4-0-0-18-19-S";
  const page = await site.open(t, { position });
  await pressHouse(page, 6);
  await page.reload();
  await says(page, "You win");
  assert.deepEqual(await heard(page, "gameover"), []);
  await assertShows(await newTab(page), `[FEN "${position}"]`);
});

test("settings are kept, a given one beats them, and an assigned link leaves the game alone", async (t) => {
  const page = await site.open(t);
  await press(page, "New game");
  await page.getByText("More choices").click();
  for (const name of [/^Kalah/, "Two players"]) await choose(page, name);
  await press(page, "Start");
  await pressHouse(page, 1);
  await goTo(page, "Settings");
  await choose(page, "Português (Brasil)");

  await page.goto(`${site.address}?level=5&speed=instant`);
  await assertShows(page, START);
  await says(page, "vez");
  await page.goto(`${site.address}index.html?lang=en&fbclid=abc`);
  await assertShows(page, '[Variant "Kalah"] A');
  await press(page, "New game");
  assert.ok(await page.getByRole("radio", { name: "Kalah" }).isChecked());
});

test("twin elements, twin frames and other pages each keep their own game", async (t) => {
  const page = await site.newPage(t);
  const element = '<sementes-game opponent="human" speed="instant"></sementes-game>';
  const frame = '<iframe src="/?opponent=human&speed=instant" width="600" height="500"></iframe>';
  const body = `<script src="/sementes.js"></script>${element}${element}${frame}${frame}`;
  await page.route("**/school?*", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site.address}school?id=1`);
  const boards = [[page, 0], [page, 1], ...[0, 1].map((index) => [page.frameLocator(`iframe >> nth=${index}`), 0])];
  for (const [house, [holder, index]] of boards.entries()) {
    await pressHouse(holder.locator("sementes-game").nth(index), house + 1);
  }
  await page.reload();
  for (const [house, [holder, index]] of boards.entries()) await assertShows(holder, "ABCD"[house], index);
  await page.goto(`${site.address}school?id=2`);
  for (const [holder, index] of boards) await assertShows(holder, START, index);
});

test("damaged and newer data is set aside, and the pupil is told", async (t) => {
  const page = await site.open(t, TWO);
  await pressHouse(page, 3);
  await page.evaluate(() => {
    for (const area of [localStorage, sessionStorage]) {
      for (const key of Object.keys(area)) area[key] = area[key].replace('"link":"1', '"link":"X');
    }
    localStorage["sementes:settings"] = '{"version":99,"data":"later"}';
  });
  await page.reload();
  await assertShows(page, START);
  assert.match((await notes(page)).sort().join("|"), /^[^|]*newer version[^|]*\|[^|]*damaged[^|]*$/);
  const kept = await page.evaluate(() => Object.values(localStorage).join());
  assert.ok(kept.includes('"link":"X') && kept.includes("later"));
});

test("what version 1 stored still opens", async (t) => {
  const stored = JSON.parse(readFileSync("tests/fixtures/stored-v1.json", "utf8"));
  const page = await site.newPage(t);
  await page.addInitScript((areas) => {
    for (const [area, entries] of Object.entries(areas)) {
      for (const [key, value] of Object.entries(entries)) window[area].setItem(key, JSON.stringify(value));
    }
  }, stored);
  await page.goto(`${site.address}?rules=kalah`);
  await assertShows(page, '[Variant "Kalah"] A b');
  await says(page, "Inês");
  assert.deepEqual(await notes(page), []);
  await goTo(page, "Meus jogos");
  await press(page.locator(".item-card").last(), "Continuar");
  await assertShows(page, '[Variant "Kalah"] B a');
  const tab = await newTab(page);
  await tab.locator(".note button", { hasText: "Novo jogo" }).click();
  await assertShows(tab, `[Variant "Kalah"][FEN "${"6-".repeat(12)}0-0-S"]`);
});

test("a game outlasts a new parameter, a corrected heading, a banner's frame, and its element's twin", async (t) => {
  const page = await site.open(t, { ...TWO, heading: "Tumra A" });
  await pressHouse(page, 3);
  await page.goto(`${site.address}?authuser=0&Opponent=human&heading=Turma+A&anything=else`);
  await assertShows(page, "C");

  let banner = '<iframe srcdoc="Cookies?"></iframe>';
  const games = `<sementes-game opponent="human" speed="instant"></sementes-game>
    <iframe id="game" src="/?opponent=human&speed=instant" width="600" height="500"></iframe>`;
  const body = () => `<script src="/sementes.js"></script>${banner}${games}`;
  await page.route("**/school", (route) => route.fulfill({ contentType: "text/html", body: body() }));
  await page.goto(`${site.address}school`);
  await pressHouse(page.frameLocator("#game"), 2);
  await pressHouse(page, 1);
  await page.locator("sementes-game").evaluate((game) => game.replaceWith(game.cloneNode()));
  await assertShows(page, "A");
  await pressHouse(page, 1);
  banner = "";
  await page.reload();
  await assertShows(page, "A a");
  await assertShows(page.frameLocator("#game"), "B");
});

test("a reload keeps Redo, and a language chosen on a teacher's link; Back leads to the screen before", async (t) => {
  const page = await site.open(t, { ...TWO, lang: "en" });
  await pressHouse(page, 3);
  await press(page, "Undo");
  await goTo(page, "Settings");
  await choose(page, "Português (Brasil)");
  while ((await page.locator("[data-house]").count()) === 0) await page.goBack();
  await page.reload();
  await press(page, "Refazer");
  await assertShows(page, "C");
});
