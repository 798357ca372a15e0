// The board in the real page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, goTo, heard, house, MOVING, PHONE, says, useSite } from "../support/browser.js";

const site = useSite();
const PAIR = { opponent: "human" };
/** At the slowest speed this sowing takes about ten seconds. */
const LONG_MOVE = { ...PAIR, speed: "slow", position: "30-0-0-0-0-1-1-1-1-1-1-1-5-6-S" };

const stored = (value) => JSON.stringify({ version: 1, data: value });
const northToPlay = (page) => page.locator('.board-panel[data-side="north"]').waitFor({ state: "attached" });
const panelSide = (page) => page.locator(".board-panel").getAttribute("data-side");
const focusedHouse = (page) => page.locator("[data-house]:focus").getAttribute("data-house");

/** Stops the animation's clock and its deadline, so that a move ends only if something ends it. */
const holdTime = (page) =>
  page.evaluate(() => {
    const [now, later] = [performance.now(), setTimeout];
    performance.now = () => now;
    window.setTimeout = (act, millis) => (millis > 5000 ? 0 : later(act, millis));
  });

/** Waits until the canvas is painted with a pixel of its own for each of the screen's. */
async function paintedSharply(page) {
  const canvas = await page.locator(".board-canvas").elementHandle();
  await page.waitForFunction((each) => {
    const { width, height } = each.parentElement.getBoundingClientRect();
    const error = Math.abs(each.width - width * devicePixelRatio) + Math.abs(each.height - height * devicePixelRatio);
    return error < 2 && each.getContext("2d").getImageData(each.width / 2, each.height / 2, 1, 1).data[3] === 255;
  }, canvas);
}

test("a screen reader can read every count", async (t) => {
  const page = await site.open(t, { rules: "kalah", position: "1-2-3-4-5-6-7-0-0-0-0-8-9-10-S", lang: "pt-BR" });
  const rows = await page.getByRole("table").getByRole("row").all();
  const cells = await Promise.all(rows.slice(1).map((row) => row.getByRole("cell").allTextContents()));
  assert.deepEqual(
    cells.map((row) => row.map((text) => Number.parseInt(text, 10))),
    [
      [7, 0, 0, 0, 0, 8, 10],
      [1, 2, 3, 4, 5, 6, 9],
    ],
  );
  assert.equal(await rows[0].getByRole("columnheader").last().textContent(), "Oásis");
  assert.equal(await house(page, 1).getAttribute("aria-label"), "Casa 1: 1 semente");
});

test("on North's turn the numbers read 6 to 1 in line with their houses, the focus stays put, and held keys do not repeat", async (t) => {
  const page = await site.open(t, PAIR);
  await house(page, 1).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await northToPlay(page);
  assert.deepEqual(await page.locator("[data-house]").allTextContents(), ["6", "5", "4", "3", "2", "1"]);
  assert.equal(await focusedHouse(page), "5");
  await says(page, "North, your turn");
  const middle = (part) => part.boundingBox().then(({ x, width }) => Math.round(x + width / 2));
  const numbers = await Promise.all([6, 5, 4, 3, 2, 1].map((number) => middle(house(page, number))));
  const houses = await Promise.all([11, 10, 9, 8, 7, 6].map((pit) => middle(page.locator(`[data-pit="${pit}"]`))));
  assert.deepEqual(numbers, houses);
  assert.deepEqual(
    numbers,
    numbers.toSorted((left, right) => left - right),
  );

  // However long it is held, a key plays one move.
  for (const key of ["3", "Enter"]) {
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  assert.equal((await heard(page, "move")).length, 3);
});

test("face to face, North has the numbers, a name and the message on the far edge, the right way up", async (t) => {
  const page = await site.open(
    t,
    { ...PAIR, facing: "on", numbers: "1-12" },
    { viewport: { width: 768, height: 1024 } },
  );
  await paintedSharply(page);
  const middle = (await page.locator('[data-pit="0"]').boundingBox()).y;
  const isFacingNorth = async (part) => {
    const isTurned = await part.evaluate((each) => new DOMMatrix(getComputedStyle(each).transform).a === -1);
    return isTurned && (await part.boundingBox()).y < middle;
  };
  assert.equal(await isFacingNorth(house(page, 1)), false);
  await house(page, 3).click();
  await northToPlay(page);
  assert.deepEqual(await page.locator("[data-house]").allTextContents(), ["12", "11", "10", "9", "8", "7"]);
  for (const part of ['[data-house="1"]', '.board-seat[data-side="north"]', ".far-message"]) {
    assert.ok(await isFacingNorth(page.locator(part)), part);
  }
  await page.keyboard.press("8");
  await page.locator(".far-message", { hasText: "North sowed house 8." }).waitFor();
  await page.keyboard.press("1");
  await page.keyboard.press("8");
  await page.locator(".far-message", { hasText: "House 8 is empty." }).waitFor();
  await assertAccessible(page);
});

test("on an upright phone a hand shows a newcomer the numbers, which the arrows go down, and then all is still", async (t) => {
  const page = await site.open(t, { level: 7 }, { ...PHONE, ...MOVING });
  await paintedSharply(page);
  await page.locator(".board-seat", { hasText: "Pirate" }).waitFor();
  const [key, hand] = [await house(page, 4).boundingBox(), await page.locator(".board-hand").boundingBox()];
  assert.ok(hand.x > key.x && hand.x < key.x + key.width && hand.y > key.y && hand.y < key.y + key.height);
  await house(page, 1).focus();
  await page.keyboard.press("ArrowDown");
  assert.equal(await focusedHouse(page), "2");
  await page.waitForFunction(() => document.querySelector("sementes-game").shadowRoot.getAnimations().length === 0);
  await page.keyboard.press("Enter");
  await page.locator(".board-hand").waitFor({ state: "detached" });
});

test("a pupil's board and earned seeds are chosen by picture, and kept", async (t) => {
  const page = await site.open(t);
  const canvas = () => page.locator(".board-canvas").evaluate((each) => each.toDataURL());
  const choose = async (name) => {
    const before = await canvas();
    await goTo(page, "Settings");
    await page.getByRole("radio", { name, exact: true }).check();
    await goTo(page, "Play");
    await page.waitForFunction(
      (old) =>
        ![undefined, old].includes(
          document.querySelector("sementes-game").shadowRoot.querySelector(".board-canvas")?.toDataURL(),
        ),
      before,
    );
  };
  const progress = { lessons: ["oware-sow", "oware-harvest", "mancala-sow"], puzzles: "0", levels: {} };
  await page.evaluate((text) => localStorage.setItem("sementes:progress", text), stored(progress));
  await page.reload();
  await paintedSharply(page);
  await choose("Egg box");
  await choose("Maize");
  await page.reload();
  await goTo(page, "Settings");
  for (const name of ["Egg box", "Maize"]) assert.ok(await page.getByRole("radio", { name }).isChecked(), name);
  assert.equal(await page.getByRole("radio", { name: "Marbles" }).count(), 0);
  await page.getByText("when you beat level 4").waitFor();
  await assertAccessible(page);
});

test("a double click on a house plays one move, and leaves it to be watched", async (t) => {
  const page = await site.open(t, LONG_MOVE);
  await holdTime(page);
  await page.locator('[data-pit="0"]').dblclick();
  assert.equal((await heard(page, "move")).length, 1);
  assert.equal(await panelSide(page), "south");
});

test("a move survives turning the phone, and a tap on the board skips it without playing", async (t) => {
  const page = await site.open(t, LONG_MOVE, { ...PHONE, deviceScaleFactor: 1.5 });
  await paintedSharply(page);
  await holdTime(page);
  await house(page, 1).tap();
  await page.setViewportSize({ width: 740, height: 360 });
  await paintedSharply(page);
  await page.locator('[data-pit="8"]').tap();
  assert.equal(await panelSide(page), "north");
  assert.equal((await heard(page, "move")).length, 1);
});

test("a move ends when the board is hidden, and the board comes back", async (t) => {
  const page = await site.open(t, LONG_MOVE);
  await holdTime(page);
  await house(page, 1).click();
  await page.locator("sementes-game").evaluate((game) => game.toggleAttribute("hidden"));
  await northToPlay(page);
  await page.locator("sementes-game").evaluate((game) => game.toggleAttribute("hidden"));
  await paintedSharply(page);
});

test("with reduced motion a move is over at once", async (t) => {
  const page = await site.open(t, LONG_MOVE, { reducedMotion: "reduce" });
  await holdTime(page);
  await house(page, 1).click();
  assert.equal(await panelSide(page), "north");
  assert.match(await page.locator(".message").innerText(), /North, your turn/);
});

test("the rules page has each game's pictures, played by the engine", async (t) => {
  const page = await site.open(t, {}, PHONE);
  await goTo(page, "Rules");
  const captions = page.locator("figure + figure figcaption");
  await captions.getByText("South harvested 7").waitFor();
  await page.getByRole("radio", { name: "Classroom Mancala", exact: true }).check({ force: true });
  assert.deepEqual(await captions.allTextContents(), [
    "Afterwards",
    "Afterwards",
    "South captured 5",
    "The end: South 16, North 16",
    "The end: South 16, North 14",
  ]);
  await assertAccessible(page);
});
