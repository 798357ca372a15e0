// `<sementes-board>` on a school's page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { assertAccessible, goTo, MOVING, press, useSite } from "../support/browser.js";
import { STRICT_CSP, schoolPage } from "../support/host.js";
import { publish } from "../support/server.js";

const site = useSite();
const POSITION = "0-0-0-0-0-3-1-4-1-0-0-2-18-19-S";

/** The page fails the test if it is touched by storage or a worker, and counts its WebAssembly. */
async function openPage(t, body, headers) {
  const html = schoolPage(`<main><h1>School</h1>${body}</main>`, "sementes-board.js");
  const { address } = await publish({ "school.html": html }, headers);
  const page = await site.newPage(t, MOVING);
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "Worker"]) {
      Object.defineProperty(window, name, { get: () => console.error(`${name} was used`) });
    }
    const { instantiate } = WebAssembly;
    window.engines = 0;
    WebAssembly.instantiate = (...given) => ++window.engines && instantiate(...given);
  });
  await page.goto(`${address}school.html`);
  return page;
}

const painted = (page, count) =>
  page
    .locator(".board-canvas[width]")
    .nth(count - 1)
    .waitFor();
const alternative = (page) => page.getByRole("img").first().getAttribute("aria-label");
const pixels = (page) => page.locator(".board-canvas").evaluate((canvas) => canvas.toDataURL());

test("the script is at most 70 KB gzipped", () => {
  const { length } = gzipSync(readFileSync("dist/sementes-board.js"));
  assert.ok(length <= 70_000, `${length} bytes`);
});

test("a diagram follows its attributes, under a strict policy, and says what is wrong with them", async (t) => {
  const diagram = `<sementes-board position="${POSITION}" marks="S6" label="Find the harvest."></sementes-board>`;
  const page = await openPage(t, diagram, { "content-security-policy": STRICT_CSP });
  const set = (name, value) =>
    page.locator("sementes-board").evaluate((board, given) => board.setAttribute(...given), [name, value]);
  await painted(page, 1);
  assert.match(
    await alternative(page),
    /^Find the harvest\. South, houses 1 to 6: 0, 0, 0, 0, 0, 3\..*House 6: marked/,
  );
  assert.equal(await page.getByRole("button").count(), 0);

  const wood = await pixels(page);
  await set("board", "egg-box");
  const canvas = await page.locator(".board-canvas").elementHandle();
  await page.waitForFunction(([each, before]) => each.toDataURL() !== before, [canvas, wood]);
  await set("position", "<b>1</b>");
  await page.getByText('position="<b>1</b>" is not valid').waitFor();
  await set("position", POSITION);
  await set("lang", "pt-BR");
  await page.getByRole("img", { name: /Sul, casas 1 a 6/ }).waitFor();
});

test("a replay is stepped by buttons and keys, with the hand, keeps its place when moved, and prints no buttons", async (t) => {
  const page = await openPage(t, `<sementes-board position="${POSITION}" moves="Ff" speed="slow"></sementes-board>`);
  await painted(page, 1);
  await press(page, "Next move");
  const frames = new Set();
  // Without an animation there would be only the boards before and after.
  for (let tries = 0; frames.size < 3 && tries < 200; tries++) frames.add(await pixels(page));
  assert.equal(frames.size, 3);
  await page.getByText("1/2 South sowed house 6 and took 2 seeds.").waitFor();
  await assertAccessible(page);
  await page.getByRole("slider", { name: "Move" }).press("ArrowRight");
  assert.match(await alternative(page), /1, 1, 0, 0, 0, 0\. Store: 20/);
  await page.locator("sementes-board").evaluate((board) => board.parentNode.prepend(board));
  await press(page, "Previous move");
  await page.getByText("1/2").waitFor();
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.getByRole("button").count(), 0);
  assert.ok(await page.locator(".board-canvas").isVisible());
});

test("thirty boards share one engine and one painted surface", async (t) => {
  const page = await openPage(t, "");
  await page.evaluate(() => {
    const { fill } = CanvasRenderingContext2D.prototype;
    window.fills = 0;
    CanvasRenderingContext2D.prototype.fill = function (...given) {
      window.fills++;
      fill.apply(this, given);
    };
    const boards = Array.from({ length: 30 }, () => document.createElement("sementes-board"));
    document.body.append(...boards);
  });
  await painted(page, 30);
  const { engines, fills } = await page.evaluate(() => ({ engines: window.engines, fills: window.fills }));
  assert.equal(engines, 1);
  // One board takes about 120.
  assert.ok(fills < 240, `${fills} shapes were painted`);
});

test("the editor gives a diagram's code and its picture, and My games a replay's", async (t) => {
  const page = await site.open(t, { opponent: "human", position: POSITION, board: "earth" });
  const code = async () => (await page.getByRole("textbox", { name: "The board’s code" }).inputValue()).split("\n");
  await goTo(page, "Set up a position");
  await press(page, "Share");
  assert.deepEqual(await code(), [
    `<script defer src="${site.address}sementes-board.js"></script>`,
    `<sementes-board rules="oware" position="${POSITION}" board="earth"></sementes-board>`,
  ]);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as picture")]);
  const png = readFileSync(await download.path());
  assert.deepEqual(
    [png.toString("latin1", 1, 4), png.readUInt32BE(16) > 1500, png.length > 50_000],
    ["PNG", true, true],
  );

  await goTo(page, "Play");
  await page.locator('[data-house="6"]').click();
  await goTo(page, "My games");
  await press(page, "Share");
  const pasted = await openPage(t, (await code())[1]);
  await pasted.getByRole("button", { name: "To the end" }).click();
  await pasted.getByText("1/1 South sowed house 6").waitFor();
});
