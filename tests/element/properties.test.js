// `element.game` and `element.play(house)`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { heard, press, useSite } from "../support/browser.js";

const site = useSite();
const AFTER_3 = "4-4-0-5-5-5-5-4-4-4-4-4-0-0-N";

test("`play` presses a number, and `game` is a copy of the board's game", async (t) => {
  const page = await site.open(t, { opponent: "human" });
  const onElement = (use, argument) => page.locator("sementes-game").evaluate(use, argument);
  assert.equal(await onElement((element) => element.play(3)), true);
  assert.deepEqual(await heard(page, "move"), [{ side: "south", house: 3, position: AFTER_3 }]);
  const positions = await onElement((element) => {
    const copy = element.game;
    copy.undo();
    return [copy.position(), element.game.position()];
  });
  assert.deepEqual(positions, ["4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", AFTER_3]);
  await assert.rejects(
    onElement((element) => element.play(7)),
    /house/,
  );

  await page.locator("[data-house]:not([aria-disabled=true])").first().waitFor();
  assert.equal(await onElement((element) => element.play(1)), true);
  await page.locator("[data-house]:not([aria-disabled=true])").first().waitFor();
  assert.equal(await onElement((element) => element.play(3)), false, "that house is empty");
  await press(page, "Menu");
  await page.locator(".menu").waitFor();
  assert.equal(await onElement((element) => element.play(1)), false, "the board is not on show");
  assert.match(await onElement((element) => element.game.toRecord()), /1\. C a/);
});

test("a framework that sets `game` as a property sets the attribute, and an element not in a page has no game", async (t) => {
  const page = await site.open(t);
  const seen = await page.evaluate(() => {
    const element = document.createElement("sementes-game");
    element.game = "code";
    const given = element.getAttribute("game");
    element.game = undefined;
    return [given, element.hasAttribute("game"), element.game, element.play(1)];
  });
  assert.deepEqual(seen, ["code", false, null, false]);
});
