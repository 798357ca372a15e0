import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, press, useSite } from "../support/browser.js";
import { assertFitForEveryone, check, openAtSchool, SCHOOL, select } from "../teachers/support.js";

const site = useSite();
const MARKUP = "<img src=x> Bé";

const board = (page, number) => page.getByRole("group", { name: `Board ${number}`, exact: true });
const sees = (page, text) => page.getByText(text).first().waitFor();
const printedPages = async (page) =>
  (await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/MediaBox/g).length;
const rows = (page) => page.locator(".standings tbody tr").allInnerTexts();

async function startersWin(page) {
  for (const button of await page.locator(".board-row .first").all()) {
    if ((await button.getAttribute("aria-pressed")) === "false") await button.click();
  }
}

test("a teacher runs a tournament from pasted names to diplomas", async (t) => {
  const page = await openAtSchool(site, t, "tournament.html");
  page.on("dialog", (dialog) => dialog.accept());

  await t.test("the names are shown as understood, and survive a reload", async () => {
    await page.getByLabel("Names").fill(Array.from({ length: 201 }, (_, index) => `Ana ${index}`).join());
    await sees(page, "That makes 201 players. The limit is 200.");
    await page.getByLabel("Names").fill(`No.\tName\n1\tSilva, Ana\n2\tRui\n3\tRui\n4\t${MARKUP}\n5\tInês`);
    await select(page, "Number of rounds", "2");
    await check(page, "Classroom Mancala");
    await page.reload();
    await sees(page, "Repeated names were numbered: Rui (2)");
    assert.deepEqual(await page.locator(".list-table tr:not([data-left-out]) bdi").allInnerTexts(), [
      "Ana Silva",
      "Rui",
      "Rui (2)",
      MARKUP,
      "Inês",
    ]);
    await assertAccessible(page);
    await press(page, "Start the tournament");
    await sees(page, "Bye (1 point)");
    const { searchParams } = new URL(
      await page.getByRole("link", { name: /Play on a screen/ }).evaluate(({ href }) => href),
    );
    assert.deepEqual([searchParams.get("rules"), searchParams.get("aids")], ["mancala", "none"]);
  });

  await t.test("a late arrival takes on whoever had the bye", async () => {
    await press(page, "Players");
    await page.getByLabel("Names").fill("ines");
    await sees(page, "There is already a player called ines");
    await page.getByLabel("Names").fill("Zé");
    await press(page, "Add");
    await assertAccessible(page);
    await press(page, "Rounds");
    await press(page, "Add to the round");
    assert.match(await board(page, 3).innerText(), /Zé/);
    assert.equal(await printedPages(page), 1);
  });

  await t.test("a second tab projects, and the clock outlasts sleep and a reload", async () => {
    await page.waitForURL(/view=rounds/);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await board(other, 1).locator(".first").dblclick();
    await board(page, 1).locator(".first[aria-pressed=true]").waitFor();
    await press(other, "Project");
    await page.getByLabel("Record the seeds too").check();
    await board(page, 2).locator(".first-seeds").fill("24");
    await board(page, 2).locator(".second-seeds").fill("24");
    await board(page, 2).locator(".draw[aria-pressed=true]").waitFor();
    await other.waitForFunction(() => document.querySelectorAll(".slide svg").length === 3);
    await assertAccessible(other);
    await other.goBack();
    await press(other, "Players");
    const name = other.getByRole("group", { name: "Zé" }).getByRole("textbox");
    await name.fill("Zé Nunes");

    await page.clock.setFixedTime(1e12);
    await press(page, "Start the clock");
    await other.waitForFunction(() => Object.values(localStorage).some((text) => text.includes('"since"')));
    assert.equal(await name.inputValue(), "Zé Nunes", "the other tab's clock leaves what is being typed");
    await other.close();
    await page.clock.setFixedTime(1e12 + 61_000);
    await page.reload();
    await page.getByRole("timer").getByText("8:59").waitFor();
    await page.clock.setFixedTime(1e12 + 3_600_000);
    await sees(page, "Time! Stop and count.");
    await sees(page, "1 result is missing in round 1.");
  });

  await t.test("a round is paired again after a withdrawal, and an earlier result is corrected", async () => {
    await startersWin(page);
    await press(page, "Pair round 2");
    await press(page, "Players");
    await page.getByRole("group", { name: "Inês" }).getByLabel("Present").uncheck();
    await press(page, "Rounds");
    await sees(page, "Away, but paired: Inês");
    await page
      .locator(".board-row", { hasText: "Inês" })
      .locator(":is(.first, .second)", { hasNotText: "Inês" })
      .click();
    await page.getByRole("checkbox", { name: /^Only .* came/, checked: true }).waitFor();
    await press(page, "Undo");
    await press(page, "Cancel this round");
    await press(page, "Pair round 2");
    assert.doesNotMatch(await page.locator(".boards").innerText(), /Inês/);
    await startersWin(page);
    await press(page, "See the standings");
    await sees(page, "Final standings");
    const before = await rows(page);
    await press(page, "Rounds");
    await press(page, "Previous round");
    await board(page, 1).locator(".second").click();
    await press(page, "Standings");
    assert.notDeepEqual(await rows(page), before);
    assert.ok((await rows(page)).some((row) => row.includes(MARKUP)));
    assert.equal(await printedPages(page), 1);
  });

  await t.test("it comes back whole from its file, and everyone gets a diploma", async () => {
    const before = await rows(page);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save file")]);
    const saved = readFileSync(await download.path());
    await press(page, "Options");
    await press(page, "Delete this tournament");
    const pick = (buffer) => page.getByLabel("Open a file").setInputFiles({ name: "t.json", mimeType: "", buffer });
    await pick(saved.subarray(0, 200));
    await sees(page, "damaged or incomplete");
    await pick(saved);
    await assertFitForEveryone(page);
    await press(page, "Standings");
    assert.equal((await rows(page)).length, 6);
    assert.deepEqual(await rows(page), before);
    await press(page, "Diplomas");
    await check(page, "Everyone who played");
    assert.equal(await printedPages(page), 6);
    assert.match(await page.locator(".signing").first().innerText(), /2001/, "the day of the last round");
  });
});

test("15 boards and a bye fit a projector, and on a phone a result moves no other board", async (t) => {
  const page = await openAtSchool(site, t, "tournament.html", { viewport: { width: 1280, height: 720 } });
  await page.getByLabel("Names").fill(Array.from({ length: 31 }, (_, nth) => `Ana Beatriz Souza Lima ${nth}`).join());
  await page.getByRole("button", { name: "Start the tournament" }).dblclick();
  await sees(page, "15 results are missing");
  await press(page, "Project");
  assert.equal(await page.locator(".projector").evaluate(({ scrollHeight }) => scrollHeight), 720);
  await press(page, "Close");
  await page.setViewportSize({ width: 360, height: 640 });
  const before = await page.locator(".boards").boundingBox();
  await board(page, 1).locator(".first").click();
  assert.equal((await page.locator(".boards").boundingBox()).height, before.height);
});

test("a class of 200 is projected in alphabetical pages that fit the screen", async (t) => {
  const page = await openAtSchool(site, t, "tournament.html");
  await page.evaluate(() => {
    const pupils = Array.from({ length: 200 }, (_, index) => ({ name: `Pupil ${100 + index}` }));
    localStorage.setItem("sementes:class:a", JSON.stringify({ version: 1, data: { name: "5A", pupils } }));
    localStorage.setItem("sementes:class:b", JSON.stringify({ version: 1, data: { name: "4B", pupils: [pupils[0]] } }));
  });
  await page.reload();
  await page.clock.install();
  await press(page, "Take class 4B");
  await select(page, "Your class", "5A");
  await page.getByRole("button", { name: "Take class 5A" }).press("Enter");
  assert.equal(await page.locator("#title").inputValue(), "5A", "the title follows the class");
  await page.reload();
  await sees(page, /^200 players$/);
  await press(page, "Start the tournament");
  await press(page, "Project");
  const first = page.locator(".slide li").first();
  assert.match(await first.innerText(), /^\d+\s+Pupil 100$/);
  assert.ok(await page.locator(".projector").evaluate(({ scrollHeight }) => scrollHeight <= innerHeight));
  await page.clock.fastForward(10_000);
  await first.getByText("Pupil 130").waitFor();

  // The bundle runs the matching library in strict mode, which Node does not.
  await press(page, "Close");
  await page.evaluate(() => {
    for (const [index, row] of document.querySelectorAll(".board-row").entries()) {
      row.querySelectorAll("button")[index % 3].click();
    }
  });
  await press(page, "Pair round 2");
  await sees(page, "100 results are missing in round 2.");
});

test("the game in the guide's link replaces a draft's, once, and the draft's names stay", async (t) => {
  const page = await openAtSchool(site, t, "tournament.html");
  const isChosen = (name) => page.getByRole("radio", { name, exact: true }).isChecked();
  await page.getByLabel("Names").fill("Ana\nRui\nEva\nInês");
  await check(page, "São Paulo’s Awelé");
  await page.goto(`${SCHOOL}tournament.html?rules=kalah`);
  assert.ok(await isChosen("Kalah"));
  await check(page, "Oware");
  await page.reload();
  assert.ok(await isChosen("Oware"));
  await press(page, "Start the tournament");
  await sees(page, "Rui");
  assert.doesNotMatch(await page.locator(".round-tools a").getAttribute("href"), /numbers/);
});
