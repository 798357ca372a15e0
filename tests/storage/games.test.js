import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { lineOf } from "../../www/src/storage/games.ts";
import { reopen, snapshot } from "../../www/src/storage/saved-game.ts";
import { tab } from "../support/device.js";
import { memoryArea } from "../support/memory-area.js";
import { seededRandom } from "../support/random.js";

await init();

/** A device with so many games of six moves, the oldest first. */
function deviceWith(count, ownersOf) {
  const area = memoryArea();
  const { play, match } = tab(memoryArea());
  play(1, 1, 2, 2, 3, 3);
  const game = snapshot(match);
  const add = (id, changes) =>
    area.setItem(`sementes:played:${id}`, JSON.stringify({ version: 1, data: { ...game, id, ...changes } }));
  for (let time = 0; time < count; time++) add(`${time}`, { time, owners: ownersOf(time) });
  return { area, add, count: () => area.keys().filter((key) => key.includes("played:")).length };
}

test("past 5,000 games, a new one takes the place of its pupil's own oldest trivial game, and they are told", () => {
  const { area, add, count } = deviceWith(4997, (time) => (time % 2 ? ["guest"] : ["guest", "rui"]));
  add("theirs", { time: 0, played: 1, owners: ["rui"] });
  add("trivial", { time: 9000, played: 1, owners: ["guest"] });
  const { open, pupil, troubles } = tab(area);
  open("C a B b");
  assert.deepEqual([count(), troubles], [5000, []]);
  open("D a B b");
  open("E a B b");
  const gone = ["theirs", "trivial", "0", "1", "3"].filter((id) => !pupil.games.isTaken(id));
  assert.deepEqual([count(), gone, troubles], [5000, ["trivial", "1"], ["old-game", "old-game"]]);
});

test("a newcomer to a full device keeps their games, and deletes nobody's", () => {
  const { area, count } = deviceWith(5000, () => ["rui"]);
  const { open, troubles } = tab(area);
  for (const move of "ABC") open(move);
  assert.deepEqual([count(), troubles], [5003, []]);
});

test("a huge record deletes no game: its moves are kept, and its comments if there is room", () => {
  const { area, count } = deviceWith(4000, (time) => [time % 2 ? "guest" : "rui"]);
  const { open, pupil, troubles } = tab(area);
  const lengths = { A: 900_000, B: 150_000, C: 150_000, D: 100 };
  for (const [move, length] of Object.entries(lengths)) open(`${move} { ${"x".repeat(length)} }`);
  const commented = pupil.games.all().flatMap((game) => (game.record ? lineOf(game).moves : []));
  assert.deepEqual([count(), commented.sort(), [...new Set(troubles)]], [4004, ["B", "D"], ["comments"]]);
});

test("junk in a game or in the tries is set aside", () => {
  const junk = [{ played: 1.5 }, { played: "3" }, { isOver: "no" }, { owners: [7] }, { tags: [] }, { time: -1 }];
  const { area, add } = deviceWith(1, () => ["guest"]);
  for (const [id, changes] of junk.entries()) add(`junk-${id}`, { owners: ["guest"], ...changes });
  const { pupil, troubles } = tab(area);
  const tries = [{ toPractise: [null] }, { toPractise: [{}] }, { misses: [] }, { misses: { 1: -1 } }, { misses: 7 }];
  for (const changes of tries) {
    area.setItem("sementes:tries", JSON.stringify({ version: 1, data: { misses: {}, toPractise: [], ...changes } }));
    pupil.progress.read();
  }
  assert.deepEqual([pupil.games.all().length, troubles], [1, ["damaged"]]);
  assert.equal(area.keys().filter((key) => key.includes("aside:")).length, junk.length + tries.length);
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
    assert.equal(reopen(board.inTab()).toLink(), match.game.toLink());
  }
  assert.deepEqual(outcomes, new Set([undefined, "damaged", "newer"]));
});
