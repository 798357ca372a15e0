// What tests of embedding have in common.
import assert from "node:assert/strict";
import { heard, playableHouses, pressHouse } from "./browser.js";
import { publish } from "./server.js";

export const STRICT_CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** The shortest kind of whole game. */
export const SHORT_GAME = "rules=kalah&seeds=3&speed=instant";

/** A `<sementes-game>` with the settings of a query. */
export const element = (query = "") =>
  `<sementes-game ${[...new URLSearchParams(query)].map(([name, value]) => `${name}="${value}"`).join(" ")}></sementes-game>`;

export const schoolPage = (body, script = "sementes.js") =>
  `<!doctype html><html lang="en"><title>School</title><link rel="icon" href="icon.svg">${body}<script src="${script}"></script>`;

/** Opens a school's page that has this body and loads the script. */
export async function openSchoolPage(t, site, body, { headers, before, ...options } = {}) {
  const { address } = await publish({ "school.html": schoolPage(body) }, headers);
  const page = await site.newPage(t, options);
  if (before) await page.addInitScript(before);
  await page.goto(`${address}school.html`);
  return page;
}

/** One real click, and then the rest from inside the page, which is many times quicker. */
export async function assertWholeGame(frame) {
  await pressHouse(frame, (await playableHouses(frame))[0]);
  const pressOrFinish = () => {
    document.querySelector("sementes-game").shadowRoot.querySelector("[data-house]:not([aria-disabled=true])")?.click();
    return window.heard.gameover.length > 0;
  };
  await frame.waitForFunction(pressOrFinish, null, { polling: 1 });
  assert.equal((await heard(frame, "gameover")).length, 1);
  assert.ok((await heard(frame, "move")).some(({ side }) => side === "north"));
}

export const waitForMoves = (frame, count) =>
  frame.waitForFunction((least) => window.heard.move.length >= least, count);

/** The counts that the board gives a screen reader, whichever pits the last sentence named. */
export const shownBoard = async (frame) =>
  (await frame.locator(".board-view table").innerText()).replaceAll(", the one being talked about", "");

/** The six numbers are large enough to press, in one line, and inside the element; the canvas has a pixel per pixel. */
export function waitUntilFitted(frame) {
  return frame.waitForFunction(() => {
    const game = document.querySelector("sementes-game");
    const canvas = game?.shadowRoot?.querySelector("canvas");
    if (!canvas) return false;
    const outer = game.getBoundingClientRect();
    const isInside = ({ left, top, right, bottom }) =>
      left >= outer.left - 1 && top >= outer.top - 1 && right <= outer.right + 1 && bottom <= outer.bottom + 1;
    const numbers = [...game.shadowRoot.querySelectorAll("[data-house]")].map((each) => each.getBoundingClientRect());
    const drawn = canvas.getBoundingClientRect();
    return (
      numbers.every((box) => isInside(box) && Math.min(box.width, box.height) >= 44) &&
      ["top", "left"].some((edge) => numbers.every((box) => box[edge] === numbers[0][edge])) &&
      isInside(drawn) &&
      drawn.width > 0.8 * outer.width &&
      Math.abs(canvas.width - drawn.width * devicePixelRatio) <= 1 &&
      canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 3, 1, 1).data[3] > 0
    );
  });
}

export async function assertFillsPage(frame) {
  await waitUntilFitted(frame);
  const { box, viewport, scrolled } = await frame.evaluate(() => {
    const { x, y, width, height } = document.querySelector("sementes-game").getBoundingClientRect();
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { box: [x, y, width, height], scrolled: [scrollWidth, scrollHeight], viewport: [innerWidth, innerHeight] };
  });
  assert.deepEqual(box, [0, 0, ...viewport]);
  assert.deepEqual(scrolled, viewport);
}
