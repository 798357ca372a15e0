// The game page shows a board first, and fetches the rest afterwards.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { typeOf } from "../../scripts/serve.ts";
import { assertAccessible, goTo, heard, playableHouses, press, pressHouse, useSite } from "../support/browser.js";
import { assertFillsPage, assertWholeGame, SHORT_GAME, waitForMoves } from "../support/host.js";
import { answerWith, unzipped } from "../support/server.js";

const site = useSite();
const FILES = unzipped("dist/sementes-site.zip");
const MOST_FIRST_BYTES = 110_000;
const FAILED_REQUEST = /Failed to load resource/;

/** Serves the site, once `answer(name, body)` has given what to send. Without a body, it cuts the connection. */
function publishThrough(answer) {
  return answerWith(async (request, response) => {
    const name = request.url.slice(1).split("?")[0] || "index.html";
    const body = await answer(name, FILES[name], request.method);
    if (body) response.writeHead(200, { "content-type": typeOf(name) }).end(body);
    else request.socket.destroy();
  });
}

/** The page, its script, and the modules that it names for this language. The test withholds everything else. */
function firstLoad(language) {
  const named = `${Buffer.from(FILES["loading.js"])}`.match(/modules\/[\w-]+\.js/g);
  const isNeeded = (name) => !name.includes("/words-") || name.includes(`/words-${language}-`);
  return ["index.html", "loading.js", ...new Set(named.filter(isNeeded))];
}

const waitForTux = (page) => page.waitForFunction(() => window.heard.move.some(({ side }) => side === "north"));
const isLater = (name) => /^modules\/(thinker|other-screens|words-all)/.test(name);

for (const [locale, { late, loading, more }] of Object.entries({
  en: { late: /on his way/, loading: /Loading/, more: "More" },
  "pt-PT": { late: /vem a caminho/, loading: /A carregar/, more: "Mais" },
  "pt-BR": { late: /está a caminho/, loading: /Carregando/, more: "Mais" },
})) {
  test(`in ${locale}, a pupil sows within the first 110 KB, and what must wait loses no press`, async (t) => {
    const first = firstLoad(locale);
    const bytes = first.reduce((sum, name) => sum + gzipSync(FILES[name]).length, 0);
    assert.ok(bytes <= MOST_FIRST_BYTES, `${bytes} bytes`);
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    const address = await publishThrough(async (name, body) => {
      if (!first.includes(name)) await released;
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

test("two pupils play a whole game, with refusals and the aids, on the first load alone", async (t) => {
  const first = firstLoad("en");
  const address = await publishThrough((name, body) => (first.includes(name) ? body : new Promise(() => {})));
  const page = await site.newPage(t);
  await page.goto(`${address}?${SHORT_GAME}&opponent=human&show=danger&heading=Week+1`);
  // South's house 4 ends in the oasis, so South is to move again.
  await pressHouse(page, 4);
  await playableHouses(page);
  await pressHouse(page, 4);
  await page.getByText("House 4 is empty").first().waitFor();
  await assertWholeGame(page);
  assert.doesNotMatch(await page.locator(".frame").innerText(), /undefined/);
});

test("what fails to arrive is named, and a button tries again", async (t) => {
  let isWithheld = (name) => /^(modules\/game|sementes\.js)/.test(name);
  const address = await publishThrough((name, body) => !isWithheld(name) && body);
  const page = await site.newPage(t, { expectedErrors: FAILED_REQUEST });
  await page.goto(`${address}?speed=instant`);
  await page.getByText("has not arrived").waitFor();

  isWithheld = isLater;
  await Promise.all([page.waitForEvent("load"), press(page, "Try again")]);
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
  await waitForTux(page);
  await page.locator(".note").waitFor({ state: "detached" });
});

test("where one module is lost, the page plays from sementes.js", async (t) => {
  const address = await publishThrough((name, body) => !name.startsWith("modules/words-en") && body);
  const page = await site.newPage(t, { expectedErrors: FAILED_REQUEST });
  await page.goto(`${address}?speed=instant`);
  await assertFillsPage(page);
  await pressHouse(page, 3);
  await waitForTux(page);
});

test("a late module that is gone with its release makes the button load the page afresh, with its game", async (t) => {
  // The next release has other names, and has not reached this page.
  let isReloaded = false;
  let visits = 0;
  const address = await publishThrough((name, body, method) => {
    if (name === "index.html" && method === "GET") isReloaded = ++visits > 1;
    return (isReloaded || !isLater(name)) && body;
  });
  const page = await site.newPage(t, { expectedErrors: FAILED_REQUEST });
  await page.goto(`${address}?speed=instant`);
  await pressHouse(page, 3);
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

test("from a disk, where modules cannot load, the whole game works", async (t) => {
  const page = await site.newPage(t);
  await page.goto(`${pathToFileURL("dist/site/index.html")}?${SHORT_GAME}`);
  await assertWholeGame(page);
  await goTo(page, "Settings");
});
