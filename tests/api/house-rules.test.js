// House rules through the public API and the `rules` setting.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, init, Opponent } from "sementes";

await init();

test("games of every combination end as the fixture says, and come back from their records", () => {
  const cases = readFileSync("tests/fixtures/house-rules.jsonl", "utf8").trim().split("\n").map(JSON.parse);
  for (const { rules, start, moves, agreeCycle, winner } of cases.filter((each) => each.moves)) {
    const game = new Game({ rules, position: start });
    for (const letter of moves.toLowerCase()) game.play("abcdef".indexOf(letter) + 1);
    if (agreeCycle) game.endCycle();
    const opened = Game.fromRecord(game.toRecord());
    assert.deepEqual([opened.rules(), opened.position(), opened.outcome().winner], [rules, game.position(), winner]);
  }
});

test("an id takes its written form, and a bad one is refused with its cause", () => {
  assert.equal(new Game({ rules: "kalah.end-row.rest-nobody.capture-none" }).rules(), "kalah.capture-none.rest-nobody");
  assert.throws(() => new Game({ rules: "mancala.end-row.end-reach" }), {
    code: "unknown-rules",
    reason: "contradiction",
    part: "end-reach",
  });
});

test("Tux obeys the house rules", async () => {
  const position = "0-0-0-0-2-2-1-1-0-0-0-0-21-21-S";
  const choose = (rules) => new Opponent().choose(new Game({ rules, position }), { level: 10 });
  assert.deepEqual([await choose("oware.slam-taken"), await choose("oware.slam-forbidden")], [6, 5]);
});
