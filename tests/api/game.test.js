// The public API, as the built package, in Node.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, describe, test } from "node:test";
import { Game, init, Opponent } from "sementes";

const START = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
const FINISHED = "4-2-2-2-1-0-0-0-0-0-0-0-15-22-S";
const RULES = ["oware", "ouri-pt", "mancala", "kalah"];

test("before init, the error says to call it", () => {
  assert.throws(() => new Game(), { code: "not-initialized", message: /init/ });
});

describe("after init", () => {
  before(() => init());

  test("a move gives its steps, and can be undone and redone", () => {
    const game = new Game();
    assert.deepEqual([game.rules(), game.position(), game.outcome()], ["oware", START, null]);
    assert.deepEqual(game.legalMoves(), [1, 2, 3, 4, 5, 6]);
    const steps = game.play(2);
    assert.deepEqual(steps, [
      { kind: "lift", pit: 1, seeds: 4 },
      ...[2, 3, 4, 5].map((pit) => ({ kind: "drop", pit })),
    ]);
    assert.deepEqual([game.undo(), game.undo(), game.position()], [true, false, START]);
    assert.deepEqual([game.redo(), game.redo()], [steps, null]);
  });

  test("seeds and first set the start, and a position beats both", () => {
    assert.equal(new Game({ rules: "kalah", seeds: 6, first: "north" }).position(), "6-6-6-6-6-6-6-6-6-6-6-6-0-0-N");
    assert.equal(new Game({ rules: "kalah", seeds: 6, first: "north", position: START }).position(), START);
  });

  test("a game can be resigned, or stopped and counted, and that can be undone", () => {
    const position = "0-0-0-1-0-2-0-0-1-3-1-2-20-18-N";
    const game = new Game({ position });
    assert.deepEqual(game.resign("south"), []);
    assert.deepEqual(game.outcome(), { winner: "north", reason: "resigned", south: 20, north: 18 });
    assert.deepEqual(game.tags(), { Termination: "South resigned", Result: "0-1" });
    assert.deepEqual(Game.fromRecord(game.toRecord()).outcome(), game.outcome());
    assert.deepEqual([game.undo(), game.position(), game.outcome()], [true, position, null]);
    assert.equal(game.stopAndCount().length, 6);
    assert.deepEqual(game.outcome(), { winner: "north", reason: "counted", south: 23, north: 25 });
  });

  test("the fixture games end as they should", () => {
    const lines = readFileSync("tests/fixtures/games.jsonl", "utf8").trim().split("\n");
    for (const { rules, start, moves, agreeCycle, final, winner } of lines.map((line) => JSON.parse(line))) {
      const game = new Game({ rules, position: start });
      for (const letter of moves.toLowerCase()) game.play("abcdef".indexOf(letter) + 1);
      assert.equal(game.repeated(), agreeCycle);
      if (agreeCycle) game.endCycle();
      assert.deepEqual([game.position().slice(0, -2), game.outcome().winner, game.legalMoves()], [final, winner, []]);
    }
  });

  test("a bad house throws, and leaves the game as it was", () => {
    const game = new Game();
    for (const bad of [0, 7, 1.5, 257, -255, Number.NaN, "x", "1", null, undefined, true, 1n, [1], {}, Symbol("1")]) {
      assert.throws(() => game.play(bad), { name: "Error", code: "bad-house", message: /1 to 6, not ./ });
    }
    assert.equal(game.position(), START);
  });

  test("every other bad argument has its code", () => {
    for (const [code, message, call] of [
      ["unknown-rules", /chess/, () => new Game({ rules: "chess" })],
      ["bad-rules", /not 4/, () => new Game({ rules: 4 })],
      ["bad-options", /kalah/, () => new Game("kalah")],
      ["bad-options", /"rule"/, () => new Game({ rule: "kalah" })],
      ["bad-seeds", /"x"/, () => new Game({ seeds: "x", position: "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S" })],
      ["bad-options", /plain object/, () => new Game(new Map([["rules", "kalah"]]))],
      ["bad-seeds", /oware/, () => new Game({ seeds: 3 })],
      ["bad-first", /east/, () => new Game({ first: "east" })],
      ["bad-position", /an array/, () => new Game({ position: [] })],
      ["position-fields", /not 2/, () => new Game({ position: "4-4" })],
      ["wrong-total", /49/, () => new Game({ position: START.replace("4", "5") })],
      ["illegal-move", /fed/, () => new Game({ position: "3-0-0-1-2-0-0-0-0-0-0-0-20-22-S" }).play(1)],
      ["game-over", /over/, () => new Game({ position: FINISHED }).play(1)],
      ["game-over", /over/, () => new Game({ position: FINISHED }).endCycle()],
      ["game-over", /over/, () => new Game({ position: FINISHED }).resign("north")],
      ["game-over", /over/, () => new Game({ position: FINISHED }).stopAndCount()],
      ["bad-side", /undefined/, () => new Game().resign()],
      ["no-cycles", /mancala/, () => new Game({ rules: "mancala" }).endCycle()],
      ["bad-seed", /0.5/, () => new Opponent({ seed: 0.5 })],
    ]) {
      assert.throws(call, { name: "Error", code, message });
    }
  });

  test("choose refuses bad arguments, and works afterwards", async () => {
    const tux = new Opponent();
    for (const [code, game, strength] of [
      ["game-over", new Game({ position: FINISHED }), { level: 1 }],
      ["bad-game", {}, { level: 1 }],
      ["bad-level", new Game(), { level: 11 }],
      ["bad-level", new Game(), { level: "5" }],
      ["bad-millis", new Game(), { millis: -1 }],
      ["bad-options", new Game(), { level: 1, millis: 1 }],
      ["bad-options", new Game(), undefined],
    ]) {
      await assert.rejects(tux.choose(game, strength), { name: "Error", code });
    }
    const game = new Game({ position: "3-0-0-1-2-0-0-0-0-0-0-0-20-22-S" });
    assert.equal(await tux.choose(game, { millis: 5 }), 5);
  });

  async function selfPlay(rules, seed) {
    const game = new Game({ rules });
    const tux = new Opponent({ seed });
    const houses = [];
    while (!game.outcome()) {
      houses.push(await tux.choose(game, { level: 3 }));
      game.play(houses.at(-1));
    }
    return houses.join("");
  }

  for (const rules of RULES) {
    test(`in ${rules}, a seed replays a game and another varies it, even side by side`, async () => {
      const [first, other, again] = await Promise.all([1, 2, 1].map((seed) => selfPlay(rules, seed)));
      assert.equal(first, again);
      assert.notEqual(first, other);
    });
  }
});
