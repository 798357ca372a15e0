// The page says why.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, goTo, heard, press, pressHouse, says, useSite } from "../support/browser.js";
import { configure } from "../support/coach.js";

const site = useSite();
const CYCLE = "1-0-0-0-0-0-1-0-0-0-0-0-23-23-S";

async function goRound(page) {
  for (const key of "112233445566") await page.keyboard.press(key);
}

async function proposeCycle(page) {
  await goTo(page, "End early");
  await press(page, "Propose an ending");
}

const MOVES = [
  ["oware", "3-0-0-1-2-0-0-0-0-0-0-0-20-22-S", 2, "House 2 is empty."],
  ["oware", "3-0-0-1-2-0-0-0-0-0-0-0-20-22-S", 1, "must be fed. House 1 does not reach it."],
  ["ouri-pt", "1-2-0-0-0-1-1-1-0-0-0-0-20-22-S", 1, "House 1 has a single seed."],
  ["oware", "0-0-0-0-0-3-1-4-1-0-0-2-18-19-S", 6, "South harvested 2 seeds: the last house had 2."],
  ["oware", "0-0-0-0-2-2-1-1-0-0-0-0-20-22-S", 6, "No harvest: it would leave the other row empty."],
  ["oware", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", 3, "the last house has 5, not 2 or 3. North, your turn."],
  ["ouri-pt", "0-0-0-0-2-2-1-1-0-0-0-0-20-22-S", 6, "South plays again, to feed the empty row."],
  ["mancala", "3-3-3-3-3-3-3-3-3-3-3-3-0-0-S", 4, "Last seed in the oasis! South plays again."],
  ["mancala", "1-0-0-0-0-2-1-0-0-0-1-0-13-14-S", 1, "South captured 1 seed:"],
  ["mancala", "1-0-0-0-0-2-1-0-0-0-0-0-13-14-S", 1, "the house opposite is empty."],
];

const ENDINGS = [
  ["oware", "0-0-0-0-0-3-1-2-1-4-0-0-18-19-S", 6, "majority", /South wins, 25–19!\s+The first to 25/],
  ["ouri-pt", "0-0-0-0-0-1-1-0-0-0-0-0-22-24-S", 6, "all-harvested", /A draw, 24–24!\s+All the seeds/],
  ["oware", "0-0-0-0-0-1-0-2-0-0-0-0-22-23-S", 6, "cannot-feed", /North wins, 26–22!.*could not be fed/s],
  [
    "mancala",
    "0-0-0-0-0-1-1-2-0-0-0-0-16-16-S",
    6,
    "empty-row",
    /South wins, 17–16!.*The 3 seeds left count for nobody/s,
  ],
  ["mancala", "4-0-0-0-0-1-0-0-0-0-0-0-15-16-S", 0, "cannot-reach", /North wins, 16–15!.*No seed could reach/s],
  ["kalah", "0-0-0-0-0-1-1-2-0-0-0-0-16-16-S", 6, "empty-row", /North wins, 19–17!.*Each took their own row/s],
];

test("each refusal, harvest and extra turn is explained, and spoken", async (t) => {
  const page = await site.open(t, { opponent: "human" });
  for (const [rules, position, house, words] of MOVES) {
    await configure(page, { rules, position });
    await pressHouse(page, house);
    await says(page, words);
    assert.ok((await page.getByRole("log").locator("p").allTextContents()).join(" ").includes(words), words);
  }
});

test("each ending gives its score and its reason", async (t) => {
  const page = await site.open(t, { opponent: "human" });
  for (const [rules, position, house, reason, words] of ENDINGS) {
    await configure(page, { rules, position });
    if (house) await pressHouse(page, house);
    await says(page, words);
    if (house) assert.equal((await heard(page, "gameover")).at(-1).reason, reason);
  }
});

test("a repeated position asks, and agreeing ends the game as a draw", async (t) => {
  const page = await site.open(t, { opponent: "human", position: CYCLE });
  await goRound(page);
  await says(page, "has come up before");
  await assertAccessible(page);
  await press(page, "End the game");
  await says(page, "A draw, 24–24!");
  assert.deepEqual(await heard(page, "gameover"), [{ winner: "draw", reason: "agreed-cycle", south: 24, north: 24 }]);
});

test("Tux does not redo an ending that the pupil has taken back", async (t) => {
  const page = await site.open(t, { position: "1-0-0-0-0-0-1-0-0-0-0-0-23-23-N" });
  for (const house of [1, 2, 3, 4, 5, 6]) {
    await says(page, `Tux sowed house ${house}`);
    await page.locator(`[data-house="${house}"]:not([aria-disabled=true])`).click();
  }
  for (const button of ["End the game", "Undo", "Redo", "Keep playing"]) await press(page, button);
  await says(page, "Tux sowed house 1");
});

test("playing on ends at the third occurrence", async (t) => {
  const page = await site.open(t, { opponent: "human", position: CYCLE });
  await goRound(page);
  await press(page, "Keep playing");
  await goRound(page);
  await says(page, "came up three times");
  assert.equal((await heard(page, "move")).length, 24);
});

test("two pupils may agree on a cycle at any time", async (t) => {
  const page = await site.open(t, { opponent: "human", position: "0-0-0-1-0-2-0-0-1-1-1-2-20-20-N" });
  await proposeCycle(page);
  await says(page, "Do you both agree");
  await press(page, "End the game");
  await says(page, "North wins, 25–23!");
});

test("Tux turns down an early proposal, and says why", async (t) => {
  const page = await site.open(t);
  await proposeCycle(page);
  await says(page, "too soon to call this a cycle. Your turn.");
});
