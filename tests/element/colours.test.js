// The element in a school's colours, and in another document.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, press, pressHouse, useSite } from "../support/browser.js";
import { element, openSchoolPage, shownBoard, waitForMoves } from "../support/host.js";

const site = useSite();
const inPage = (body) => `<main><h1>School</h1>${body}</main>`;

const waitForPaper = (page, paper) =>
  page.waitForFunction((wanted) => {
    const frame = document.querySelector("sementes-game").shadowRoot?.querySelector(".frame:not(.notice)");
    return frame && getComputedStyle(frame).backgroundColor === wanted;
  }, paper);

test("colours given once for a white site are readable to a visitor who prefers dark, and follow a change", async (t) => {
  const style = `<style>sementes-game { --sementes-background: white; --sementes-text: #0b2545;
    --sementes-accent: #14508c; --sementes-south: #8c1414; --sementes-north: hsl(150 80% 20%) }
    .night sementes-game { --sementes-background: #102030 }</style>`;
  const page = await openSchoolPage(t, site, style + inPage(element()), { colorScheme: "dark" });
  await waitForPaper(page, "rgb(255, 255, 255)");
  await press(page, "Menu");
  await assertAccessible(page);

  await page.evaluate(() => document.body.classList.add("night"));
  await waitForPaper(page, "rgb(16, 32, 48)");
  await assertAccessible(page);
});

test("`theme` beats the visitor's preference, and `auto` follows it", async (t) => {
  const [light, dark] = ["rgb(250, 244, 232)", "rgb(30, 26, 23)"];
  const page = await openSchoolPage(t, site, element("theme=light"), { colorScheme: "dark" });
  const setTheme = (theme) =>
    page.locator("sementes-game").evaluate((game, to) => game.setAttribute("theme", to), theme);
  await waitForPaper(page, light);
  await setTheme("auto");
  await waitForPaper(page, dark);
  await page.emulateMedia({ colorScheme: "light" });
  await waitForPaper(page, light);
  await setTheme("dark");
  await waitForPaper(page, dark);
});

test("moved to another document, as by a page builder, it is the same game with its styles", async (t) => {
  const body = `${element("opponent=human&speed=instant")}<iframe title="Preview" width="900" height="700"></iframe>`;
  const page = await openSchoolPage(t, site, body);
  await pressHouse(page, 3);
  await waitForMoves(page, 1);
  const board = await shownBoard(page);
  await page.evaluate(() => frames[0].document.body.append(document.querySelector("sementes-game")));
  const preview = page.frameLocator("iframe");
  assert.equal(await shownBoard(preview), board);
  assert.equal((await preview.locator("sementes-game").boundingBox()).height, 680);
  await pressHouse(preview, 1);
  await preview.locator(".board-view table").filter({ hasNotText: board }).waitFor({ state: "attached" });
  await press(preview, "Menu");
  assert.equal(await preview.locator(".sheet").evaluate((sheet) => getComputedStyle(sheet).overflowY), "auto");
});
