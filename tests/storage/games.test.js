import assert from "node:assert/strict";
import { before, test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { restore, snapshot } from "../../www/src/storage/saved-game.ts";
import { tab } from "../support/device.js";
import { memoryArea } from "../support/memory-area.js";
import { seededRandom } from "../support/random.js";

before(init);

test("nothing goes below 5,000 games; then the oldest trivial one does, and the pupil is told", () => {
  const area = memoryArea();
  const { open, play, match, pupil, troubles } = tab(area);
  const stored = (id, time) =>
    JSON.stringify({ version: 1, data: { ...snapshot(match), id, time, owners: ["guest"] } });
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
  for (let count = 0; count < 4; count++) open(`A { ${count} ${"x".repeat(700_000)} }`);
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
    const { pupil, activity, board, current, match, troubles } = tab(area);
    pupil.settings.within(activity, {});
    pupil.progress.read();
    board.latest();
    const [saved] = pupil.games.all().flatMap(({ id }) => pupil.games.get(id) ?? []);
    assert.deepEqual([...area.texts.values()], [text]);
    assert.equal(troubles.length, area.texts.has(key) ? 0 : 1, text);
    outcomes.add(troubles[0]);
    if (!saved) continue;
    current.continue(saved);
    assert.equal(restore(board.inTab()).toLink(), match.game.toLink());
  }
  assert.deepEqual(outcomes, new Set([undefined, "damaged", "newer"]));
});
