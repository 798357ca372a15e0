// The hint and the two optional aids.
import assert from "node:assert/strict";
import { test } from "node:test";
import { followHand } from "../learn/pupil.js";
import { assertAccessible, goTo, heard, house, press, pressHouse, says, useSite } from "../support/browser.js";
import { buttonNames, configure, marked, spoken } from "../support/coach.js";

const site = useSite();
const SMALLEST = { viewport: { width: 320, height: 568 }, hasTouch: true };
const CAPTURE = "1-0-0-0-0-2-1-0-0-0-9-0-11-12-S";

const switchOn = (page, aid) => page.getByRole("group", { name: aid }).getByRole("radio", { name: "On" }).check();

test("a hint names a house and its reason, in each rule set and language", async (t) => {
  const page = await site.open(t, { opponent: "human" }, SMALLEST);
  for (const [rules, position, lang, button, words, number] of [
    ["oware", "1-0-0-0-0-3-1-2-1-4-0-0-18-18-S", "en", "Hint", "House 6 wins the game.", 6],
    ["ouri-pt", "1-1-0-0-0-0-1-2-0-0-0-1-22-20-N", "pt-BR", "Dica", "A casa 2 é a única jogada.", 2],
    ["mancala", CAPTURE, "pt-PT", "Dica", "A casa 1 captura 9 sementes.", 1],
    ["kalah", CAPTURE, "en", "Hint", "House 1 takes 10 seeds.", 1],
  ]) {
    await configure(page, { rules, position, lang });
    await press(page, button);
    await says(page, words);
    await spoken(page, words);
    assert.match(await house(page, number).getAttribute("aria-label"), /hint|dica/);
  }
  await assertAccessible(page);
  const tops = await page.locator(".footer .button").evaluateAll((all) => all.map((each) => each.offsetTop));
  assert.equal(new Set(tops).size, 1, "the buttons stay in one row");
});

test("a hint never outlives its position", async (t) => {
  const page = await site.open(t, { opponent: "human" });
  const newGame = async () => {
    await press(page, "New game");
    await press(page, "Start");
  };
  for (const change of [() => pressHouse(page, 3), () => press(page, "Undo"), newGame]) {
    await press(page, "Hint");
    await marked(page, "hint").waitFor();
    await change();
    await says(page, "your turn");
    assert.equal(await marked(page, "hint").count(), 0);
  }

  // A move made while Tux is still thinking: the only hint ever given is North's, asked for afterwards.
  await configure(page, { rules: "mancala", position: "1-0-0-0-0-3-1-0-0-0-9-0-10-12-S" });
  await page.getByRole("button", { name: "Hint" }).evaluate((hint) => {
    hint.click();
    hint.getRootNode().querySelector('[data-house="1"]').click();
  });
  await says(page, "captured 9 seeds");
  await press(page, "Undo");
  await pressHouse(page, 6);
  await press(page, "Hint");
  await marked(page, "hint").waitFor();
  assert.doesNotMatch(await page.getByRole("log").textContent(), /takes 9 seeds/);
});

test("the aids start off, work without hover, are remembered, and obey the teacher", async (t) => {
  const page = await site.open(t, { opponent: "human", position: "1-4-4-4-4-7-4-4-4-4-4-2-1-1-S" }, SMALLEST);
  assert.equal(await marked(page, "in danger").count(), 0);
  await goTo(page, "Settings");
  await switchOn(page, "Show where the last seed falls");
  await switchOn(page, "Show houses in danger");
  await assertAccessible(page);

  await page.reload();
  await configure(page, { position: "1-4-4-4-4-7-4-4-4-4-4-1-2-1-S" });
  await marked(page, "in danger").waitFor();
  assert.equal(await house(page, 1).getAttribute("aria-label"), "House 1: 1 seed, in danger");
  await house(page, 2).tap();
  await says(page, "The last seed falls in your house 6. Press 2 again to sow.");
  await page.keyboard.press("4");
  await spoken(page, "The last seed falls in your opponent's house 2.");
  assert.equal(await marked(page, "the last seed falls here").count(), 1);
  assert.deepEqual(await heard(page, "move"), []);
  await assertAccessible(page);
  await followHand(page);
  await says(page, "South sowed house 4.");
  assert.equal(await page.locator(".pointing-hand").count(), 0);
  await press(page, "Undo");
  await spoken(page, "House in danger: 1.");

  await configure(page, { aids: "undo" });
  assert.equal(await marked(page, "in danger").count(), 0);
  assert.ok(!(await buttonNames(page)).includes("Hint"));
  await page.keyboard.press("2");
  await says(page, "South sowed house 2.");
  await goTo(page, "Settings");
  assert.equal(await page.getByRole("group", { name: /^Show/ }).count(), 0);
});

test("the aids chosen under the first stored format still apply", async (t) => {
  const page = await site.open(t, { rules: "mancala" });
  await page.evaluate(() => localStorage.setItem("sementes:aids", '{"version":1,"data":["landing"]}'));
  await page.reload();
  await pressHouse(page, 4);
  await says(page, "The last seed falls in your oasis.");
});
