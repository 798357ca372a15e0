import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { Game, init } from "sementes";

await init();

const RECORD = '[South "Inês"]\n[Result "1-0"]\n[Turma "5.º B"]\n\n1. F { à direita } f 2. E b\n';
const POSITION = "6-6-5-5-0-1-6-0-7-6-5-1-0-0-S";

test("a record opens from text and from any kind of bytes", () => {
  const bytes = new TextEncoder().encode(RECORD);
  const sources = [
    RECORD,
    `\ufeff${RECORD}`,
    bytes,
    bytes.buffer,
    new DataView(bytes.buffer),
    Buffer.from(`?? ${RECORD}`).subarray(3),
    Buffer.from(RECORD, "latin1"),
    Buffer.from(`\ufeff${RECORD}`, "utf16le"),
    runInNewContext("new Uint8Array(bytes).buffer", { bytes }),
  ];
  for (const source of sources) {
    const game = Game.fromRecord(source);
    assert.equal(game.position(), POSITION);
    assert.deepEqual(game.tags(), { South: "Inês", Turma: "5.º B", Result: "1-0" });
  }
});

test("a whole game of each rule set round-trips, with its outcome and its history", () => {
  for (const options of [
    {},
    { rules: "ouri-pt", first: "north" },
    { rules: "mancala", seeds: 5 },
    { rules: "kalah" },
  ]) {
    const game = new Game(options);
    while (!game.outcome()) game.play(game.legalMoves().at(-1));
    const opened = Game.fromRecord(game.toRecord());
    assert.deepEqual([opened.rules(), opened.outcome()], [game.rules(), game.outcome()]);
    while (opened.undo());
    assert.equal(opened.position(), new Game(options).position());
  }
});

test("tags and comments outlast further play, and the result stays true", () => {
  const game = Game.fromRecord(RECORD);
  game.undo();
  assert.match(game.toRecord(), /\[Result "\*"\]\n\[Turma "5.º B"\]\n\n1\. F \{ à direita \} f 2\. E\n$/);
  game.endCycle();
  const { south, north } = game.outcome();
  assert.equal(game.tags().Result, `${south}-${north}`);
  assert.equal(Game.fromRecord(game.toRecord()).outcome().reason, "agreed-cycle");
});

test("variations come back with their comments, and what is left out is named", () => {
  const moves = "1. B f 2. E (2. A { Melhor! } b) c+2 3. C\n";
  const game = Game.fromRecord(`Final da turma\n${moves}\nDepois: 3`);
  assert.ok(game.toRecord().endsWith(`\n\n${moves}`));
  assert.deepEqual(game.leftOut(), [
    { line: 1, text: "Final da turma" },
    { line: 4, text: "Depois: 3" },
  ]);
  assert.deepEqual(new Game().leftOut(), []);
});

test("given tags go into that record alone, and stay text", () => {
  const game = Game.fromRecord(RECORD);
  const North = 'Rui"] [Result "0-1"] 1. A {\\';
  assert.equal(Game.fromRecord(game.toRecord({ North })).tags().North, North);
  assert.equal(game.tags().North, undefined);
});

test("a record that names no rules takes the caller's", () => {
  assert.equal(Game.fromRecord("6 6 5 2 2 4").position(), "7-1-7-7-1-2-7-1-7-0-6-2-0-0-S");
  assert.equal(Game.fromRecord("1. A a 2. B b", { rules: "mancala" }).position(), "0-0-5-5-4-4-0-0-5-5-4-4-0-0-S");
  assert.equal(Game.fromRecord('[Jogo "Kalah"] 1. A', { rules: "mancala" }).rules(), "kalah");
  assert.throws(() => Game.fromRecord(RECORD, { rules: "chess" }), { code: "unknown-rules" });
  assert.throws(() => Game.fromRecord(RECORD, { rules: null }), { code: "bad-rules" });
});

test("several games need an index, and the error lists them", () => {
  const both = `${RECORD}\n[North "Rui"]\n1. A`;
  assert.throws(
    () => Game.fromRecord(both),
    ({ code, games }) => code === "several-games" && games[0].south === "Inês" && games[1].moves === 1,
  );
  assert.equal(Game.fromRecord(both, { index: 1 }).tags().North, "Rui");
  assert.throws(() => Game.fromRecord(both, { index: 2 }), { code: "no-such-game" });
});

test("a fault has a code, a place and a cause", () => {
  assert.throws(() => Game.fromRecord("1. A a\n2. A"), {
    message: "line 2, `2. A`: that house is empty",
    code: "record-fault",
    line: 2,
    token: "2. A",
    cause: { code: "illegal-move", reason: "empty" },
  });
});

test("bad arguments throw a stable code, and never trap", () => {
  const detached = new ArrayBuffer(8);
  structuredClone(detached, { transfer: [detached] });
  const refusals = [
    ...[undefined, null, 5, {}, [49, 46], detached].map((value) => ["bad-record", () => Game.fromRecord(value)]),
    ...[-1, 0.5, 2 ** 32, "0", null].map((index) => ["bad-index", () => Game.fromRecord(RECORD, { index })]),
    ...[0, { game: 0 }].map((options) => ["bad-options", () => Game.fromRecord(RECORD, options)]),
    ...["Ana", { South: 1 }, { FEN: "" }, { "a b": "" }].map((tags) => ["bad-tags", () => new Game().toRecord(tags)]),
    ...["", "Bom dia \ud800", new Uint8Array()].map((value) => ["no-game", () => Game.fromRecord(value)]),
    // These would take minutes if each figure made the reader look at all the rest.
    ...["1.", "1 - "].map((piece) => ["no-game", () => Game.fromRecord(`${piece.repeat(2e5)}1x`)]),
    ["not-text", () => Game.fromRecord(new Uint8Array(64))],
    ...[" ".repeat(5e7), new Uint8Array(5e7), "(".repeat(1e5), "Ff".repeat(1e5)].map((value) => [
      "record-too-large",
      () => Game.fromRecord(value),
    ]),
  ];
  for (const [code, call] of refusals) assert.throws(call, { code }, String(call));
  assert.equal(Game.fromRecord(RECORD).position(), POSITION);
});
