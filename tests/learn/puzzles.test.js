import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { dailyPuzzle } from "../../www/src/features/learn/daily-puzzle.ts";
import { assertAccessible, goTo, PHONE, press, pressHouse, says, useSite } from "../support/browser.js";
import { configure, seedsShown } from "../support/coach.js";
import { goThrough, hearResults, titled, tone } from "./pupil.js";

await init();

const site = useSite();
const PUZZLES = readFileSync("src/teach/puzzles.jsonl", "utf8").trim().split("\n").map(JSON.parse);

function solve(page, id) {
  const { position, solution } = PUZZLES[id - 1];
  return goThrough(page, [
    { shows: ".practice .message:not(.good, .even)", seeds: position.replace("-S", "") },
    ...solution
      .match(/[A-F]/g)
      .map((letter) => ({ press: `[data-house="${"ABCDEF".indexOf(letter) + 1}"][aria-disabled="false"]` })),
    { press: ".practice:has(.message.good) .primary" },
  ]);
}

test("a pupil solves one puzzle of every theme and grade", async (t) => {
  const page = await site.open(t, { lang: "pt-PT" }, PHONE);
  for (const [rules, count] of Object.entries({ oware: 12, mancala: 15 })) {
    const sample = PUZZLES.filter((puzzle) => puzzle.rules === rules).slice(0, count);
    assert.equal(new Set(sample.map(({ theme, grade }) => theme + grade)).size, count);
    await configure(page, { puzzles: `${rules}.any.any.${count}` });
    for (const { id } of sample) await solve(page, id);
    await titled(page, "Tarefa feita!");
  }
});

test("a wrong try is refuted on the board, and a right one says what is left", async (t) => {
  const page = await site.open(t, { puzzles: "mancala.combo.2.1" });
  await says(page, "Add 6 seeds to your oasis before I play.");
  await pressHouse(page, 6);
  await says(page, "Good, go on! Add 5 seeds to your oasis");
  const afterRightMove = await seedsShown(page);
  await pressHouse(page, 1);
  await says(page, "That way you get nothing, and you need 5.");
  await press(page, "Try again");
  assert.equal(await seedsShown(page), afterRightMove);

  await configure(page, { puzzles: "oware.defend.1.1" });
  const { position, solution } = PUZZLES[1];
  const start = position.split("-").map(Number);
  await pressHouse(page, start.findIndex((seeds, pit) => seeds > 0 && "ABCDEF"[pit] !== solution) + 1);
  await tone(page, "even");
  const harvested = Number((await seedsShown(page)).split("-")[13]) - start[13];
  await says(page, `That lets me harvest ${harvested} seeds!`);
});

test("a puzzle left for later comes back, and the next unsolved one is one press away", async (t) => {
  const page = await site.open(t, { puzzles: "oware.take.1.2" });
  await press(page, "Leave for later");
  await solve(page, 13);
  await page.reload();
  await solve(page, 1);
  await titled(page, "Task done!");
  await goTo(page, "My journey");
  await press(page, "Puzzles");
  await assertAccessible(page);
  await press(page, "Next puzzle");
  await solve(page, 2);
  await page.reload();
  await solve(page, 14);
  await press(page, "Back");
  await page.getByRole("group", { name: "Take the most" }).getByRole("button", { name: "First steps 2 of 20" }).click();
  await solve(page, 25);
});

test("progress follows another tab, and takes two separate presses to clear", async (t) => {
  const page = await site.open(t, {}, { ...PHONE, colorScheme: "dark" });
  await goTo(page, "My journey");
  const other = await page.context().newPage();
  await other.goto(`${site.address}?speed=instant&puzzles=oware.take.1.1`);
  await solve(other, 1);
  await page.getByRole("img", { name: "1 star" }).first().waitFor();
  await assertAccessible(page);

  await page.getByRole("button", { name: "Clear progress" }).dblclick();
  await assertAccessible(page);
  await press(page, "No, keep them");
  await page.getByRole("img", { name: "1 star" }).first().waitFor();
  await press(page, "Clear progress");
  await press(page, "Yes, clear them");
  await page.getByRole("img", { name: "0 stars" }).waitFor();
});

test("a range keeps its numbers, and its last screen says only what is stored", async (t) => {
  const page = await site.open(t, { puzzles: "oware.take.1.7-9" });
  const results = await hearResults(page);
  await titled(page, "Puzzle 7");
  assert.equal(await page.locator(".pointing-hand").count(), 0);
  const { position, solution } = PUZZLES[72];
  await pressHouse(page, position.split("-").findIndex((seeds, pit) => seeds > 0 && "ABCDEF"[pit] !== solution) + 1);
  await press(page, "Try again");
  for (const id of [73, 85]) await solve(page, id);
  assert.deepEqual(await results(), [
    { kind: "puzzle", id: 73, firstTry: false, tries: 2 },
    { kind: "puzzle", id: 85, firstTry: true, tries: 1 },
  ]);

  await goTo(page, "My journey");
  await press(page, "Clear progress");
  await page.getByRole("button", { name: "Yes, clear them" }).press("Enter");
  await press(page, "Back");
  for (const id of [97, 73, 85]) await solve(page, id);
  await page.getByText("Guest · Oware · Take the most 7–9 · First steps").waitFor();
  await page.getByText("3 of 3 at the first try!").waitFor();

  const other = await page.context().newPage();
  await other.goto(site.address);
  await goTo(other, "My journey");
  await press(other, "Clear progress");
  await other.getByRole("button", { name: "Yes, clear them" }).press("Enter");
  await page.getByText("You have done 0 of 3.").waitFor();
});

test("the puzzle of the day is two presses away, lasts through a reload, and gives way to tomorrow's", async (t) => {
  const page = await site.newPage(t, PHONE);
  const [today, tomorrow] = [9, 10].map((day) => new Date(2027, 2, day, 10));
  await page.clock.setFixedTime(today);
  await page.goto(`${site.address}?speed=instant&rules=mancala`);
  await goTo(page, "Puzzle of the day");
  await page.reload();
  await page.locator(".header", { hasText: /Puzzle of the day\s+March 9/ }).waitFor();
  await solve(page, dailyPuzzle("mancala", today).id);
  await titled(page, "Solved!");
  await assertAccessible(page);
  await page.clock.setFixedTime(tomorrow);
  await goTo(page, "Puzzle of the day");
  await solve(page, dailyPuzzle("mancala", tomorrow).id);
});
