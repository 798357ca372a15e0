// The study board's tree and score sheet.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { readRecord } from "../../www/src/engine/record.ts";
import { scoreSheet } from "../../www/src/features/study/score-sheet.ts";
import { canPromote, pathOf, Tree } from "../../www/src/features/study/tree.ts";

await init();

const treeOf = (text) => new Tree(readRecord(text));
const houses = (nodes) => nodes.map(({ move }) => move.house ?? "end").join(" ");

function sheet(tree) {
  return scoreSheet(tree).flatMap(({ number, nodes, variations }) => [
    `${number}. ${houses(nodes)}`,
    ...variations.map(({ depth, nodes: tried }) => `${">".repeat(depth)} ${houses(tried)}`),
  ]);
}

test("the sheet has a row for each pair of turns, with variations indented where they branch", () => {
  assert.deepEqual(sheet(treeOf("1. B f 2. E (2. A b (2... c 3. D) 3. C) c 3. C (3. C a)")), [
    ...["1. 2 6", "2. 5 3", "> 1 2", ">> 3 4", "> 3", "3. 3", "> 1"],
  ]);
  assert.deepEqual(sheet(treeOf('[Variant "Mancala"] D F a B')), ["1. 4 6 1", "2. 2"]);
  assert.deepEqual(sheet(treeOf('[Termination "North resigned"] F 1-0')), ["1. 6 end"]);
  assert.deepEqual(sheet(treeOf('[Variant "Oware"] (1. A a) (1. B)')), ["1. 1 1", "> 2"]);
});

test("a path leads to the same place in the tree that a change gives", () => {
  const tree = treeOf("1. B f 2. E c");
  const changed = treeOf(tree.recordAfter((core) => core.play(core.play(tree.nodeAt("26").id, 1), 2)));
  const node = changed.nodeAt("26125");
  assert.deepEqual([pathOf(node), node.isPlayed, changed.lineAt(node).moves], ["2612", false, "BfAb"]);
  assert.equal(pathOf(changed.end), "2653");
  assert.throws(() => changed.recordAfter((core) => core.play(node.id, 1)), { code: "illegal-move" });
});

test("only a line with another variation before it can be promoted", () => {
  const tree = treeOf("1. B f (1... a) (1... b 2. C) 2. E");
  assert.deepEqual(
    ["26", "21", "223"].map((path) => canPromote(tree.nodeAt(path))),
    [false, false, true],
  );
});
