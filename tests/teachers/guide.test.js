import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { before, test } from "node:test";
import { Game, init } from "sementes";
import { init as initEngine } from "../../www/src/engine/index.ts";
import { readSettings } from "../../www/src/settings/read.ts";
import { IDEAS, ORIGINS } from "../../www/src/teachers/guide/outline.ts";
import { SOURCES } from "../../www/src/teachers/guide/sources.ts";
import { orderQuery, readOrder } from "../../www/src/teachers/paper/order.ts";
import { useSite } from "../support/browser.js";
import { assertFitForEveryone, check, linkSettings, openAtSchool, SCHOOL, select } from "./support.js";

const site = useSite();
before(() => init());

const gameOf = ({ rules, pits }) => new Game({ rules, position: [...pits, "S"].join("-") });
const pitsOf = (game) => game.position().split("-").slice(0, -1).map(Number);
const lastDrop = (steps) => steps.findLast(({ kind }) => kind === "drop").pit;
const NORTH_HOUSE_3 = 8;

function lines(game, moves) {
  if (moves === 1) return game.legalMoves().length;
  return game.legalMoves().reduce((total, house) => {
    game.play(house);
    const count = lines(game, moves - 1);
    game.undo();
    return total + count;
  }, 0);
}

test("the guide's answers are what the engine plays", () => {
  const { counting, bonds, remainders, halves, marching, tree } = IDEAS;
  for (const idea of [counting, remainders]) {
    const steps = gameOf(idea).play(idea.house);
    assert.equal(lastDrop(steps), NORTH_HOUSE_3);
    assert.deepEqual(
      steps.filter(({ kind }) => kind === "harvest"),
      [{ kind: "harvest", pit: NORTH_HOUSE_3, seeds: 2, store: 12 }],
    );
  }
  assert.deepEqual([counting.pits[3], remainders.pits[5]], [5, 14]);
  assert.equal(lastDrop(gameOf({ ...remainders, pits: remainders.pits.with(5, 22).with(12, 1) }).play(6)), 4);

  const playsAgain = (...houses) => {
    const game = gameOf(bonds);
    return houses.every((house) => lastDrop(game.play(house)) === 12);
  };
  assert.deepEqual(
    gameOf(bonds)
      .legalMoves()
      .filter((house) => playsAgain(house)),
    [3, 5],
  );
  assert.deepEqual([playsAgain(5, 3), playsAgain(3, 5)], [true, false]);

  assert.deepEqual(pitsOf(gameOf(halves)).slice(12), [19, 17]);
  for (const group of [
    [3, 2, 1],
    [4, 3, 2, 1],
    [5, 4, 3, 2, 1],
  ]) {
    const pits = Object.assign([...marching.pits], group);
    pits[13] -= pits.reduce((total, seeds) => total + seeds) - 48;
    const game = gameOf({ ...marching, pits });
    game.play(marching.house);
    assert.deepEqual(pitsOf(game).slice(0, group.length + 1), [0, ...group]);
  }
  assert.deepEqual(
    [1, 2, 3, 6].map((moves) => lines(gameOf(tree), moves)),
    [6, 36, 190, 27_332],
  );
});

test("every source is cited", () => {
  const cited = [...Object.values(IDEAS).flatMap(({ sources = [] }) => sources), ...Object.values(ORIGINS).flat()];
  assert.deepEqual(new Set(cited), new Set(Object.keys(SOURCES)));
});

test("the guide's page", async (t) => {
  const page = await openAtSchool(site, t, "guide.html");

  const linked = new Set();

  await t.test("links only to activities and print-outs that exist", async () => {
    await initEngine();
    for (const [game, rules] of [
      ["Oware", "oware"],
      ["Classroom Mancala", "mancala"],
    ]) {
      await check(page, game);
      const links = await page.locator("main a[href]").evaluateAll((all) => all.map((it) => it.href));
      const own = links.filter((link) => link.startsWith(SCHOOL)).map((link) => new URL(link));
      const to = (name) => own.filter(({ pathname }) => pathname.endsWith(`/${name}.html`));
      const queries = (name) => to(name).map(({ searchParams }) => Object.fromEntries(searchParams));
      assert.deepEqual([to("index").length, to("teachers").length, to("tournament").length], [6, 7, 1]);
      assert.ok(to("class").length > 0);
      for (const { pathname } of own) linked.add(basename(pathname));
      for (const { hash } of to("guide")) assert.equal(await page.locator(hash).count(), 1, hash);
      for (const query of [...queries("index"), ...queries("teachers")]) assert.deepEqual(readSettings(query).bad, []);
      for (const query of queries("paper")) {
        const { sheet, puzzles } = orderQuery(readOrder(query));
        assert.deepEqual([query.rules, query.sheet, query.puzzles], [rules, sheet, query.puzzles && puzzles]);
      }
    }
  });

  await t.test("links only to pages that the site has", () => {
    assert.deepEqual(
      [...linked].filter((name) => !existsSync(`dist/site/${name}`)),
      [],
    );
  });

  await t.test("hands a session to the activity's page unchanged", async () => {
    const session = page.locator(".session").nth(2);
    const pupils = new URL(await session.getByRole("link", { name: "Pupils’ link" }).getAttribute("href"));
    await session.getByRole("button", { name: "Project the QR code" }).click();
    assert.equal(await page.getByRole("dialog").locator("p").textContent(), pupils.href);
    await page.keyboard.press("Escape");
    await session.getByRole("button", { name: "Project the question" }).click();
    const board = page.getByRole("dialog", { name: /Which captures more/ }).getByRole("img");
    assert.ok((await board.boundingBox()).width > 0.7 * page.viewportSize().width);
    await page.keyboard.press("Escape");
    await session.getByRole("link", { name: "Copy or change" }).click();
    assert.deepEqual(await linkSettings(page), Object.fromEntries(pupils.searchParams));
    await page.goBack();
    await page.getByRole("heading", { name: "Session 2: Play again" }).waitFor();
  });

  await t.test("hides the answers again after printing", async () => {
    await page.pdf();
    assert.equal(await page.locator("details[open]").count(), 0);
  });

  await t.test("is in Portuguese too, and says who wrote it", async () => {
    await select(page, "Language of this page", "Português (Portugal)");
    await page.getByRole("heading", { name: "Seis aulas" }).waitFor();
    assert.match(await page.getByRole("contentinfo").textContent(), /escritas por um modelo de IA/);
  });

  await t.test("is accessible, in light and dark and on a phone", () => assertFitForEveryone(page));
});
