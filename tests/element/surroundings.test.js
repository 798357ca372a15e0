// Places where a school may put the game, and what they take away from it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { heard, house, MOVING, pressHouse, useSite } from "../support/browser.js";
import {
  assertFillsPage,
  assertWholeGame,
  element,
  openSchoolPage,
  SHORT_GAME,
  STRICT_CSP,
  schoolPage,
  waitForMoves,
  waitUntilFitted,
} from "../support/host.js";
import { publish } from "../support/server.js";

const site = useSite();
const BLOCKED_WORKER = /worker.*Content Security Policy/is;
const NOT_KEPT = "nothing will be kept";

test("the single file plays from a disk, asking for nothing else", async (t) => {
  const page = await site.newPage(t, { offline: true });
  const requests = [];
  page.on("request", (request) => request.url().startsWith("blob:") || requests.push(request.url()));
  const address = `${pathToFileURL("dist/sementes.html")}?${SHORT_GAME}`;
  await page.goto(address);
  await assertFillsPage(page);
  await assertWholeGame(page);
  assert.deepEqual(requests, [address]);

  await page.goto(`${pathToFileURL("dist/site/index.html")}?${SHORT_GAME}&level=2`);
  await assertWholeGame(page);
});

test("a sandboxed frame plays, and says once that nothing will be kept", async (t) => {
  const frameTag = `<iframe sandbox="allow-scripts" width="700" height="500" src="./?${SHORT_GAME}"></iframe>`;
  const page = await openSchoolPage(t, site, frameTag);
  const [, frame] = page.frames();
  await assertWholeGame(frame);
  assert.equal(await frame.locator(".note", { hasText: NOT_KEPT }).count(), 1);
});

test("full storage plays, and says once that nothing will be kept", async (t) => {
  const fill = () => {
    for (const storage of [localStorage, sessionStorage]) {
      for (let size = 1 << 22; size >= 1; size >>= 1) {
        try {
          storage.setItem(size, "x".repeat(size));
        } catch {}
      }
    }
  };
  const page = await openSchoolPage(t, site, element(SHORT_GAME), { before: fill });
  await pressHouse(page, 1);
  await page.locator(".note", { hasText: NOT_KEPT }).waitFor();
  await page.getByRole("button", { name: "Close" }).click();
  await assertWholeGame(page);
  assert.equal(await page.locator(".note").count(), 0);
});

test("the script plays from another origin on a Latin-1 page, asks no other host and sets no cookie", async (t) => {
  const script = `${(await publish({}, { "content-type": "text/javascript" })).address}sementes.js`;
  const files = { "school.html": schoolPage(element(`${SHORT_GAME}&lang=pt-BR`), script) };
  const school = await publish(files, { "content-type": "text/html; charset=iso-8859-1" });
  const page = await site.newPage(t);
  const requests = [];
  page.context().on("request", (request) => /^blob:|icon\.svg$/.test(request.url()) || requests.push(request.url()));
  await page.goto(`${school.address}school.html`);
  assert.equal(await page.evaluate(() => document.characterSet), "windows-1252");
  await page.getByText("Você").first().waitFor();
  await assertWholeGame(page);
  assert.deepEqual(requests, [`${school.address}school.html`, script]);
  assert.deepEqual(await page.context().cookies(), []);
});

test("under a strict CSP the element and the site play, styled, with no worker", async (t) => {
  const headers = { "content-security-policy": STRICT_CSP };
  const page = await openSchoolPage(t, site, element(SHORT_GAME), { headers, expectedErrors: BLOCKED_WORKER });
  await waitUntilFitted(page);
  await assertWholeGame(page);
  assert.deepEqual(page.workers(), []);

  await page.goto(new URL(`./?${SHORT_GAME}`, page.url()).href);
  await assertFillsPage(page);
  await assertWholeGame(page);
});

test("Tux goes on when his worker dies mid-thought", async (t) => {
  const killAtFirstSign = () => {
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        this.addEventListener("message", (event) => {
          event.stopImmediatePropagation();
          this.terminate();
          window.isKilled = true;
        });
      }
    };
  };
  const page = await openSchoolPage(t, site, element(`${SHORT_GAME}&level=6`), { before: killAtFirstSign });
  await assertWholeGame(page);
  assert.ok(await page.evaluate(() => window.isKilled));
});

for (const [cause, options] of Object.entries({
  blocked: { headers: { "content-security-policy": "default-src 'self'" } },
  absent: { before: () => delete window.WebAssembly },
})) {
  test(`with WebAssembly ${cause}, a message gives the cure`, async (t) => {
    const page = await openSchoolPage(t, site, element("lang=pt-PT"), options);
    await page.getByText(/precisa de WebAssembly.*wasm-unsafe-eval/).waitFor();
    await page.goto(new URL("./", page.url()).href);
    await page.getByText(/needs WebAssembly.*up-to-date browser/).waitFor();
  });
}

test("with JavaScript off, each page gives the cure in three languages", async (t) => {
  const page = await site.newPage(t, { javaScriptEnabled: false });
  for (const name of ["", "sementes.html"]) {
    await page.goto(site.address + name);
    const text = await page.locator("body").innerText();
    for (const cure of [/Turn it on/, /Ativa-o/, /Ative-o/]) assert.match(text, cure);
  }
});

test("the game fits and stays sharp when hidden at first, in a 320 px box, and resized mid-move", async (t) => {
  const body = `<div id="box" style="width: 320px" hidden>${element("opponent=human&speed=slow")}</div>`;
  const page = await openSchoolPage(t, site, body, { ...MOVING, deviceScaleFactor: 1.5 });
  await house(page, 1).waitFor({ state: "attached" });
  await page.evaluate(() => box.removeAttribute("hidden"));
  await waitUntilFitted(page);

  await pressHouse(page, 6);
  await page.evaluate(() => Object.assign(box.style, { width: "900px" }));
  await waitUntilFitted(page);
  await page.locator('[data-house="1"]:not([aria-disabled=true])').click();
  await waitForMoves(page, 2);
  assert.equal((await heard(page, "move"))[1].position, "4-4-4-4-4-0-0-6-6-6-5-5-0-0-S");
});

test("the site fills a 4K whiteboard, sharply", async (t) => {
  const page = await site.open(t, {}, { viewport: { width: 3840, height: 2160 } });
  await assertFillsPage(page);
  assert.ok((await house(page, 1).boundingBox()).width > 200);
});

test("20 games share one search memory, taken only when Tux first thinks", async (t) => {
  // With no worker, the search is where its memory can be seen.
  const watchMemory = () => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
      const made = await instantiate(...given);
      window.memories = [...(window.memories ?? []), made.instance.exports.memory];
      return made;
    };
    window.Worker = undefined;
  };
  const games = element("rules=mancala&position=1-1-1-0-0-0-1-1-0-0-0-0-5-5-S&level=10&speed=instant").repeat(20);
  const body = `<style>sementes-game { width: 320px; height: 400px }</style>${games}`;
  const page = await openSchoolPage(t, site, body, { before: watchMemory });
  const megabytes = () =>
    page.evaluate(() => memories.reduce((sum, { buffer }) => sum + buffer.byteLength / 2 ** 20, 0));
  await house(page, 1).nth(19).waitFor();
  const atFirst = await megabytes();

  await house(page, 1).first().click();
  await waitForMoves(page, 2);
  // The endgame table is begun just after his first move, and brings the memory to 30 MB.
  await page.waitForFunction(() => memories[1]?.buffer.byteLength > 28e6);
  const withOne = await megabytes();
  await house(page, 2).evaluateAll(([, ...others]) => {
    for (const button of others) button.click();
  });
  await waitForMoves(page, 40);
  const withAll = await megabytes();
  assert.ok(atFirst < 4 && withOne > atFirst && withAll < withOne + 1, `${atFirst}, ${withOne} and ${withAll} MB`);
});
