// The study board, as a pupil uses it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  assertAccessible,
  goTo,
  heard,
  house,
  PHONE,
  playableHouses,
  playToTheEnd,
  press,
  pressHouse,
  says,
  useSite,
} from "../support/browser.js";
import { buttonNames, configure, marked, seedsShown, spoken } from "../support/coach.js";

const site = useSite();
/** House 1 captures 9 seeds. House 6 lets North capture 8. */
const TRAP = { rules: "mancala", opponent: "human", position: "1-0-0-0-8-2-0-0-0-1-9-0-7-8-S" };

const graph = (page) => page.getByRole("slider", { name: "Who stood better" });
const typeHouse = (page, number) => house(page, number).press(String(number));
const withoutTurn = (position) => position.slice(0, -2);

test("a finished game can be stepped through by buttons, keys, the list and the graph", async (t) => {
  const page = await site.open(t, { rules: "kalah", position: "1-0-2-0-1-1-2-0-1-1-0-2-12-13-S" }, PHONE);
  await playToTheEnd(page, typeHouse);
  const positions = (await heard(page, "move")).map(({ position }) => withoutTurn(position));
  await press(page, "Review");
  await says(page, /Tux found/);
  await assertAccessible(page);
  assert.equal(await page.locator(".move.key.north").count(), 0, "Tux's own mistakes are not the lesson");

  await press(page, "Previous move");
  assert.equal(await seedsShown(page), positions.at(-2));
  await page.keyboard.press("Home");
  await says(page, "The start.");
  await graph(page).fill("2");
  await says(page, "Better:");
  assert.equal(await seedsShown(page), positions[0], "a key move is shown from before it");
  await press(page, "Next move");
  assert.equal(await seedsShown(page), positions[1]);
  assert.match(
    await graph(page).getAttribute("aria-valuetext"),
    /^Move \d\. (.* ahead by about|The game is level|.* with best play)/,
  );
  await page
    .getByRole("button", { name: /^Move 1\./ })
    .first()
    .click();
  await page.keyboard.press("End");
  assert.equal(await seedsShown(page), positions.at(-1));
  assert.equal(await page.locator(".move[aria-current]:focus").count(), 1);

  await press(page, "Back");
  assert.equal(await seedsShown(page), positions.at(-1));
  assert.equal((await heard(page, "move")).length, positions.length, "looking back plays nothing");

  await goTo(page, "My games");
  await page.getByText("Am I improving?").click();
  assert.equal(await page.locator(".improving li").count(), 1);
  await assertAccessible(page);
});

test("a key move shows the better move and its reason, and another can be tried, kept and played on from", async (t) => {
  const page = await site.open(t, TRAP);
  for (const number of [6, 4]) await pressHouse(page, number);
  const reviewed = await seedsShown(page);
  await goTo(page, "Review");
  await says(page, "Go over the moves.");
  await press(page, "Ask Tux");
  await press(page, "Key move");
  const lesson = "South sowed house 6. That lets the opponent take 8 seeds. Better: house";
  await says(page, lesson);
  await spoken(page, lesson);
  assert.equal(await seedsShown(page), withoutTurn(TRAP.position));
  assert.deepEqual([await marked(page, "hint").count(), await marked(page, "not this one").count()], [1, 1]);
  await assertAccessible(page);

  await page.keyboard.press("ArrowRight");
  assert.equal(await seedsShown(page), "1-0-0-0-8-0-1-0-0-1-9-0-8-8");
  await page.getByRole("button", { name: "Move 1. South sowed house 6. Key move" }).click();
  await pressHouse(page, 1);
  await says(page, "That’s the one! South sowed house 1. South captured 9 seeds");
  await press(page, "Comments and more");
  await page.getByRole("textbox").pressSequentially("Much better :)");
  await press(page, "Comments and more");

  await goTo(page, "Rules");
  await press(page, "Back");
  await page.reload();
  await says(page, "Much better :)");
  await press(page, "Comments and more");
  await press(page, "Delete from here");
  await press(page, "Put them back");
  assert.equal(await page.getByRole("textbox").inputValue(), "Much better :)");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download .ogn")]);
  assert.match(readFileSync(await file.path(), "utf8"), /\n1\. F \(1\. A\+9 \{ Much better :） \}\) d/);

  await page.getByRole("button", { name: "Play on against Tux from here" }).press("Enter");
  await page.locator(".titles", { hasText: "Level 1" }).waitFor();
  await press(page, "Back to my game");
  assert.equal(await seedsShown(page), reviewed, "the game under review is whole");
  await goTo(page, "My games");
  assert.equal(await page.locator(".item-card").count(), 1);
});

test("a pupil who sat North sees their own mistakes from their own side, and what each house was worth", async (t) => {
  // House 1 captures 9 seeds and wins. After house 6, Tux captures 8 and draws.
  const position = "0-0-0-1-9-0-1-0-0-0-8-2-8-7-N";
  const page = await site.open(t, { rules: "mancala", seat: "north", level: "9", position });
  const runsRightwards = async () => (await house(page, 1).boundingBox()).x < (await house(page, 6).boundingBox()).x;
  await pressHouse(page, 6);
  await playableHouses(page);
  await goTo(page, "Review");
  await press(page, "Ask Tux");
  await press(page, "Key move");
  await says(page, "Move 1. You sowed house 6.");
  assert.equal(await page.locator(".move.key.south").count(), 0);
  assert.ok(await runsRightwards(), "their own row is at the bottom");

  await page.locator('.opinion[aria-busy="false"]').waitFor();
  assert.equal(await page.locator(".board-worth svg").count(), 3, "each of the three houses is proved");
  await page
    .getByText(/House 1 ends \d+ seeds? ahead if nobody slips/)
    .first()
    .waitFor({ state: "attached" });
  await assertAccessible(page);
  await page.getByRole("group", { name: "Tux’s line" }).getByRole("button").first().click();
  await says(page, "That’s the one! You sowed house 1.");

  await press(page, "Comments and more");
  await press(page, "Turn the board");
  await press(page, "Previous move");
  assert.ok(!(await runsRightwards()));
});

test("the review is no way round a teacher who switched off hints or undo", async (t) => {
  const page = await site.open(t, { ...TRAP, aids: "none" });
  await goTo(page, "Review");
  await pressHouse(page, 1);
  assert.equal(await page.locator(".move").count(), 0);
  await press(page, "Back");
  await pressHouse(page, 6);
  await goTo(page, "Review");
  await says(page, "Tux gives his opinion when the game is over.");
  assert.equal(await page.locator(".graph, .move.key").count(), 0);
  assert.ok(!(await buttonNames(page)).includes("Ask Tux"));

  await press(page, "Back");
  await playToTheEnd(page, typeHouse);
  await press(page, "Review");
  await press(page, "Key move");
  await says(page, "Better:");
  await press(page, "Comments and more");
  assert.ok(!(await buttonNames(page)).includes("Play on against Tux from here"));
});

test("a loaded record shows its names and comments as text", async (t) => {
  const page = await site.open(t, {}, PHONE);
  const comment = `<img src=x> ${"a long remark ".repeat(40)}`.trim();
  const record = `[South "<b>Ana</b>"]\n[North "Rui"]\n\n1. F { ${comment} } f 2. E b\n\nThen: 3`;
  await goTo(page, "Save and open");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.ogn", mimeType: "text/plain", buffer: Buffer.from(record) });
  await page
    .getByText(/Game opened as Oware.* line 6, “Then: 3”/)
    .first()
    .waitFor();
  await goTo(page, "Review");
  await page.getByRole("button", { name: "Move 1. <b>Ana</b> sowed house 6." }).click();
  assert.equal(await page.locator(".message q").textContent(), comment);
  await assertAccessible(page);
  await page.keyboard.press("ArrowRight");
  await says(page, "Rui sowed house 6.");
  assert.equal(await page.locator(".message q").count(), 0);
});

test("an agreed ending is the last step, in both kinds of Oware", async (t) => {
  const page = await site.open(t, { opponent: "human" });
  for (const rules of ["oware", "ouri-pt"]) {
    await configure(page, { rules });
    await pressHouse(page, 3);
    await goTo(page, "End early");
    await press(page, "Propose an ending");
    await press(page, "End the game");
    await press(page, "Review");
    await graph(page).waitFor();
    await press(page, "Previous move");
    await says(page, "Move 1. South sowed house 3.");
    await press(page, "Next move");
    await says(page, "each took their own row. North wins, 25–23!");
  }
});

test("the worker shows its progress, and is told to stop when the page is hidden or the pupil leaves", async (t) => {
  const page = await site.open(t, { opponent: "human" });
  await page.evaluate(() => {
    // Holding the job back makes the review last as long as this test needs.
    window.requests = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (!request.id) return post.call(this, request);
      requests.push([request.id, request.job?.kind ?? "drop"]);
      setInterval(() => this.onmessage({ data: { id: request.id, progress: 0.4 } }), 20);
    };
  });
  await pressHouse(page, 3);
  await goTo(page, "Review");
  await press(page, "Ask Tux");
  await page.locator('progress[value="0.4"]').waitFor();
  await assertAccessible(page);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await press(page, "Back");
  assert.deepEqual(await page.evaluate(() => requests), [
    [1, "review"],
    [2, "book"],
    [2, "drop"],
    [1, "drop"],
  ]);
});
