// `dist/site` on a static host.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { markOf } from "../../scripts/marks.ts";
import { completed } from "../../scripts/markup.ts";
import { assertAccessible, goTo, PHONE, press, pressHouse, useSite } from "../support/browser.js";
import { assertFillsPage, assertWholeGame, openSchoolPage, SHORT_GAME, shownBoard } from "../support/host.js";
import { inFolder, publish, unzipped } from "../support/server.js";

const site = useSite();
const FOLDER = "escola/5.º ano";
const publishInFolder = async (headers) => {
  const host = await publish({}, headers);
  host.files = inFolder(FOLDER, unzipped("dist/sementes-site.zip"));
  return Object.assign(host, { address: new URL(`${FOLDER}/`, host.address).href });
};

const waitUntilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Looks for a new release, and gives the state that its worker ends in. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return worker.state;
  });

test("the page follows the game's language, and its menu leads to the teachers' page", async (t) => {
  const page = await site.open(t, {}, PHONE);
  await assertFillsPage(page);
  const described = () => page.evaluate(() => [document.documentElement.lang, document.title]);
  assert.deepEqual(await described(), ["en", "Sementes: Oware and Mancala"]);

  await goTo(page, "Settings");
  await page.getByLabel("Português (Brasil)").click();
  await press(page, "Menu");
  assert.deepEqual(await described(), ["pt-BR", "Sementes: Awelé e Mancala"]);
  assert.equal(
    await page.getByRole("link", { name: "Para professores" }).getAttribute("href"),
    `${site.address}teachers.html?lang=pt-BR`,
  );
  await assertAccessible(page);

  await page.getByRole("link", { name: "Privacidade e acessibilidade" }).click();
  await page.locator("article:target", { hasText: "O que fica no aparelho" }).waitFor();
  await assertAccessible(page);
});

test("full screen is offered only where it is allowed", async (t) => {
  const frameTag = (allow) => `<iframe allow="${allow}" width="500" height="500" src="${site.address}"></iframe>`;
  const page = await openSchoolPage(t, site, frameTag("") + frameTag("fullscreen"));
  const [forbidden, allowed] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  for (const level of ["Menu", "More"]) await press(forbidden, level);
  await forbidden.getByRole("button", { name: "My games" }).waitFor();
  assert.equal(await forbidden.getByRole("button", { name: "Full screen" }).count(), 0);

  await goTo(allowed, "Full screen");
  await page.waitForFunction(() => document.fullscreenElement);
  await goTo(allowed, "Leave full screen");
  await page.waitForFunction(() => !document.fullscreenElement);
});

test("from a host that calls everything HTML, the game fills the page and plays, and pages are styled", async (t) => {
  const { address } = await publishInFolder({ "content-type": "text/html" });
  const page = await site.newPage(t, { serviceWorkers: "allow", expectedErrors: /MIME type/ });
  await page.goto(`${address}?${SHORT_GAME}`);
  await assertFillsPage(page);
  await assertWholeGame(page);

  await page.goto(`${address}guide.html`);
  await page.waitForFunction(() => getComputedStyle(document.body).backgroundColor === "rgb(250, 244, 232)");
});

test("from a folder on a disk, the teachers' page makes a single file that holds the build's script", async (t) => {
  const page = await site.newPage(t);
  await page.goto(`${pathToFileURL("dist/site/teachers.html")}?step=send`);
  const downloading = page.waitForEvent("download");
  await press(page, "Download the single file");
  const made = readFileSync(await (await downloading).path(), "utf8");
  assert.ok(made.includes(`<script>${readFileSync("dist/sementes.js", "utf8")}</script>`));
});

test("if the host also forbids running its scripts, the page leads to the single file", async (t) => {
  const { address } = await publishInFolder({ "content-type": "text/html", "x-content-type-options": "nosniff" });
  const page = await site.newPage(t, { expectedErrors: /MIME type/ });
  await page.goto(address);
  await page.getByRole("link", { name: "Not starting?" }).click();
  await assertFillsPage(page);
});

test("the manifest names icons that exist, of the sizes that it says", () => {
  const { icons, start_url, display } = JSON.parse(readFileSync("dist/site/site.webmanifest"));
  assert.deepEqual([start_url, display], ["./", "standalone"]);
  assert.match(readFileSync("dist/site/index.html", "utf8"), /<link rel="manifest" href="site.webmanifest/);
  const sizeOf = (png) => `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
  assert.deepEqual(
    icons.map(({ src }) => sizeOf(readFileSync(`dist/site/${src}`))),
    icons.map(({ sizes }) => sizes),
  );
});

test("one visit makes every page work offline, again after the copy is cleared, with no other host or cookie", async (t) => {
  const host = await publishInFolder();
  // This host also reformats what it serves.
  for (const [name, body] of Object.entries(host.files).filter(([name]) => /\.(js|css)$/.test(name))) {
    host.files[name] = `/* Escola */\n${Buffer.from(body)}`.replaceAll("\n", "\r\n");
  }
  const page = await site.newPage(t, { serviceWorkers: "allow" });
  const strangers = [];
  page.context().on("request", (request) => {
    if (!request.url().startsWith(host.address) && !request.url().startsWith("blob:")) strangers.push(request.url());
  });
  await page.goto(host.address);
  await waitUntilKept(page);
  const kept = async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).map(({ url }) => url).sort() : [];
  };
  const whole = await page.evaluate(kept);
  assert.deepEqual(
    whole.filter((url) => /\.(zip|png|txt)/.test(url)),
    [],
  );

  // The host's own code may clear every cache of the origin.
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await page.waitForFunction((count) => {
    caches.keys().then(async ([name]) => {
      if (name) window.keptCount = (await (await caches.open(name)).keys()).length;
    });
    return window.keptCount === count;
  }, whole.length);
  assert.deepEqual(await page.evaluate(kept), whole);

  host.isDown = true;
  await page.goto(`${host.address}?${SHORT_GAME}`);
  await assertWholeGame(page);
  const pages = Object.keys(unzipped("dist/sementes-site.zip")).filter((name) => /(?<!sementes)\.html$/.test(name));
  for (const name of pages) assert.ok((await page.goto(host.address + name)).fromServiceWorker());
  assert.deepEqual([strangers, await page.context().cookies()], [[], []]);
});

test("an update is taken whole or not at all, keeps the game, and ends when the site is taken down", async (t) => {
  const host = await publishInFolder();
  const page = await site.newPage(t, { serviceWorkers: "allow" });
  await page.goto(`${host.address}?opponent=human&speed=instant`);
  await waitUntilKept(page);
  await pressHouse(page, 2);
  const board = await shownBoard(page);
  const script = await page.evaluate(() => document.scripts[0].src);
  const isNewRelease = () => page.evaluate((old) => document.scripts[0].src !== old, script);

  // In the next release, only sementes.js has changed.
  const changed = `${FOLDER}/sementes.js`;
  const [version, mark] = [new URL(script).searchParams.get("v"), markOf(`${Buffer.from(host.files[changed])}`)];
  const renewed = (body) => `${Buffer.from(body)}`.replaceAll(version, "next").replaceAll(mark, "sementes-0123456789");
  const next = Object.fromEntries(Object.entries(host.files).map(([name, body]) => [name, renewed(body)]));
  host.files = { ...next, [changed]: host.files[changed] };
  assert.equal(await update(page), "redundant");

  host.files = next;
  assert.equal(await update(page), "activated");
  assert.equal(await isNewRelease(), false);
  host.isDown = true;
  await page.reload();
  assert.deepEqual([await shownBoard(page), await isNewRelease()], [board, true]);

  Object.assign(host, { isDown: false, files: { [`${FOLDER}/index.html`]: "Sports day" } });
  await page.reload();
  await page.waitForFunction(() => {
    navigator.serviceWorker.getRegistration().then((found) => Object.assign(window, { isGone: !found }));
    return window.isGone;
  });
  await page.goto("about:blank");
  await page.goto(host.address);
  assert.equal(await page.locator("body").innerText(), "Sports day");
});

test("a teachers' page whose script fails says so, and one that starts does not", async (t) => {
  const host = await publish();
  const page = await site.newPage(t, { expectedErrors: /404|Reflect/ });
  const whole = host.files;
  for (const [name, script] of [
    ["teachers", "sementes.js"],
    ["class", "class.js"],
    ["tournament", "tournament.js"],
  ]) {
    host.files = { ...whole, [script]: undefined };
    await page.goto(`${host.address}${name}.html`);
    await page.getByText("Esta página não arrancou").waitFor();
  }
  await page.goto(`${host.address}paper.html`);
  await page.getByRole("link", { name: "Privacy and accessibility" }).waitFor();
  assert.equal(await page.getByText("This page has not started").count(), 0);
});

test("each page has a preview of its own, whose picture's address is whole where the build knows it", (t) => {
  const graph = (markup, name) => markup.match(`property="og:${name}" content="(.+?)"`)[1];
  const names = readdirSync("www").filter((name) => name.endsWith(".html"));
  const pages = names.map((name) => readFileSync(`dist/site/${name}`, "utf8"));
  for (const name of ["title", "description"]) {
    assert.equal(new Set(pages.map((markup) => graph(markup, name))).size, pages.length);
  }
  const picture = readFileSync("dist/site/preview.png");
  assert.equal(String(picture.readUInt32BE(16)), graph(pages[0], "image:width"));

  t.after(() => delete process.env.SITE_ADDRESS);
  const pictureAt = (address) => {
    process.env.SITE_ADDRESS = address;
    return graph(completed("index.html", "<title>Sementes</title>"), "image");
  };
  assert.equal(pictureAt(""), "preview.png");
  assert.equal(pictureAt("https://escola.example/jogo"), "https://escola.example/jogo/preview.png");
});

test("the site's zip has a LEIA-ME that names only its files, and the licences of what it carries", () => {
  const files = unzipped("dist/sementes-site.zip");
  const [readMe, licence] = ["LEIA-ME.txt", "LICENSE.txt"].map((name) => Buffer.from(files[name]).toString());
  for (const name of readMe.match(/[\w-]+\.(html|zip|txt)/g)) assert.ok(name in files, name);
  assert.ok(licence.startsWith(readFileSync("LICENSE", "utf8")));
  for (const notice of [/^lit\n\nBSD 3-Clause/m, /^fflate\n\nMIT/m, /wasm-bindgen/]) assert.match(licence, notice);
});
