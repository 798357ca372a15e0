import assert from "node:assert/strict";
import { before, test } from "node:test";
import { Game, init } from "sementes";
import { IDEAS, lessonPlan, ORIGINS } from "../../www/src/teachers/guide/outline.ts";
import { SOURCES } from "../../www/src/teachers/guide/sources.ts";
import { says, useSite } from "../support/browser.js";
import { assertFitForEveryone, check, openAtSchool, select } from "./support.js";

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

test("the plan fills 50 minutes, and every source is cited", () => {
  const stages = lessonPlan("oware");
  assert.deepEqual([...stages.map(({ from }) => from), 50], [0, ...stages.map(({ to }) => to)]);
  const cited = [...Object.values(IDEAS).flatMap(({ sources = [] }) => sources), ...Object.values(ORIGINS).flat()];
  assert.deepEqual(new Set(cited), new Set(Object.keys(SOURCES)));
});

test("the guide's page", async (t) => {
  const page = await openAtSchool(site, t, "guide.html");

  await t.test("links only to lessons and puzzles that exist", async () => {
    const queries = [];
    for (const game of ["Oware", "Classroom Mancala"]) {
      await check(page, game);
      queries.push(...(await page.locator(".plan a[href^=teachers]").evaluateAll((all) => all.map((it) => it.search))));
    }
    const settings = queries.map((query) => Object.fromEntries(new URLSearchParams(query)));
    assert.equal(settings.filter((it) => it.lesson).length, 9);

    await page.getByRole("link", { name: "Lesson: Capture" }).click();
    await says(page, "you capture my seeds opposite");
    const lessons = await page
      .getByRole("combobox", { name: "Lesson to assign" })
      .locator("option:checked")
      .textContent();
    assert.match(lessons, /Capture/);
    const notes = await page.locator("sementes-game").evaluate(
      async (game, all) => {
        const found = [];
        for (const each of all) {
          for (const name of ["rules", "lesson", "puzzles"]) game.setAttribute(name, each[name] ?? "");
          await new Promise(requestAnimationFrame);
          found.push(game.shadowRoot.querySelector(".notes").textContent.trim());
        }
        return found;
      },
      [...settings, { lesson: "no-such-lesson" }],
    );
    assert.match(notes.pop(), /not valid/);
    assert.equal(notes.join(""), "");
    await page.goBack();
  });

  await t.test("is in Portuguese too, and says who wrote it", async () => {
    await select(page, "Language of this page", "Português (Portugal)");
    await page.getByRole("heading", { name: "Uma aula de 50 minutos" }).waitFor();
    assert.match(await page.getByRole("contentinfo").textContent(), /escritas por um modelo de IA/);
  });

  await t.test("is accessible, in light and dark and on a phone", () => assertFitForEveryone(page));
});
