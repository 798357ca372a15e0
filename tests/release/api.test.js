// The JavaScript API of each release, and the records that they wrote and read.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { before, describe, test } from "node:test";
import { Game, init, Opponent } from "sementes";
import { assertKeeps, assertSameGame, courseOf, sample } from "./samples.js";

const START = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
const RECORDS = { ...sample("0.1.0/records"), ...sample("0.2.0/records") };

function assertFails(call, released) {
  assert.throws(call, (error) => {
    assertKeeps(error, released, `${call} threw ${error.code}: ${error.message}`);
    return error instanceof Error;
  });
}

test("before init, and without WebAssembly, there is a code", () => {
  assertFails(() => new Game(), { code: "not-initialized" });
  const program = `
    delete globalThis.WebAssembly;
    await (await import("sementes")).init().catch(({ code }) => console.log(code));`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" });
  assert.equal(printed, "no-webassembly\n");
});

describe("after init", () => {
  before(() => init());

  test("a game has its options, defaults and methods", () => {
    const game = new Game();
    assert.deepEqual([game.rules(), game.position(), game.legalMoves()], ["oware", START, [1, 2, 3, 4, 5, 6]]);
    const steps = game.play(3);
    assert.deepEqual([game.undo(), game.undo(), game.redo(), game.redo()], [true, false, steps, null]);
    assert.deepEqual([game.repeated(), game.outcome()], [false, null]);
    assertKeeps(game.endCycle()[0], { kind: "sweep" });
    assertKeeps(game.outcome(), { winner: "north", reason: "agreed-cycle", south: 23, north: 25 });
    assertKeeps(Game.fromRecord(game.toRecord({ South: "Ana" })).tags(), { South: "Ana", Result: "23-25" });

    assert.equal(new Game({ rules: "mancala" }).position(), START.replaceAll("4", "3"));
    assert.equal(new Game({ rules: "kalah", seeds: 6, first: "north" }).position(), "6-6-6-6-6-6-6-6-6-6-6-6-0-0-N");
    assert.equal(new Game({ rules: "kalah", seeds: 6, first: "north", position: START }).position(), START);
    assert.equal(Game.fromRecord("1. A a\n1. B", { index: 1 }).position(), "4-0-5-5-5-5-4-4-4-4-4-4-0-0-N");
  });

  test("a game can be resigned or counted, and a record that names no rules takes the caller's", () => {
    const game = Game.fromRecord("1. 3,6 2,1", { rules: "kalah" });
    assert.deepEqual([game.rules(), game.resign("north")], ["kalah", []]);
    assertKeeps(game.outcome(), { winner: "south", reason: "resigned" });
    game.undo();
    assertKeeps(game.stopAndCount()[0], { kind: "sweep" });
    assertKeeps(game.outcome(), { reason: "counted" });
    assertFails(() => new Game().resign("east"), { code: "bad-side" });
  });

  test("every kind of step has its fields", () => {
    for (const { rules, position, house, steps, after } of Object.values(sample("0.1.0/moves"))) {
      const game = new Game({ rules, position });
      assertKeeps(game.play(house), steps);
      assert.equal(game.position(), after);
    }
  });

  test("Tux takes each strength, and leaves the game alone", async () => {
    const position = "3-0-0-1-2-0-0-0-0-0-0-0-20-22-S";
    const game = new Game({ position });
    for (let level = 1; level <= 10; level++) assert.equal(await new Opponent({ seed: 0 }).choose(game, { level }), 5);
    assert.equal(await new Opponent().choose(game, { millis: 1 }), 5);
    assert.equal(game.position(), position);
  });

  test("every record opens whole, and is written back whole", () => {
    for (const [name, { text, tags, ...course }] of Object.entries(RECORDS)) {
      const game = Game.fromRecord(text);
      assertKeeps(courseOf(text), course, name);
      assertKeeps(game.tags(), tags, name);
      assertSameGame(game.toRecord(), text);
    }
  });

  test("a record opens in each encoding, with or without a byte-order mark", () => {
    const text = RECORDS["names and comments"].text;
    const encodings = [text, `\ufeff${text}`].flatMap((each) => [
      new TextEncoder().encode(each).buffer,
      Buffer.from(each, "utf16le"),
      Buffer.from(each, "utf16le").swap16(),
    ]);
    for (const bytes of [...encodings, Buffer.from(text, "latin1")]) {
      assertSameGame(Game.fromRecord(bytes).toRecord(), text);
    }
    assert.equal(Game.fromRecord(Buffer.from('[South "D\x92Ávila \x80"]', "latin1")).tags().South, "D’Ávila €");
  });

  test("a bad call has its code and data", async () => {
    const at = (position, rules) => new Game({ position, rules });
    const over = at("4-2-2-2-1-0-0-0-0-0-0-0-15-22-S");
    for (const [code, call, data] of [
      ["bad-options", () => new Game({ colour: "red" })],
      ["bad-rules", () => new Game({ rules: 4 })],
      ["bad-seeds", () => new Game({ rules: "kalah", seeds: 100 })],
      ["bad-first", () => new Game({ first: "east" })],
      ["bad-position", () => at([])],
      ["bad-house", () => new Game().play("1")],
      ["bad-seed", () => new Opponent({ seed: -1 })],
      ["unknown-rules", () => new Game({ rules: "chess" })],
      ["position-fields", () => at("4-4")],
      ["position-count", () => at(START.replace("4", "x"))],
      ["position-side", () => at(START.replace("S", "X"))],
      ["wrong-total", () => at(START.replace("4", "5"))],
      ["too-many-seeds", () => at(START.replaceAll("4", "9"), "kalah")],
      ["illegal-move", () => at("0-8-4-4-4-4-4-4-4-4-4-4-0-0-S").play(1), { reason: "empty" }],
      ["illegal-move", () => at("3-0-0-1-2-0-0-0-0-0-0-0-20-22-S").play(1), { reason: "must-feed" }],
      ["illegal-move", () => at("1-7-4-4-4-4-4-4-4-4-4-4-0-0-S", "ouri-pt").play(1), { reason: "single-seed" }],
      ["game-over", () => over.play(1)],
      ["game-over", () => over.endCycle()],
      ["no-cycles", () => new Game({ rules: "mancala" }).endCycle()],
      ["bad-record", () => Game.fromRecord(5)],
      ["bad-index", () => Game.fromRecord("1. A", { index: -1 })],
      ["bad-tags", () => new Game().toRecord({ South: 1 })],
      ["not-text", () => Game.fromRecord(Buffer.from("PK\x03\x04"))],
      ["no-game", () => Game.fromRecord("")],
      ["no-such-game", () => Game.fromRecord("1. A", { index: 1 }), { index: 1, count: 1 }],
      ["record-too-large", () => Game.fromRecord(" ".repeat(2 ** 24)), { limit: "bytes" }],
      ["record-fault", () => Game.fromRecord("1. A a\n2. A"), { line: 2, token: "2. A" }],
      [
        "several-games",
        () => Game.fromRecord('[Event "Final"] [South "Ana"] [North "Rui"] 1. A a 1-0\n1. B'),
        { games: [{ event: "Final", south: "Ana", north: "Rui", result: "1-0", moves: 2 }, { moves: 1 }] },
      ],
    ]) {
      assertFails(call, { code, ...data });
    }
    for (const [code, game, strength] of [
      ["bad-game", {}, { level: 1 }],
      ["bad-level", new Game(), { level: 0 }],
      ["bad-millis", new Game(), { millis: 0 }],
      ["bad-options", new Game(), { level: 1, millis: 1 }],
      ["game-over", over, { level: 1 }],
    ]) {
      await assert.rejects(new Opponent().choose(game, strength), { code });
    }
  });

  test("a fault in a record has its cause", () => {
    for (const [code, text] of Object.entries({
      "not-a-move": "1. F f 2. G b",
      "bad-tag": "[Variant Kalah]\n1. F f",
      "repeated-tag": '[Site "?"] [South "Ana"] [South "Rui"]',
      "unknown-variant": '[Variant "Chess"]',
      "bad-start": '[FEN "4-4-S"]',
      unclosed: "1. F { open",
      "wrong-number": "1. F f 3. B d",
      "unclear-number": "1 6 6\n2 5 2",
      "uneven-moves": "1. F F 2. E 3. B D",
      "out-of-turn": "1. F f 2. e B",
      "illegal-move": "1. A a 2. A",
      "after-the-end": "1. F f 1-0\n2. E",
      "two-results": '[Result "1-0"] F f 0-1',
    })) {
      assertFails(() => Game.fromRecord(text), { code: "record-fault", cause: { code } });
    }
  });
});
