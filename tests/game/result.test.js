// The ending: what a win earns, what Tux proposes next, and how it looks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { nextStep } from "../../www/src/features/ending/next-step.ts";
import { Pupil } from "../../www/src/storage/pupil.ts";
import { assertAccessible, goTo, PHONE, press, pressHouse, SIDEWAYS, says, useSite } from "../support/browser.js";
import { configure } from "../support/coach.js";
import { tab } from "../support/device.js";
import { memoryArea } from "../support/memory-area.js";

await init();

const site = useSite();

/** A game of Mancala that South wins, with the last move its own. */
const WIN = "DEeCdeAcEFaCfFAcEdAeCfE";

/** A tab in which the test makes Tux's moves too. */
function againstTux(texts = {}, area = memoryArea()) {
  const opened = tab(area, { texts: { rules: "mancala", opponent: "tux", level: "3", ...texts } });
  opened.arrive({});
  const sow = (letters) => {
    for (const letter of letters) {
      opened.match.phase = "choosing";
      opened.match.press("abcdef".indexOf(letter.toLowerCase()) + 1);
    }
    opened.match.pause();
    return opened;
  };
  return Object.assign(opened, { sow, wins: () => opened.pupil.progress.wins("mancala").length });
}

test("a fair win leads to the next level, if there is one and the teacher allows it", () => {
  assert.deepEqual(nextStep(againstTux().sow(WIN)), { remark: "beaten", level: 4 });
  assert.deepEqual(nextStep(againstTux({ lock: "level" }).sow(WIN)), { remark: "beaten", level: 3 });
  assert.deepEqual(nextStep(againstTux({ level: "10" }).sow(WIN)), { remark: "champion", level: 10 });
});

test("a win that beats no level says why and offers it again, unless it was beaten before", () => {
  const game = againstTux().sow(WIN.slice(0, 5));
  game.match.noteAid("hint");
  assert.deepEqual(nextStep(game.sow(WIN.slice(5))), { remark: "hint", level: 3 });
  assert.equal(game.wins(), 1);
  game.pupil.progress.add({ levels: { mancala: 3 } });
  assert.deepEqual(nextStep(game), { remark: "well-played", level: 4 });
});

test("a win is counted once, however often it is undone, played again or reopened", () => {
  const area = memoryArea();
  const game = againstTux({}, area).sow(WIN);
  game.match.undo();
  game.match.redo();
  game.match.undo();
  game.sow(WIN.slice(game.match.state.played));
  const other = againstTux({}, area);
  other.current.continue(other.pupil.games.all()[0]);
  other.match.undo();
  other.match.redo();
  assert.equal(game.wins(), 1);
  game.current.start();
  assert.equal(game.sow(WIN).wins(), 2);
});

test("a guest's wins go with their work, and clearing progress clears them", () => {
  const game = againstTux().sow(WIN);
  const heir = new Pupil({ id: "ana" }, game.pupil.store);
  game.pupil.giveAllTo(heir);
  assert.deepEqual([game.wins(), heir.progress.wins("mancala").length], [0, 1]);
  heir.progress.clear();
  assert.deepEqual(heir.progress.wins("mancala"), []);
});

test("a win grows the plant there and then, and one press meets the next Tux", async (t) => {
  const area = memoryArea();
  againstTux({}, area).sow(WIN.slice(0, -1));
  const page = await site.newPage(t, PHONE);
  await page.addInitScript(
    (texts) => localStorage.length || Object.assign(localStorage, texts),
    Object.fromEntries(area.texts),
  );
  await page.goto(`${site.address}?speed=instant`);
  await goTo(page, "My games");
  await page.locator(".item-card .primary").click();
  await page.keyboard.press("5");
  await says(page, "You beat Gardener Tux! Your plant has grown.");
  assert.equal(await page.locator(".plant").getAttribute("data-grown"), "3");
  assert.equal(await page.locator(".plant .sprung").count(), 4, "three leaves and a daisy");
  assert.equal(await page.locator(".result .primary").count(), 1);
  await assertAccessible(page);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.locator(".header", { hasText: "Level 4" }).waitFor();
});

test("each result has its own picture and its heaps, fits a small phone either way up, and has Undo a level down", async (t) => {
  const page = await site.open(t, { lang: "pt-BR" }, { colorScheme: "dark" });
  const pictures = new Set();
  for (const [position, result, counts] of [
    ["0-0-0-0-0-3-1-2-1-4-0-0-24-13-S", "win", [31, 13]],
    ["0-0-0-0-0-1-0-1-0-0-0-0-24-22-S", "draw", [24, 24]],
    ["0-0-0-0-0-1-0-2-0-0-0-0-22-23-S", "loss", [22, 26]],
  ]) {
    await configure(page, { position });
    await pressHouse(page, 6);
    await page.locator(`.result[data-result="${result}"]`).waitFor();
    pictures.add(await page.locator(".result-emblem").innerHTML());
    assert.deepEqual(
      await page.locator(".heap").evaluateAll((all) => all.map((heap) => heap.querySelectorAll("ellipse").length)),
      counts,
    );
    assert.equal(await page.locator(".heap [data-extra]").count(), Math.abs(counts[0] - counts[1]));
    for (const viewport of [SIDEWAYS.viewport, { width: 320, height: 568 }]) {
      await page.setViewportSize(viewport);
      await page.locator(`.frame[data-shape="${viewport.width > 320 ? "short" : "narrow"}"]`).waitFor();
      const [main, undo] = await Promise.all(
        [".result .primary", ".last-board .button"].map((part) => page.locator(part).last().boundingBox()),
      );
      assert.ok(main.y + main.height <= viewport.height && undo.y > viewport.height, `${result} at ${viewport.width}`);
    }
  }
  assert.equal(pictures.size, 3);
  await assertAccessible(page);
  await press(page, "Tabuleiro");
  await press(page, "Desfazer");
  await says(page, "Jogada desfeita");
});
