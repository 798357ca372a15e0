// Whole games in Firefox and WebKit, by real clicks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Game, init } from "sementes";
import { SHORT_GAME, STRICT_CSP } from "../support/host.js";
import { publish } from "../support/server.js";
import { firefox, until, webkit } from "./drivers.js";

await init();

function listenToPage() {
  window.heard = { move: [], gameover: [], error: [] };
  for (const type of ["move", "gameover"]) addEventListener(type, ({ detail }) => heard[type].push(detail));
  addEventListener("error", ({ message }) => heard.error.push(message));
  addEventListener("unhandledrejection", ({ reason }) => heard.error.push(String(reason)));
}

/** Where the pupil may click now, or nowhere once the game is over. Nothing until the board is painted. */
function targets() {
  if (heard.gameover.length > 0) return [];
  const root = document.querySelector("sementes-game").shadowRoot;
  const canvas = root?.querySelector("canvas");
  if (!canvas?.getContext("2d").getImageData(canvas.width / 2, canvas.height / 3, 1, 1).data[3]) return null;
  const isAsking = root.querySelector(".message.even");
  const buttons = root.querySelectorAll(isAsking ? "[data-house]" : "[data-house]:not([aria-disabled=true])");
  const centre = ({ x, y, width, height }) => [Math.round(x + width / 2), Math.round(y + height / 2)];
  return buttons.length > 0 && [...buttons].map((button) => centre(button.getBoundingClientRect()));
}

async function play(browser, address, setup) {
  await browser.open(address);
  await browser.evaluate(listenToPage);
  for (let turn = 0; ; turn++) {
    const points = await until(() => browser.evaluate(targets), "the pupil's turn");
    if (points.length === 0) break;
    await browser.click(...points[(turn * 7 + 3) % points.length]);
  }
  const { move, gameover, error } = await browser.evaluate(() => window.heard);
  const game = new Game(setup);
  for (const { house } of move) game.play(house);
  assert.deepEqual([gameover, error], [[game.outcome()], []]);
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(name, async (t) => {
    const browser = await launch(t);
    t.diagnostic(`${name} ${browser.version}`);
    const short = { rules: "kalah", seeds: 3 };
    const host = await publish();
    const strict = await publish({}, { "content-security-policy": STRICT_CSP });

    await t.test("Oware on the site, animated", () => play(browser, `${host.address}?speed=fast&level=7`));
    await t.test("the site offline", async () => {
      await until(() => browser.evaluate(() => Boolean(navigator.serviceWorker.controller)), "the service worker");
      host.isDown = true;
      await play(browser, `${host.address}?${SHORT_GAME}`, short);
    });
    await t.test("the site under a strict CSP", () => play(browser, `${strict.address}?${SHORT_GAME}`, short));
    await t.test("the single file from a disk, at level 10", () =>
      play(browser, `${pathToFileURL("dist/sementes.html")}?${SHORT_GAME}&level=10`, short),
    );
  });
}
