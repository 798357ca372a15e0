// The rules page and the names of rule sets, under every combination of house rules.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, newLine, playOn, positionText, ruleSections, ruleSet, stateOf } from "../../www/src/engine/index.ts";
import { LANGUAGES } from "../../www/src/generated/words.ts";
import { fullRulesName, rulesName } from "../../www/src/i18n/rules-name.ts";
import { everyRules } from "../support/rules.js";

await init();

/** What each paragraph says of its example: the seeds taken, the houses that may be played, who moves next, the score. */
const SAYS = {
  owareBoard: { legal: "123456" },
  mancalaBoard: { start: 3 },
  kalahBoard: { start: 4 },
  owareSow: { taken: 0, turn: "north" },
  oasisSow: { taken: 0, turn: "north" },
  again: { turn: "south" },
  harvest: { taken: 7 },
  feed: { legal: "5" },
  forfeit: { taken: 0, turn: "north" },
  takeAll: { taken: 5, turn: "south" },
  slamForbidden: { legal: "15" },
  single: { legal: "2" },
  // It is settled as it is set up, with each row in its store.
  lastSeeds: { ending: "all-harvested", score: "24–24" },
  owareEnd: { ending: "majority" },
  cycle: { legal: "1" },
  captureOpposite: { taken: 5 },
  captureBoth: { taken: 6 },
  captureAlways: { taken: 1 },
  captureNone: { taken: 0 },
  endReach: { ending: "cannot-reach" },
  endRow: { ending: "empty-row" },
  restNobody: { ending: "empty-row", score: "16–14" },
  restOwner: { ending: "empty-row", score: "16–20" },
  restEmptier: { ending: "empty-row", score: "22–14" },
};

test("under any rules, each example does what its paragraph says", () => {
  for (const rules of everyRules()) {
    for (const { topic, figures } of ruleSections(rules)) {
      const line = newLine({ rules, position: positionText(figures[0].pits, "south") });
      const before = stateOf(line);
      const { caption, house } = figures[0];
      const { state, steps } = caption === "before" ? playOn(line, house) : { state: before, steps: [] };
      const seen = {
        start: before.pits[0],
        legal: before.legal.join(""),
        taken: steps.reduce((sum, { kind, seeds }) => sum + (kind === "harvest" ? seeds : 0), 0),
        turn: state.turn,
        ending: state.outcome?.reason,
        score: `${state.outcome?.south}–${state.outcome?.north}`,
      };
      assert.deepEqual(seen, { ...seen, ending: undefined, ...SAYS[topic] }, `${rules}: ${topic}`);
      assert.deepEqual(figures.at(-1).pits, state.pits);
    }
  }
});

test("a figure marks the house sown, those refused and the last seed, and its caption says what came of it", () => {
  const figuresOn = (rules, wanted) =>
    ruleSections(rules)
      .find(({ topic }) => topic === wanted)
      .figures.map(({ caption, house, taken, marked, refused }) => [caption, house || taken, marked, refused]);
  assert.deepEqual(figuresOn("oware", "feed"), [
    ["before", 5, 4, [0, 1]],
    ["after", 0, 7, []],
  ]);
  assert.deepEqual(figuresOn("oware", "harvest")[1], ["after", 7, 9, []]);
  assert.deepEqual(figuresOn("oware.empty-forbidden", "lastSeeds"), [
    ["barred", 6, undefined, [5]],
    ["over", 0, undefined, []],
  ]);
});

test("no two rule sets of a game share a page or a full name", () => {
  const all = everyRules();
  const page = (rules) => [ruleSet(rules).base, ...ruleSections(rules).map(({ topic }) => topic)].join();
  assert.equal(new Set(all.map(page)).size, 72);
  for (const language of LANGUAGES) {
    const names = all.map((rules) => fullRulesName(rules, language));
    assert.equal(new Set(names).size, 72);
    assert.doesNotMatch(names.join(), /undefined|\(\)|; \)/);
  }
  assert.equal(rulesName("kalah.capture-none", "en"), "Kalah, our way");
  assert.equal(fullRulesName("kalah.capture-none", "en"), "Kalah, our way (no captures)");
  assert.equal(fullRulesName("kalah.capture-both", "en"), "Kalah");
});
