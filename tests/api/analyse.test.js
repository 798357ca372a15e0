// `tux.analyse`, through the built package.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, init, Opponent } from "sementes";

await init();
const tux = new Opponent();

test("in classroom Mancala every house has its exact margin, and a line that ends with it", async () => {
  const solved = readFileSync("tests/fixtures/solved.jsonl", "utf8").trim().split("\n").map(JSON.parse);
  for (const { position, margins } of solved.filter(({ rules }) => rules === "mancala").slice(9, 15)) {
    const houses = await tux.analyse(new Game({ rules: "mancala", position }), { millis: 600_000 });
    const exact = margins.filter((margin) => margin !== null).sort((one, other) => other - one);
    assert.deepEqual(
      houses.map(({ margin }) => margin),
      exact,
    );
    for (const { house, margin, proved, line } of houses) {
      const game = new Game({ rules: "mancala", position });
      for (const each of line) game.play(each);
      const { south, north } = game.outcome();
      const lead = position.endsWith("S") ? south - north : north - south;
      assert.deepEqual([margin, proved, line[0], lead], [margins[house - 1], true, house, margin]);
    }
  }
});

test("in Oware it estimates each house, and leaves the game as it was", async () => {
  const game = new Game();
  const houses = await tux.analyse(game, { millis: 20 });
  assert.deepEqual(houses.map(({ house }) => house).sort(), [1, 2, 3, 4, 5, 6]);
  assert.deepEqual(Object.keys(houses[0]), ["house", "margin", "proved", "line"]);
  assert.ok(houses.every(({ proved, margin }) => !proved && Math.abs(margin) < 10));
  assert.equal(game.position(), new Game().position());
});

test("bad arguments and a finished game are refused with their codes", async () => {
  await assert.rejects(tux.analyse({}, { millis: 1 }), { code: "bad-game" });
  await assert.rejects(tux.analyse(new Game(), { millis: 0 }), { code: "bad-millis" });
  await assert.rejects(tux.analyse(new Game(), { level: 3 }), { code: "bad-options" });
  const over = new Game({ position: "4-2-2-2-1-0-0-0-0-0-0-0-15-22-S" });
  await assert.rejects(tux.analyse(over, { millis: 1 }), { code: "game-over" });
});
