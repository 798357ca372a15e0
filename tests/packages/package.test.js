import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { packed } from "../../www/src/generated/wasm/tux/bytes.ts";
import { useSite } from "../support/browser.js";
import { assertWholeGame, element, SHORT_GAME, schoolPage } from "../support/host.js";
import { printedIn, testPackage } from "../support/package.js";
import { publish, unzipped } from "../support/server.js";

const site = useSite();
const copiesOfTheEngine = (text) => text.split(packed.base64.slice(0, 200)).length - 1;

// A copy without `prepare` is packed, because that would rebuild `dist` under the other tests.
const bundle = testPackage(async (folder) => {
  const copy = join(folder, "source");
  cpSync("dist", join(copy, "dist"), { recursive: true });
  const { scripts: _, ...manifest } = JSON.parse(readFileSync("package.json"));
  writeFileSync(join(copy, "package.json"), JSON.stringify(manifest));
  return join(copy, (await printedIn(copy, "npm", "pack", "--silent")).trim());
});

test("a bundle of the element and the API plays, and holds the engine once", async (t) => {
  const script = await bundle(
    'import "sementes/element"; import "sementes/board"; import { Game } from "sementes"; window.Game = Game;',
  );
  assert.equal(copiesOfTheEngine(script), 1);
  const { address } = await publish({
    "app.html": schoolPage(`${element(SHORT_GAME)}<sementes-board></sementes-board>`, "app.js"),
    "app.js": script,
  });
  const page = await site.newPage(t);
  await page.goto(`${address}app.html`);
  await assertWholeGame(page);
  await page.locator("sementes-board").getByRole("img").waitFor();
  assert.equal(await page.evaluate(() => new Game().legalMoves().length), 6);
});

test("the site's scripts hold the engine twice: in sementes.js, and in the game page's own parts", () => {
  const scripts = Object.entries(unzipped("dist/sementes-site.zip")).filter(([name]) => name.endsWith(".js"));
  assert.equal(copiesOfTheEngine(Buffer.concat(scripts.map(([, body]) => body)).toString()), 2);
});

test("sementes.js is at most 450 KB gzipped", () => {
  const { length } = gzipSync(readFileSync("dist/sementes.js"));
  assert.ok(length <= 450_000, `${length} bytes`);
});
