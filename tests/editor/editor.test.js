// Setting up a position.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  goTo,
  heard,
  openMore,
  PHONE,
  press,
  pressHouse,
  says,
  useSite,
} from "../support/browser.js";
import { buttonNames, configure, marked, seedsShown, spoken } from "../support/coach.js";

const site = useSite();
const EDITOR = "Set up a position";

const pit = (page, index) => page.locator(`[data-pit="${index}"]`);
const text = (page) => page.getByRole("textbox", { name: "The position as text" });
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const isDisabled = (page, name) => page.getByRole("button", { name, exact: true }).isDisabled();

test("seeds move by touch and by keyboard, and the position can be played", async (t) => {
  const page = await site.open(t, { opponent: "human" }, PHONE);
  await goTo(page, EDITOR);
  for (const index of [0, 7, 7, 12, 0]) await pit(page, index).tap();
  assert.equal(await text(page).inputValue(), "1-4-4-4-4-4-4-6-4-4-4-4-1-0-S");
  await assertAccessible(page);

  await pit(page, 1).focus();
  for (const key of ["Enter", "ArrowRight", "Space", "+"]) await page.keyboard.press(key);
  await says(page, "The board has 49 seeds, and needs exactly 48.");
  await spoken(page, "needs exactly 48");
  assert.ok(await isDisabled(page, "Play"));
  await press(page, "Remove a seed");
  await choose(page, "North");

  // Looking elsewhere loses no work.
  await press(page, "Back");
  await goTo(page, EDITOR);
  await press(page, "Play");
  await says(page, "North, your turn.");
  await pressHouse(page, 1);
  assert.equal((await heard(page, "move"))[0].position, "1-3-5-4-4-4-0-7-5-5-5-4-1-0-S");
});

test("a pit that runs out stays picked, and the arrangement outlasts a reload", async (t) => {
  const page = await site.open(t);
  await goTo(page, EDITOR);
  for (const index of [0, 7, 7, 7, 7, 7, 8]) await pit(page, index).click();
  await says(page, "That pit is empty now.");
  assert.equal(await seedsShown(page), "0-4-4-4-4-4-4-8-4-4-4-4-0-0");
  for (const index of [0, 1, 12]) await pit(page, index).click();
  await choose(page, "Kalah");
  await page.reload();
  assert.equal(await text(page).inputValue(), "0-3-4-4-4-4-4-8-4-4-4-4-1-0-S");
  assert.ok(await page.getByRole("radio", { name: "Kalah" }).isChecked());
});

test("an impossible or finished position is told what is wrong, and Tux judges a good one", async (t) => {
  const page = await site.open(t);
  await goTo(page, EDITOR);
  for (const [rules, position, words] of [
    ["Oware", "4-4-4", "A position has 15 parts"],
    ["Oware", "4-4-<b>-4-4-4-4-4-4-4-4-4-0-0-S", "Part 3, “<b>”, is not a possible number"],
    ["Oware", "255-255-4-4-4-4-4-4-4-4-4-4-0-0-S", "The board has 550 seeds"],
    ["Oware", "1-0-0-0-0-0-1-0-0-0-0-0-25-21-S", "already be over. A store has 25 seeds or more."],
    ["Portuguese Ouri", "4-2-2-2-1-0-0-0-0-0-0-0-15-22-S", "One row is empty and cannot be fed."],
    ["Classroom Mancala", "4-0-0-0-0-1-0-0-0-0-0-0-15-16-S", "no seed can reach it."],
    ["Kalah", "7-7-7-7-7-7-7-7-7-7-7-7-0-0-N", "The board has 84 seeds, and holds at most 72."],
    ["Kalah", "0-0-0-0-0-0-1-0-0-0-0-0-9-9-N", "One row has no seeds."],
  ]) {
    await choose(page, rules);
    await text(page).fill(position);
    await says(page, words);
    assert.equal(await text(page).inputValue(), position);
    for (const name of ["Play", "Ask Tux", "Share"]) assert.ok(await isDisabled(page, name), `${name}: ${position}`);
  }
  await assertAccessible(page);

  await text(page).fill(" 1, 0, 0, 0, 0, 2, 1, 0, 0, 0, 9, 0, 11, 12, s");
  assert.equal(await seedsShown(page), "1-0-0-0-0-2-1-0-0-0-9-0-11-12");
  await press(page, "Ask Tux");
  await says(page, "House 1 takes 10 seeds. South wins with best play.");
  await marked(page, "hint").waitFor();
  await press(page, "Back");
  await press(page, "Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await press(page, "Back");
  await press(page, "Clear");
  assert.equal(await seedsShown(page), "0-0-0-0-0-0-0-0-0-0-0-0-18-18");
  await press(page, "Start over");
  await choose(page, "Classroom Mancala");
  assert.equal(await seedsShown(page), "3-3-3-3-3-3-3-3-3-3-3-3-0-0");

  await page.goto("about:blank");
  await page.goto(link);
  await page.getByRole("heading", { name: "Kalah" }).waitFor();
  assert.equal(await seedsShown(page), "1-0-0-0-0-2-1-0-0-0-9-0-11-12");
});

test("playing a position asks before it replaces a game, and the teacher's settings hold", async (t) => {
  const page = await site.open(t, { opponent: "human" });
  await pressHouse(page, 1);
  const inPlay = await seedsShown(page);
  await goTo(page, EDITOR);
  await press(page, "Start over");
  await page.getByRole("button", { name: "Play", exact: true }).dblclick();
  await says(page, "Your game stays in “My games”.");
  await press(page, "Cancel");
  await press(page, "Back");
  assert.equal(await seedsShown(page), inPlay);

  await configure(page, { aids: "undo", lock: "rules first" });
  await openMore(page);
  assert.ok(!(await buttonNames(page)).includes(EDITOR), "without hints, not during a game");
  await configure(page, { aids: "hint" });
  await press(page, EDITOR);
  assert.equal(await page.getByRole("radio", { disabled: false }).count(), 0);
  await text(page).fill("8-0-4-4-4-4-4-4-4-4-4-4-0-0-N");
  await press(page, "Play");
  await press(page, "Replace it");
  await says(page, "South, your turn.");
  assert.equal(await seedsShown(page), "8-0-4-4-4-4-4-4-4-4-4-4-0-0");

  await configure(page, { aids: "undo" });
  await goTo(page, EDITOR);
  assert.ok(!(await buttonNames(page)).includes("Ask Tux"));
  await openMore(page);
  for (const lock of ["position", "seeds"]) {
    await configure(page, { lock });
    assert.ok(!(await buttonNames(page)).includes(EDITOR));
  }
});
