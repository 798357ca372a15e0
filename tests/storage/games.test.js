import assert from "node:assert/strict";
import { before, test } from "node:test";
import { init, readRecord } from "../../www/src/engine/index.ts";
import { lineOf } from "../../www/src/storage/games.ts";
import { restore, snapshot } from "../../www/src/storage/saved-game.ts";
import { TWO, tab } from "../support/device.js";
import { memoryArea } from "../support/memory-area.js";
import { seededRandom } from "../support/random.js";

before(init);

const WON = '[FEN "0-0-0-0-0-3-1-2-1-4-0-0-18-19-S"] F';

test("a game is one entry as it goes on, and stays listed when another begins, in any activity", () => {
  const area = memoryArea();
  const { play, open, listed, board, match } = tab(area);
  play(1, 1);
  assert.deepEqual(listed(), ["Aa"]);
  const first = board.latest();
  open("B");
  tab(area, { name: "at-b" }).play(3);
  assert.deepEqual(listed(), ["Aa", "B", "C"]);
  assert.equal(lineOf(board.latest()).moves, "B");
  board.continue(match, first);
  play(2);
  assert.deepEqual([listed(), lineOf(board.latest()).moves], [["AaB", "B", "C"], "AaB"]);
});

test("two tabs that play on from one game each keep their own", () => {
  const area = memoryArea();
  const [one, other] = [tab(area), tab(area)];
  one.play(1);
  other.board.continue(other.match, other.board.latest());
  other.play(2);
  assert.deepEqual(one.listed(), ["Ab"]);
  one.play(3);
  assert.deepEqual(one.listed(), ["Ab", "Ac"]);
});

for (const undoer of [0, 1]) {
  test(`undo in tab ${undoer + 1} leaves the game that the other shows, and no new tab gets an empty board`, () => {
    const area = memoryArea();
    const tabs = [tab(area), tab(area)];
    tabs[0].play(1, 2, 3);
    tabs[1].board.continue(tabs[1].match, tabs[1].board.latest());
    tabs[undoer].match.undo();
    assert.deepEqual(tabs[0].listed(), ["Ab", "AbC"]);
    while (tabs[undoer].match.canUndo) tabs[undoer].match.undo();
    assert.deepEqual(tabs[0].listed(), ["A", "AbC"]);
    assert.equal(tab(area).board.latest().played, 1);
  });
}

test("a tab puts its game back in the list when a duplicate of it goes back", () => {
  const area = memoryArea();
  const first = tab(area);
  first.play(1, 2, 3);
  const duplicate = tab(area, { session: memoryArea(Object.fromEntries(first.session.texts)) });
  duplicate.board.resume(duplicate.match, duplicate.board.ofThisTab());
  duplicate.match.undo();
  for (const { board, match } of [first, duplicate, first]) board.rescue(match);
  assert.deepEqual(first.listed(), ["Ab", "AbC"]);
});

test("undo in a tab's own game stays one game and can be redone after a reload, but a finished game stands", () => {
  const area = memoryArea();
  const { play, open, match, listed, session } = tab(area);
  play(1, 2, 3);
  match.undo();
  assert.deepEqual(listed(), ["Ab"]);
  const reloaded = tab(area, { session });
  reloaded.board.resume(reloaded.match, reloaded.board.ofThisTab());
  reloaded.match.redo();
  assert.deepEqual(listed(), ["AbC"]);
  open('[FEN "0-0-0-0-1-3-1-2-1-4-0-0-18-18-N"] d F');
  open(WON);
  match.undo();
  assert.ok(listed().includes("F"));
});

test("a link goes on from a stored game only if it is that game", () => {
  const { open, play, pupil, match } = tab(memoryArea());
  const continued = (moves, lineup = TWO) => {
    const known = pupil.games.continuedBy(readRecord(moves).line, lineup);
    return known && lineOf(known).moves;
  };
  play(1);
  open('[Result "*"]');
  play(3, 1, 2, 2, 5);
  assert.equal(match.merit, "unaided");
  assert.equal(continued("A"), "A");
  assert.equal(continued("A b"), "A");
  assert.equal(continued("A b C d"), undefined);
  assert.equal(continued("C a B b E c F"), "CaBbE");
  assert.equal(continued("C a B b F"), undefined);
  assert.equal(continued("C a B b"), undefined);
  assert.equal(continued("A b", { opponent: "tux", level: 1 }), undefined);
});

test("nothing goes below 5,000 games; then the oldest trivial one does, and the pupil is told", () => {
  const area = memoryArea();
  const { open, play, match, pupil, troubles } = tab(area);
  const stored = (id, time) =>
    JSON.stringify({ version: 1, data: { ...snapshot(match), id, time, owners: ["guest"], settled: 0 } });
  play(1, 1, 2, 2, 3, 3);
  for (let count = 0; count < 4996; count++) area.setItem(`sementes:played:${count}`, stored(String(count), count));
  open("B");
  area.setItem("sementes:played:trivial", stored("trivial", 9000));
  open("C");
  assert.deepEqual([pupil.games.all().length, troubles], [5000, []]);
  open("D");
  assert.deepEqual([pupil.games.all().length, pupil.games.get("trivial"), troubles], [5000, undefined, ["dropped"]]);
});

test("huge records cannot fill the storage, nor crowd out a small game", () => {
  const { open, listed } = tab(memoryArea());
  open("B");
  for (let count = 0; count < 4; count++) open(`A { ${"x".repeat(700_000)} }`);
  assert.deepEqual(listed(), ["A", "A", "B"]);
});

test("preferences hold in every activity, choices in their own, and a lock beats both", () => {
  const { pupil, activity } = tab(memoryArea());
  const other = { name: "at-b", legacyName: "page-b" };
  const settings = { rules: "kalah", seeds: 6, opponent: "tux", level: 4, first: "north", speed: "fast" };
  pupil.settings.choose(activity, {}, { ...settings, lang: "en" }, { level: 4, speed: "fast" });
  assert.deepEqual(pupil.settings.within(activity, {}), settings);
  assert.deepEqual(pupil.settings.within(other, {}), { speed: "fast" });
  assert.deepEqual(pupil.settings.within(other, { lock: ["speed"] }), { lock: ["speed"] });
});

test("a given preference beats an earlier choice, but not a later one, until it is given anew", () => {
  const { pupil, activity } = tab(memoryArea());
  const speed = (given) => pupil.settings.within(activity, given).speed;
  pupil.settings.prefer({ speed: "fast" });
  assert.equal(speed({ speed: "slow" }), "slow");
  pupil.settings.choose(activity, { speed: "slow" }, {}, { speed: "normal" });
  assert.deepEqual([{ speed: "slow" }, { speed: "instant" }, { speed: "slow", lock: ["speed"] }].map(speed), [
    "normal",
    "instant",
    "slow",
  ]);
  pupil.settings.yieldTo(activity, ["speed"]);
  assert.equal(speed({ speed: "slow" }), "slow");
});

test("however stored data is damaged, it is either used or set aside and reported", () => {
  const clean = memoryArea();
  const first = tab(clean);
  first.open('[South "Inês"] 1. F { bem } f');
  first.open('[South "Inês"] 1. F f');
  first.roster.add("Rui", "fox");
  first.pupil.progress.miss({ id: 7 });
  first.pupil.settings.choose(first.activity, {}, { rules: "kalah", level: 4 }, { level: 4, sound: "off" });
  const { below, pick } = seededRandom(48);
  const values = ["null", "0", "-1", "1e99", '""', '"x"', "[]", "{}", "[null]", "true"];
  const damages = [
    (text) => text.slice(0, below(text.length)),
    (text, at = below(text.length)) => text.slice(0, at) + pick([...'"{}[]:,\\09Aa é']) + text.slice(at + 1),
    (text) => text.replace(pick(text.match(/:("[^"]*"|\d+|\{[^{}]*\})/g)), `:${pick(values)}`),
  ];
  const outcomes = new Set();
  for (let round = 0; round < 900; round++) {
    const [key, original] = pick([...clean.texts]);
    const text = pick(damages)(original);
    const area = memoryArea({ [key]: text });
    const { pupil, activity, board, match, troubles } = tab(area);
    pupil.settings.within(activity, {});
    pupil.progress.read();
    board.latest();
    const [saved] = pupil.games.all().flatMap(({ id }) => pupil.games.get(id) ?? []);
    assert.deepEqual([...area.texts.values()], [text]);
    assert.equal(troubles.length, area.texts.has(key) ? 0 : 1, text);
    outcomes.add(troubles[0]);
    if (!saved) continue;
    board.continue(match, saved);
    assert.equal(restore(board.ofThisTab()).toRecord(), match.game.toRecord());
  }
  assert.deepEqual(outcomes, new Set([undefined, "damaged", "newer"]));
});
