// The two WebAssembly builds of the engine, and the script that seats them in a match.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { GameCore, loadEngine, played, ruleSets } from "../../scripts/engine.ts";

loadEngine();

const FINGERPRINT = readFileSync("tests/fixtures/bench.txt", "utf8").trim().split("\n");

async function load(flavour) {
  // The query gives each build its own copy of the bindings.
  const engine = await import(`../../www/src/generated/wasm/tux/sementes.js?${flavour}`);
  const { memory } = engine.initSync({ module: readFileSync(`www/src/generated/wasm/tux/${flavour}.wasm`) });
  return { ...engine, memory };
}

for (const flavour of ["simd", "scalar"]) {
  test(`the ${flavour} build searches the same nodes as the native one`, async () => {
    const { benchNodes } = await load(flavour);
    assert.deepEqual(
      ruleSets().map(({ id }) => `${id}: ${benchNodes(id)} nodes`),
      FINGERPRINT,
    );
  });
}

test("full strength in all four games fits in 64 MB", async () => {
  const { Played, Task, memory, prepareTables } = await load("simd");
  for (const { id } of ruleSets()) {
    Task.timed(played(new GameCore(id), Played), 200, 0).work(Number.POSITIVE_INFINITY);
    assert.equal(prepareTables(0), false, "a table takes all its memory with its first slice");
  }
  assert.ok(memory.buffer.byteLength <= 64e6, `${memory.buffer.byteLength} bytes`);
});

test("full strength still plays all four games on a device that gives only 6 MB", () => {
  const program = `
    import { loadEngine, GameCore, Task, played, prepareTables, ruleSets } from "./scripts/engine.ts";
    loadEngine();
    for (const { id } of ruleSets()) {
      const game = new GameCore(id);
      for (let move = 0; move < 3; move++) {
        game.play(Task.timed(played(game), 30, 0).work(Infinity));
        prepareTables(0);
      }
      console.log(game.state().played);
    }`;
  const options = ["--wasm-max-mem-pages=96", "--import", "tsx", "--input-type=module", "--eval", program];
  assert.equal(execFileSync(process.execPath, options, { encoding: "utf8" }), "3\n3\n3\n3\n");
});

test("the UCI script plays, and names a bad command", () => {
  const input = [
    "position fen 1-0-0-0-0-3-1-2-1-4-0-0-18-18-S",
    "go movetime 5",
    "position startpos moves FF",
    "position fen 4-2-2-2-1-0-0-0-0-0-0-0-15-22-S",
    "go movetime 5",
  ].join("\n");
  const output = execFileSync(process.execPath, ["--import", "tsx", "scripts/uci.ts"], { input, encoding: "utf8" });
  assert.match(output, /^bestmove F\ninfo string move 2, "F".*\nbestmove 0000\n$/);
});
