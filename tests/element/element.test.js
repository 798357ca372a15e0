// `<sementes-game>` as a guest on someone else's page.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { goTo, heard, house, press, pressHouse, says, useSite } from "../support/browser.js";
import { element, openSchoolPage, shownBoard, waitForMoves, waitUntilFitted } from "../support/host.js";

const site = useSite();
const TWO_PUPILS = "opponent=human&speed=instant";

const set = (page, attributes) =>
  page.locator("sementes-game").evaluate((game, given) => {
    for (const [name, value] of Object.entries(given)) {
      if (value === null) game.removeAttribute(name);
      else game.setAttribute(name, value);
    }
  }, attributes);

test("attributes apply as they change, and only those that name a game start another", async (t) => {
  const page = await openSchoolPage(t, site, element(TWO_PUPILS));
  await pressHouse(page, 3);
  assert.deepEqual(await heard(page, "move"), [{ side: "south", house: 3, position: "4-4-0-5-5-5-5-4-4-4-4-4-0-0-N" }]);

  await set(page, { lang: "pt-PT", heading: "<b>5.º B</b>" });
  await says(page, "Norte");
  await page.getByRole("heading", { name: "<b>5.º B</b>" }).waitFor();
  await set(page, { opponent: null, lang: null });
  await waitForMoves(page, 2);

  await set(page, { rules: "kalah", position: "0-0-0-0-0-1-0-0-0-0-0-2-20-1-S" });
  await pressHouse(page, 6);
  assert.deepEqual(await heard(page, "gameover"), [{ winner: "south", reason: "empty-row", south: 21, north: 3 }]);

  await set(page, { level: "99" });
  await page.locator(".note", { hasText: 'level="99"' }).waitFor();
});

test("styles cross neither way, except the documented properties", async (t) => {
  const page = await openSchoolPage(t, site, `<p class="message button">Notices</p>${element(TWO_PUPILS)}`);
  await waitUntilFitted(page);
  const stylesOf = (selector) =>
    page.locator(selector).evaluateAll((parts) =>
      parts.map((part) => {
        const style = getComputedStyle(part);
        return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`);
      }),
    );
  const inside = ".header h2, .footer .message, .footer button, [data-house='1']";
  const before = await stylesOf(inside);
  await page.addStyleTag({
    content: `html { font-size: 40px; direction: rtl }
      * { color: red !important; font: italic 30px/3 serif !important; letter-spacing: 4px; text-transform: uppercase }
      body { --paper: red; --ink: red; white-space: pre; text-align: right; text-shadow: 1px 1px red }
      button, p, h2, canvas, .frame { border: 9px solid red !important }`,
  });
  assert.deepEqual(await stylesOf(inside), before);
  assert.deepEqual(
    await page.evaluate(() => [document.styleSheets.length, document.adoptedStyleSheets.length]),
    [1, 0],
  );

  await page.addStyleTag({ content: "sementes-game { --sementes-background: rgb(1, 2, 3) }" });
  // The other colours are derived from it a frame later.
  await page.waitForFunction(
    (frame) => getComputedStyle(frame).backgroundColor === "rgb(1, 2, 3)",
    await page.locator(".frame").elementHandle(),
  );
});

test("it leaves the page its keys, focus, scroll, address and globals", async (t) => {
  const body = `<input autofocus><div style="height: 2000px"></div>${element("first=north&speed=instant")}`;
  const before = () => {
    window.namesBefore = Object.keys(window);
  };
  const page = await openSchoolPage(t, site, body, { before });
  const [address, entries] = [page.url(), await page.evaluate(() => history.length)];
  await waitForMoves(page, 1);
  await page.keyboard.type("123");
  assert.equal(await page.locator("body > input").inputValue(), "123");
  await page.locator("body > input").blur();
  await page.keyboard.press("1");
  await set(page, { rules: "kalah", first: null });
  await says(page, "Your turn");
  assert.equal((await heard(page, "move")).length, 1);
  assert.deepEqual(await page.evaluate(() => [scrollY, document.activeElement.tagName]), [0, "BODY"]);

  await pressHouse(page, 3);
  await page.keyboard.press("2");
  await waitForMoves(page, 3);
  await goTo(page, "Settings");
  assert.deepEqual(
    [page.url(), await page.title(), await page.evaluate(() => history.length)],
    [address, "School", entries],
  );
  const added = await page.evaluate(() => Object.keys(window).filter((name) => !namesBefore.includes(name)));
  assert.deepEqual(
    added.filter((name) => !/^(litHtmlVersions|namesBefore|heard|__playwright|__pw)/.test(name)),
    [],
  );
});

test("two games are independent, and one that is moved keeps its game", async (t) => {
  const page = await openSchoolPage(t, site, `${element(TWO_PUPILS).repeat(2)}<script src="sementes.js"></script>`);
  const [first, second] = [0, 1].map((index) => page.locator("sementes-game").nth(index));
  const untouched = await shownBoard(second);
  await pressHouse(first, 1);
  await page.keyboard.press("2");
  const played = await shownBoard(first);
  assert.notEqual(played, untouched);
  assert.equal(await shownBoard(second), untouched);

  await first.evaluate((game) => document.body.append(game));
  assert.equal(await shownBoard(second), played);
  await press(first, "Menu");
  await pressHouse(second, 3);
  assert.equal((await heard(page, "move")).length, 3);
});

test("games share one worker; removing the last ends it, and leaves nothing that holds them", async (t) => {
  const page = await openSchoolPage(t, site, element("speed=instant").repeat(2));
  await house(page, 1).nth(1).waitFor();
  assert.equal(page.workers().length, 0);
  // Pressed from inside the page, because Playwright and the browser hold on to whatever was last pointed at.
  await page.evaluate(() => {
    window.games = [...document.querySelectorAll("sementes-game")].map((game) => new WeakRef(game));
    for (const game of games) game.deref().shadowRoot.querySelector("[data-house]").click();
  });
  await waitForMoves(page, 4);
  assert.equal(page.workers().length, 1);

  const workerEnded = once(page.workers()[0], "close");
  await page.evaluate(() => {
    games[0].deref().setAttribute("level", "10");
    games[0].deref().shadowRoot.querySelector("[data-house]:not([aria-disabled=true])").click();
    for (const game of games) game.deref().remove();
  });
  await workerEnded;
  await page.requestGC();
  await page.requestGC();
  assert.deepEqual(await page.evaluate(() => games.map((game) => game.deref() === undefined)), [true, true]);
  assert.equal((await heard(page, "move")).length, 5);
});
