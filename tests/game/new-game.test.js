// New game: what is a level down reaches the board.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertShows } from "../support/board.js";
import { assertAccessible, heard, PHONE, press, pressHouse, useSite } from "../support/browser.js";

const site = useSite();
const option = (page, group, name) =>
  page.getByRole("group", { name: group }).getByRole("radio", { name, exact: true });

test("two players sit face to face, with a head start and a clock that outlasts a reload and ends the game", async (t) => {
  const page = await site.newPage(t, PHONE);
  await page.clock.install();
  await page.goto(`${site.address}?speed=instant`);
  await press(page, "New game");
  await option(page, "Opponent", "Two players").check();
  await page.getByRole("radio", { name: "Face to face" }).check();
  await page.getByText("More choices").click();
  await option(page, "Clock", "3 min + 2 s").check();
  await option(page, "Who gets a head start?", "North +4").check();
  await option(page, "Seeds already won", "6").check();
  await assertAccessible(page);
  await press(page, "Start");
  await assertShows(page, '[FEN "3-3-3-4-4-4-3-3-3-4-4-4-0-6-S"]');
  assert.ok((await page.locator("[data-upside-down]").count()) > 0);

  const clock = (side, time) => page.locator(`[data-side=${side}] .board-clock`, { hasText: time }).waitFor();
  await pressHouse(page, 1);
  await clock("south", "3:02");
  await page.clock.fastForward(100_000);
  await clock("north", /^[01]:/);
  await page.reload();
  await clock("north", /^[01]:/);
  await page.clock.fastForward(80_000);
  await page.getByText("North ran out of time, so South wins.").first().waitFor();
  assert.equal((await heard(page, "gameover"))[0].reason, "out-of-time");
});

test("São Paulo's game, and a school's own answers, are played and kept", async (t) => {
  const page = await site.open(t, { opponent: "human" });
  await press(page, "New game");
  await page.getByText("More choices").click();
  await option(page, "Other games", "São Paulo’s Awelé").check();
  await press(page, "Start");
  await pressHouse(page, 1);
  await page.reload();
  await page.locator("[data-house]", { hasText: "12" }).waitFor();

  await press(page, "New game");
  await option(page, "Other games", "Kalah").check();
  await page.getByText("How do you play?").click();
  await page.getByRole("radio", { name: "We never capture" }).check();
  await assertAccessible(page);
  await press(page, "Start");
  await pressHouse(page, 1);
  await page.reload();
  await page.locator("h2", { hasText: "Kalah, our way" }).waitFor();
  assert.deepEqual((await page.locator("[data-house]").allInnerTexts()).sort(), [..."123456"]);
});
