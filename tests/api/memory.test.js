// A Game is never freed by its user, so the package must bound its own WebAssembly memory.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Game, init } from "sementes";

/** What `program` prints in a process whose WebAssembly memory stops at 8 MiB. */
function printedInLittleMemory(program) {
  const script = `import { Game, init } from "sementes"; await init(); ${program}`;
  const flags = ["--wasm-max-mem-pages=128", "--input-type=module", "--eval", script];
  return execFileSync(process.execPath, flags, { encoding: "utf8" }).trim();
}

test("a loop that never yields opens more games than would fit in memory", () => {
  const printed = printedInLittleMemory(`
    const first = new Game();
    while (!first.outcome()) first.play(first.legalMoves().at(-1));
    const record = first.toRecord();
    const games = Array.from({ length: 5000 }, () => Game.fromRecord(record));
    console.log(games.filter((game) => game.position() === first.position()).length);`);
  assert.equal(printed, "5000");
});

test("running out of memory has a code, and other games play on", () => {
  const printed = printedInLittleMemory(`
    const game = new Game();
    game.play(6);
    try { Game.fromRecord("{}".repeat(500_000)); } catch (error) { console.log(error.code); }
    game.play(6);
    console.log(game.position());`);
  assert.equal(printed, "out-of-memory\n5-5-5-5-4-0-5-5-5-5-4-0-0-0-S");
});

test("a game that has waited behind many others is as it was left", async () => {
  await init();
  const open = () => Game.fromRecord('[South "Ana"] [Result "1-0"] 1. F { one } f 2. E { two } b');
  const calls = [
    (game) => game.undo(),
    (game) => game.undo(),
    (game) => game.undo(),
    (game) => game.redo(),
    (game) => game.outcome() ?? game.play(game.legalMoves().at(-1)),
    (game) => game.outcome() ?? game.play(game.legalMoves()[0]),
    (game) => game.outcome() ?? game.resign("north"),
  ];
  const chosen = (round) => calls[(round ** 3 % 101) % calls.length];
  const history = (game, wait) =>
    Array.from({ length: 100 }, (_, round) => {
      wait();
      return [chosen(round)(game), game.toRecord()];
    });
  const waited = history(open(), () => Array.from({ length: 300 }, () => new Game()));
  assert.deepEqual(
    waited,
    history(open(), () => {}),
  );
});
