// What surrounds the moves: undo, new games, settings, languages and fit.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  goTo,
  heard,
  house,
  PHONE,
  press,
  pressHouse,
  SIDEWAYS,
  says,
  useSite,
} from "../support/browser.js";

const site = useSite();
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const board = (page) => page.locator("table").innerText();
const sides = async (page) => (await heard(page, "move")).map(({ side }) => side);

test("undo takes back the pupil's move and Tux's answer, and redo brings both back", async (t) => {
  const page = await site.open(t);
  const start = await board(page);
  await pressHouse(page, 3);
  await says(page, "Tux sowed");
  const answered = await board(page);
  await press(page, "Undo");
  assert.equal(await board(page), start);
  await press(page, "Redo");
  await says(page, "Tux sowed");
  assert.equal(await board(page), answered);
});

for (const [moment, speed, words] of [
  ["while seeds fly", "slow", "You sowed"],
  ["while Tux thinks", "fast", "Tux is thinking"],
]) {
  test(`undo ${moment} lets no stale move in`, async (t) => {
    const page = await site.open(t, { speed, level: 10, rules: "kalah", seeds: 6 });
    const start = await board(page);
    await pressHouse(page, 3);
    await says(page, words);
    await press(page, "Undo");
    await says(page, "Move taken back");
    assert.equal(await board(page), start);
    const before = (await sides(page)).length;
    // He answers in order, so by his next move a stale one would have come.
    await pressHouse(page, 2);
    await says(page, "Tux sowed");
    assert.deepEqual((await sides(page)).slice(before, before + 2), ["south", "north"]);
    const reply = (await heard(page, "move"))[before + 1];
    assert.match(reply.position, /^[67]-[01]-[78]-[78]-/);
  });
}

test("a new game with other rules, begun while Tux thinks, gets none of his old moves", async (t) => {
  const page = await site.open(t, { level: 10, first: "north", seeds: 6, rules: "kalah" });
  await press(page, "New game");
  await choose(page, "Classroom Mancala");
  await choose(page, "Two players");
  await choose(page, "South");
  await assertAccessible(page);
  await press(page, "Start");
  const before = (await sides(page)).length;
  await pressHouse(page, 4);
  assert.deepEqual((await heard(page, "move")).slice(before), [
    { side: "south", house: 4, position: "3-3-3-0-4-4-3-3-3-3-3-3-1-0-S" },
  ]);
});

test("a doubled click plays one move, and on New game loses nothing", async (t) => {
  const page = await site.open(t, { opponent: "human" }, PHONE);
  await house(page, 3).dblclick();
  assert.deepEqual(await sides(page), ["south"]);
  const played = await board(page);
  await page.getByRole("button", { name: "New game" }).dblclick();
  await press(page, "Keep playing");
  assert.equal(await board(page), played);
});

test("arrows and Enter play, and the focus stays on the numbers", async (t) => {
  const page = await site.open(t);
  await house(page, 1).focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await says(page, "Tux sowed");
  assert.equal((await heard(page, "move"))[0].house, 3);
  assert.equal(await page.locator("[data-house]:focus").count(), 1);
});

test("bad settings fall back, each with a note that names it as text", async (t) => {
  const page = await site.open(t, { rules: "<b>chess", level: 11, position: "4-4-4-4-4-4-4-4-4-4-4-4-0-1-S" });
  await page.locator(".note").first().waitFor();
  const notes = await page.locator(".notes").innerText();
  for (const part of ['rules="<b>chess"', 'level="11"', "has 49 seeds"]) assert.ok(notes.includes(part), notes);
  await page.getByText("Tux · Level 1").waitFor();
  await assertAccessible(page);
});

test("a locked setting cannot be changed", async (t) => {
  const page = await site.open(t, { level: 4, lock: "level,rules" });
  await press(page, "New game");
  assert.equal(await page.getByRole("radio", { disabled: true }).count(), 2);
  assert.equal(await page.getByRole("radio", { name: /Kalah|Mancala/, includeHidden: true }).count(), 0);
});

test("the language follows the browser, and can be switched mid-game", async (t) => {
  const page = await site.open(t, { opponent: "human" }, { locale: "pt-BR" });
  await pressHouse(page, 1);
  await says(page, "Norte, é a sua vez.");
  await goTo(page, "Configurações");
  await choose(page, "English");
  await assertAccessible(page);
  await press(page, "Back");
  await says(page, "South sowed house 1. North, your turn.");
});

for (const [name, device] of Object.entries({
  "a small phone": { viewport: { width: 320, height: 480 } },
  "a phone held sideways, in the dark": { ...SIDEWAYS, colorScheme: "dark" },
})) {
  test(`on ${name}, every button is in view and 44 px or more`, async (t) => {
    const page = await site.open(t, { lang: "pt-PT" }, device);
    for (const button of await page.getByRole("button").all()) {
      const { x, y, width, height } = await button.boundingBox();
      const fits = x >= 0 && y >= 0 && x + width <= device.viewport.width && y + height <= device.viewport.height;
      assert.ok(fits && width >= 44 && height >= 44, `${await button.innerText()}: ${[x, y, width, height]}`);
    }
    await assertAccessible(page);
    await press(page, "Menu");
    await assertAccessible(page);
  });
}

test("Play again keeps the rules and the players of a game that was opened", async (t) => {
  const page = await site.open(t);
  await goTo(page, "Save and open");
  await page.locator("#pasted").fill('[Variant "Kalah"][FEN "0-0-0-0-0-1-0-0-0-0-0-2-11-10-S"] F');
  await press(page, "Open");
  await press(page, "Play again");
  await says(page, "South, your turn");
  assert.equal(await page.locator(".header h2").innerText(), "Kalah");
});

test("on the smallest phone held sideways, a question leaves the board its size", async (t) => {
  const settings = { opponent: "human", lang: "pt-PT", position: "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S" };
  const page = await site.open(t, settings, { viewport: { width: 568, height: 320 } });
  const boardBox = () => page.locator(".board-view").boundingBox();
  const before = await boardBox();
  await goTo(page, "Acabar mais cedo");
  await press(page, "Propor o fim do jogo");
  const { y, height } = await page.locator(".message.even").boundingBox();
  assert.deepEqual(await boardBox(), before);
  assert.ok(y + height <= 320, `the message runs from ${y} to ${y + height}`);
});

test("on a tablet, a long message leaves the board its size", async (t) => {
  for (const [width, height] of [
    [1024, 768],
    [768, 1024],
  ]) {
    const page = await site.open(t, { opponent: "human", lang: "pt-PT" }, { viewport: { width, height } });
    // The whole game is played from inside the page, which is many times quicker.
    const heights = await page.locator(".frame").evaluate(async (frame) => {
      const seen = {};
      for (let presses = 0; heard.gameover.length === 0; presses++) {
        await new Promise(requestAnimationFrame);
        const houses = frame.querySelectorAll("[data-house]:not([aria-disabled=true])");
        seen[frame.querySelector(".board-view").offsetHeight] ??= frame.querySelector(".message").textContent;
        houses[(presses * 7 + 3) % houses.length]?.click();
      }
      return seen;
    });
    assert.equal(Object.keys(heights).length, 1, JSON.stringify(heights));
  }
});

test("screens that were left are freed", async (t) => {
  const page = await site.open(t);
  await press(page, "New game");
  await press(page, "Start");
  const devTools = await page.context().newCDPSession(page);
  const nodesAfter = async (visits) => {
    for (let visit = 0; visit < 2 * visits; visit++) {
      // The driver would itself hold on to whatever it pressed.
      await page.evaluate(() => {
        const root = document.querySelector("sementes-game").shadowRoot;
        root.querySelector(".slot:last-child button, .footer .buttons > button:last-of-type").click();
      });
    }
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    await devTools.send("HeapProfiler.collectGarbage");
    return (await devTools.send("Memory.getDOMCounters")).nodes;
  };
  const [before, after] = [await nodesAfter(2), await nodesAfter(20)];
  assert.ok(after < before + 1000, `${before} nodes, then ${after}`);
});
