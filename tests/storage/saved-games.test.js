import assert from "node:assert/strict";
import { before, test } from "node:test";
import { GameCore, init } from "../../www/src/engine/index.ts";
import { Match } from "../../www/src/features/game/match.ts";
import { SavedGames } from "../../www/src/storage/saved-games.ts";
import { loadSettings, saveSettings } from "../../www/src/storage/saved-settings.ts";
import { Store } from "../../www/src/storage/store.ts";
import { memoryArea } from "../support/memory-area.js";
import { seededRandom } from "../support/random.js";

before(init);

const STAGE = { animate: async () => {}, linger: async () => {}, skip() {} };
const WON = '[FEN "0-0-0-0-0-3-1-2-1-4-0-0-18-19-S"] F';

/** A tab of a browser whose storage is `area`. */
function tab(area, activity = "page-a") {
  const troubles = [];
  const store = new Store((trouble) => troubles.push(trouble), area);
  const games = new SavedGames(store, new Store(assert.fail, memoryArea()), activity);
  const match = new Match(STAGE, new GameCore("oware"), { opponent: "human", level: 1 });
  match.listen((change) => change !== "shown" && games.save(match));
  return {
    store,
    games,
    match,
    troubles,
    open: (record) => match.begin(GameCore.fromRecord(record)),
    play(house) {
      match.resume();
      match.press(house);
    },
    listed: () =>
      games
        .all()
        .map(({ record, status }) => `${status} ${record.split("\n\n")[1].trim()}`)
        .sort(),
  };
}

test("a game is one entry as it goes on, and stays listed when another begins", () => {
  const { play, open, listed, games, match } = tab(memoryArea());
  play(1);
  play(1);
  assert.deepEqual(listed(), ["playing 1. A a"]);
  const [first] = games.all();
  open("B");
  assert.deepEqual(listed(), ["left 1. A a", "playing 1. B"]);
  games.resume(match, first);
  assert.deepEqual(listed(), ["left 1. B", "playing 1. A a"]);
});

test("two tabs that play on from one game each keep their own", () => {
  const area = memoryArea();
  const [one, other] = [tab(area), tab(area)];
  one.play(1);
  other.games.resume(other.match, other.games.all()[0]);
  other.play(2);
  assert.deepEqual(one.listed(), ["playing 1. A b"]);
  one.play(3);
  assert.deepEqual(one.listed(), ["playing 1. A b", "playing 1. A c"]);
});

test("finished games make room before an unfinished one does", () => {
  const area = memoryArea();
  tab(area).play(1);
  const { open, listed } = tab(area);
  open("B");
  for (let count = 0; count < 25; count++) open(WON);
  assert.deepEqual(listed(), ["left 1. B", ...Array(18).fill("over 1. F+7 25-19"), "playing 1. A"]);
});

test("huge records cannot fill the storage, nor crowd out a small game", () => {
  const area = memoryArea();
  const { open, listed } = tab(area);
  open("B");
  for (let count = 0; count < 3; count++) open(`A { ${"x".repeat(700_000)} }`);
  assert.deepEqual(
    listed().map((game) => game.slice(0, 12)),
    ["left 1. B", "playing 1. A"],
  );
});

test("games from links are bounded, and never crowd out other activities", () => {
  const area = memoryArea();
  const own = tab(area);
  own.play(1);
  for (let count = 0; count < 210; count++) tab(area, `link-${count}`).open("B");
  assert.equal(own.store.keys("game:link-").length, 200);
  assert.deepEqual(own.listed(), ["playing 1. A"]);
});

test("preferences hold in every activity, choices in their own, and a lock beats both", () => {
  const { store } = tab(memoryArea());
  const settings = { rules: "kalah", seeds: 6, opponent: "tux", level: 4, first: "north", speed: "fast" };
  saveSettings(store, "page-a", { ...settings, lang: "en" }, { level: 4, speed: "fast" });
  assert.deepEqual(loadSettings(store, "page-a", []), settings);
  assert.deepEqual(loadSettings(store, "page-b", []), { speed: "fast" });
  assert.deepEqual(loadSettings(store, "page-b", ["speed"]), {});
});

test("however stored data is damaged, it is either used or set aside and reported", () => {
  const clean = memoryArea();
  const first = tab(clean);
  first.open('[South "Inês"] 1. F { bem } f');
  saveSettings(first.store, "page-a", { rules: "kalah", level: 4 }, { level: 4, sound: "off" });
  const { below, pick } = seededRandom(48);
  const values = ["null", "0", "-1", "1e99", '""', '"x"', "[]", "{}", "[null]", "true"];
  const damages = [
    (text) => text.slice(0, below(text.length)),
    (text, at = below(text.length)) => text.slice(0, at) + pick([...'"{}[]:,\\09Aa é']) + text.slice(at + 1),
    (text) => text.replace(pick(text.match(/:("[^"]*"|\d+|\{[^{}]*\})/g)), `:${pick(values)}`),
  ];
  const outcomes = new Set();
  for (let round = 0; round < 600; round++) {
    const [key, original] = pick([...clean.texts]);
    const text = pick(damages)(original);
    const area = memoryArea({ [key]: text });
    const { store, games, match, troubles } = tab(area);
    loadSettings(store, "page-a", []);
    const [saved] = games.all();
    assert.deepEqual([...area.texts.values()], [text]);
    assert.equal(troubles.length, area.texts.has(key) ? 0 : 1, text);
    outcomes.add(troubles[0]);
    if (!saved) continue;
    games.resume(match, saved);
    assert.equal(GameCore.fromRecord(games.ofThisTab().record).toRecord(), match.game.toRecord());
  }
  assert.deepEqual(outcomes, new Set([undefined, "damaged", "newer"]));
});
