import assert from "node:assert/strict";
import { test } from "node:test";
import * as sementes from "sementes";
import { bundleScript } from "../../scripts/bundle.ts";
import { useSite } from "../support/browser.js";

const site = useSite();

async function playAndErr({ init, Game, Opponent } = window.sementes) {
  await init();
  const game = new Game({ rules: "mancala" });
  const tux = new Opponent({ seed: 7 });
  const steps = [];
  while (!game.outcome()) steps.push(game.play(await tux.choose(game, { level: 5 })));
  const refusal = await tux.choose(game, { level: 5 }).catch((error) => [error instanceof Error, error.code]);
  return { steps, outcome: game.outcome(), refusal };
}

test("the API gives the same game and errors in a browser's worker as in Node", async (t) => {
  const page = await site.newPage(t);
  await page.addScriptTag({ content: await bundleScript("sementes", { globalName: "sementes" }) });
  const inBrowser = await page.evaluate(playAndErr);
  assert.equal(page.workers().length, 1);
  assert.deepEqual(inBrowser.refusal, [true, "game-over"]);
  assert.deepEqual(inBrowser, await playAndErr(sementes));
});
