// The words keep in step with the board.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, house, PHONE, press, pressHouse, says, useSite } from "../support/browser.js";
import { marked } from "../support/coach.js";
import { standInSpeech } from "../support/speech.js";

const site = useSite();
const message = (page) => page.locator(".message").innerText();

test("a harvest is told once it is seen, and stays through Tux's answer, whose house is marked", async (t) => {
  const page = await site.open(t, { speed: "slow", position: "4-0-0-0-0-1-1-0-0-0-1-0-20-21-S" });
  await pressHouse(page, 6);
  assert.equal(await message(page), "You sowed house 6.");
  await page.locator(".board-canvas").dispatchEvent("click");
  await says(page, "You harvested 2 seeds: the last house had 2.");
  await says(page, "You harvested 2 seeds. Tux sowed house 5.");
  assert.equal(await page.locator("tbody tr:first-child td").nth(4).innerText(), "0 seeds, the one being talked about");
});

test("why nothing was harvested is said once a game, and the other row answers a press", async (t) => {
  const page = await site.open(t, { opponent: "human" });
  await pressHouse(page, 3);
  await says(page, "No harvest");
  await page.locator('[data-pit="0"]').click({ force: true });
  await says(page, "That house is not yours. Yours have a ring round them.");
  assert.equal(await marked(page, "not this one").count(), 1);
  await pressHouse(page, 6);
  assert.equal(await message(page), "North sowed house 6. South, your turn.");
});

test("Tux says a refusal and the result aloud, and again when he is pressed", async (t) => {
  const page = await site.newPage(t);
  await page.addInitScript(standInSpeech);
  await page.goto(`${site.address}?speed=instant&voice=on&position=0-0-0-0-0-3-1-2-1-4-0-0-18-19-S`);
  await pressHouse(page, 1);
  await pressHouse(page, 6);
  await says(page, "You win");
  await press(page.locator(".result"), "Say it again");
  const [, refusal, result, again] = await page.evaluate(() => speechSynthesis.said);
  assert.equal(refusal, "House 1 is empty.");
  assert.match(result, /^You win, 25.+19! The first to 25 seeds wins. Well played!/);
  assert.equal(again, result);
});

test("a newcomer is invited to learn, until they move, and may sit North", async (t) => {
  const page = await site.open(t, { seat: "north" }, PHONE);
  await says(page, /Tux sowed.*Your turn/);
  await assertAccessible(page);
  assert.deepEqual(await page.locator("[data-house]").allInnerTexts(), [..."123456"]);
  const learn = page.getByRole("button", { name: "Learn to play", exact: true });
  await learn.waitFor();
  const before = await house(page, 1).boundingBox();
  await pressHouse(page, 1);
  await says(page, "Your turn");
  assert.equal(await learn.count(), 0);
  assert.deepEqual(await house(page, 1).boundingBox(), before);

  const newcomer = await site.open(t);
  await press(newcomer, "Learn to play");
  await newcomer.locator(".header").getByRole("heading", { name: "Sow" }).waitFor();
});
