// Prints what `sementes-engine bench` prints, from the shipped WebAssembly, and then its time and memory for tables.
import { benchNodes, GameCore, loadEngine, played, prepareTables, ruleSets, Task } from "../engine.ts";

const memory = loadEngine().tux;
const ids = ruleSets().map(({ id }) => id);

function timed<Result>(work: () => Result): [result: Result, millis: number] {
  const started = performance.now();
  return [work(), performance.now() - started];
}

// The first calls run before the browser's optimising compiler has finished.
benchNodes("oware");

let total = 0;
for (const rules of ids) {
  const [nodes, millis] = timed(() => benchNodes(rules));
  console.log(`${rules}: ${nodes} nodes, ${(nodes / millis / 1000).toFixed(1)} million a second`);
  total += nodes;
}
console.log(`total: ${total} nodes`);

for (const rules of ids) {
  Task.atLevel(played(new GameCore(rules)), 10, 0).work(Number.POSITIVE_INFINITY);
  const [, millis] = timed(() => prepareTables(Number.POSITIVE_INFINITY));
  const megabytes = (memory.buffer.byteLength / 1e6).toFixed(1);
  console.log(`${rules}: endgame table in ${millis.toFixed(0)} ms, ${megabytes} MB of memory so far`);
}
