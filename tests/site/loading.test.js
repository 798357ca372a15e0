// The game page shows a board first, and fetches the rest afterwards.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { listen, typeOf } from "../../scripts/serve.ts";
import { assertAccessible, goTo, heard, press, pressHouse, useSite } from "../support/browser.js";
import {
  assertFillsPage,
  assertWholeGame,
  closeAfterAll,
  SHORT_GAME,
  unzipped,
  waitForMoves,
} from "../support/host.js";

const site = useSite();
const FILES = unzipped("dist/sementes-site.zip");
const MOST_FIRST_BYTES = 160_000;
const FAILED_REQUEST = /Failed to load resource/;

/** Serves the site, once `answer(name, body)` has given what to send. Without a body, it cuts the connection. */
async function publishThrough(answer) {
  const { address, server } = await listen(0, async (request, response) => {
    const name = request.url.slice(1).split("?")[0] || "index.html";
    const body = await answer(name, FILES[name]);
    if (body) response.writeHead(200, { "content-type": typeOf(name) }).end(body);
    else request.socket.destroy();
  });
  closeAfterAll(server);
  return address;
}

const isLater = (name) => /^game-(tux|screens)/.test(name);

for (const [locale, { late, loading, more }] of Object.entries({
  en: { late: /on his way/, loading: /Loading/, more: "More" },
  "pt-PT": { late: /vem a caminho/, loading: /A carregar/, more: "Mais" },
  "pt-BR": { late: /está a caminho/, loading: /Carregando/, more: "Mais" },
})) {
  test(`in ${locale}, a pupil sows within the first 160 KB, and what must wait loses no press`, async (t) => {
    // A browser with a window also asks for these.
    let sent = gzipSync(FILES["icon.svg"]).length + gzipSync(FILES["site.webmanifest"]).length;
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    const address = await publishThrough(async (_, body) => {
      sent += gzipSync(body).length;
      if (sent > MOST_FIRST_BYTES) await released;
      return body;
    });
    const page = await site.newPage(t, { locale });
    await page.goto(`${address}?speed=instant`);
    await assertFillsPage(page);
    await pressHouse(page, 3);
    await page.getByText(late).waitFor();
    assert.equal((await heard(page, "move")).length, 1);

    await press(page, "Menu");
    await page.locator(".waiting", { hasText: loading }).waitFor();
    release();
    await page.getByRole("button", { name: more, exact: true }).waitFor();
    await page.goBack();
    await waitForMoves(page, 2);
    assert.equal(await page.locator(".note").count(), 0);
  });
}

test("what fails to arrive is named, and tried again by a button and by itself", async (t) => {
  let isWithheld = (name) => name === "game.js";
  const address = await publishThrough((name, body) => !isWithheld(name) && body);
  const page = await site.newPage(t, { expectedErrors: FAILED_REQUEST });
  await page.goto(`${address}?speed=instant`);
  await page.getByText("has not arrived").waitFor();

  isWithheld = isLater;
  await pressHouse(page, 3);
  await page.locator(".note", { hasText: "has not arrived" }).waitFor();
  await assertAccessible(page);
  // With its timers stopped, only the button can make the page try again.
  await page.evaluate(() => {
    const newest = setTimeout(() => {});
    for (let timer = 0; timer < newest; timer++) clearTimeout(timer);
  });
  isWithheld = () => false;
  await press(page, "Try again");
  await waitForMoves(page, 2);
  await page.locator(".note").waitFor({ state: "detached" });
});

test("while the rules are missing, the page says so and shows no board, but paints the one it will need", async (t) => {
  let isWithheld = true;
  const address = await publishThrough((name, body) => !(isWithheld && name === "game-core.js") && body);
  const page = await site.newPage(t, { expectedErrors: FAILED_REQUEST });
  await page.addInitScript(() => {
    window.painted = new Set();
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...options) {
      if (!this.isConnected && this.width > innerWidth / 2) window.painted.add(this);
      return getContext.apply(this, options);
    };
  });
  await page.goto(`${address}?speed=instant`);
  await page.getByText("has not arrived").waitFor();
  await page.waitForFunction(() => window.painted.size === 1);
  await assertAccessible(page);
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Try again");

  isWithheld = false;
  await page.keyboard.press("Enter");
  await page.locator("canvas[width]").waitFor();
  assert.equal(await page.evaluate(() => window.painted.size), 1);
  await assertFillsPage(page);
  await pressHouse(page, 3);
  await waitForMoves(page, 2);
});

test("a script of another release does not run, and the button loads the page afresh, with its game", async (t) => {
  const renamed = (body) => `${Buffer.from(body)}`.replace(/sementes_[\da-f]{12}/g, "sementes_next");
  let isNext = isLater;
  const address = await publishThrough((name, body) => (isNext(name) ? renamed(body) : body));
  const page = await site.newPage(t);
  await page.goto(`${address}?speed=instant`);
  await pressHouse(page, 3);
  await page.getByText("has not arrived").waitFor();
  assert.equal((await heard(page, "move")).length, 1);

  isNext = () => true;
  await Promise.all([page.waitForEvent("load"), press(page, "Try again")]);
  await waitForMoves(page, 1);
  assert.equal((await heard(page, "move"))[0].side, "north");
});

test("the language that a pupil chose is on the first screen of their next visit", async (t) => {
  let isWithheld = () => false;
  const address = await publishThrough((name, body) => (isWithheld(name) ? new Promise(() => {}) : body));
  const page = await site.newPage(t);
  await page.goto(address);
  await goTo(page, "Settings");
  await page.getByLabel("Português (Brasil)").click();
  isWithheld = isLater;
  await page.goto(`${address}?level=2`);
  await page.getByText("Tux · Nível 2").waitFor();
});

test("from a disk, Tux and the other screens arrive too", async (t) => {
  const page = await site.newPage(t);
  await page.goto(`${pathToFileURL("dist/site/index.html")}?${SHORT_GAME}`);
  await assertWholeGame(page);
  await goTo(page, "Settings");
});
