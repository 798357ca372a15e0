// The clock, and what is stored.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { Store } from "../../www/src/storage/store.ts";
import { paused, secondsLeft, started } from "../../www/src/teachers/tournament/clock.ts";
import { pairNextRound } from "../../www/src/teachers/tournament/rounds.ts";
import { setSeeds } from "../../www/src/teachers/tournament/seeds.ts";
import { shortNames } from "../../www/src/teachers/tournament/short-names.ts";
import { standings } from "../../www/src/teachers/tournament/standings.ts";
import {
  fromFile,
  LARGEST_FILE,
  MOST_TOURNAMENTS,
  Tournaments,
  toFile,
} from "../../www/src/teachers/tournament/tournaments.ts";
import { sample } from "../release/samples.js";
import { memoryArea } from "../support/memory-area.js";
import { seededRandom } from "../support/random.js";
import { tournamentOf } from "./support.js";

await init();

/** A file of version 1. Every later release must open it. */
const FILE = `{"kind":"sementes-tournament","version":1,"data":{"title":"5.º A","system":"swiss","swissRounds":2,
"minutes":10,"created":1790000000000,"players":[{"name":"Ana","isAway":false},{"name":"Bia","isAway":false},
{"name":"Caio","isAway":false},{"name":"Duda","isAway":true},{"name":"Eva","isAway":false},{"name":"Gil","isAway":true}],
"rounds":[{"games":[{"first":0,"second":1,"result":"first","firstSeeds":25,"secondSeeds":20},
{"first":2,"second":3,"result":"draw"}],"byes":[4]},
{"games":[{"first":4,"second":0,"result":"second"},{"first":1,"second":2,"result":"first"}],"byes":[3]}],
"clock":{"used":1000,"since":1790000060000}}}`;

const open = (text) => fromFile(new Blob([text]));

test("the clock goes by the time of day, and stands still while paused", () => {
  const left = (clock, now) => secondsLeft({ clock, minutes: 10 }, now);
  const running = started({ used: 0 }, 5000);
  assert.deepEqual(
    [0, 5000, 65_000, 1e9].map((now) => left(running, now)),
    [600, 600, 540, 0],
  );
  assert.deepEqual(started(running, 9000), running);
  assert.equal(left(started(paused(running, 65_000), 1e6), 1e6 + 1000), 539);
});

test("a file opens as it was saved, or is refused with its cause", async () => {
  assert.equal(toFile(await open(`\ufeff${FILE}`)), FILE.replaceAll("\n", "").replace('"version":1', '"version":2'));
  assert.equal(await open(" ".repeat(LARGEST_FILE + 1)), "tooLarge");
  for (const text of ["", "null", "Ana;Rui", '{"version":1}']) assert.equal(await open(text), "otherKind");
  assert.equal(await open(FILE.replace('"version":1', '"version":3')), "newer");
  for (const [right, wrong] of [
    ["}}}", ""],
    ['"version":1', '"version":"1"'],
    ['"swiss"', '"cup"'],
    ['"Ana"', "7"],
    ['"minutes"', '"rules":"chess","minutes"'],
    ['"minutes":10', '"minutes":0'],
    ['"byes":[4]', '"byes":[6]'],
    ['"byes":[4]', '"byes":[0]'],
    ['"draw"', '"won"'],
    ['"firstSeeds":25', '"firstSeeds":-1'],
    ['"first":4,"second":0,"result":"second"},{"first":1', '"first":1,"second":0},{"first":4'],
    ['"used":1000', '"used":null'],
  ]) {
    assert.equal(await open(FILE.replace(right, wrong)), "damaged", wrong);
  }
});

test("the longest tournament fits its file", async () => {
  const random = seededRandom(2);
  const tournament = tournamentOf("round-robin", 200, 1, random);
  for (let round = 0; round < 199; round++) {
    const at = (step) => (round + step + 199) % 199;
    const game = (_, step) => ({
      first: at(step),
      second: step ? at(-step) : 199,
      result: "unplayed",
      firstSeeds: 24,
      secondSeeds: 24,
    });
    tournament.rounds.push({ games: Array.from({ length: 100 }, game), byes: [] });
  }
  assert.equal((await open(toFile(tournament))).rounds.length, 199);
});

test("a device keeps several tournaments, a file only once, and refuses past its limit", async () => {
  const tournaments = new Tournaments(new Store(assert.fail, memoryArea()));
  const tournament = await open(FILE);
  const ids = Array.from({ length: MOST_TOURNAMENTS }, (_, created) => tournaments.add({ ...tournament, created }));
  assert.deepEqual(
    tournaments.all().map(({ id }) => id),
    [...ids].reverse(),
  );
  assert.equal(tournaments.add({ ...tournament, created: 3 }), ids[3]);
  assert.equal(tournaments.add(tournament), undefined);
  tournaments.remove(ids[0]);
  assert.deepEqual(tournaments.get(tournaments.add(tournament)), tournament);
});

test("large tournaments are refused before they fill the browser's storage", async () => {
  const area = memoryArea();
  const tournaments = new Tournaments(new Store(assert.fail, area));
  const players = Array.from({ length: 200 }, (_, index) => ({ name: `${index}`.padEnd(80, "x"), isAway: false }));
  const large = { ...(await open(FILE)), players };
  for (let created = 0; tournaments.add({ ...large, created }); created++);
  const size = [...area.texts.values()].join("").length;
  assert.ok(size > 490_000 && size < 530_000, `${size}`);

  const id = tournaments.all()[1].id;
  // Tournaments grow with their rounds, and a backup adds others.
  for (let extra = 0; extra < 2; extra++)
    area.setItem(`sementes:tournament:x${extra}`, area.getItem(`sementes:tournament:${id}`));
  const [deleted, undo] = [tournaments.get(id), tournaments.remove(id)];
  assert.deepEqual([tournaments.get(id), tournaments.isFull], [undefined, true]);
  undo();
  assert.deepEqual(tournaments.get(id), deleted, "Undo brings one back, however much room the others take");
});

test("long names are shortened for the projector, but never to look alike", () => {
  const names = ["Ana Rita Sá", "João Pedro Alves da Costa", "Maria Inês Lopes Silva", "Maria Clara Lopes Silva"];
  assert.deepEqual(shortNames(names), ["Ana Rita Sá", "João Costa", "Maria Inês Silva", "Maria Clara Silva"]);
  const marias = ["Maria Luíza de Freitas", "Maria Eduarda Sá Lima"];
  assert.deepEqual(shortNames(marias), ["Maria Luíza Freitas", "Maria Eduarda Lima"]);
  const twins = ["Maria Inês Lopes Silva", "Maria Inês Matos Silva"];
  assert.deepEqual(shortNames(twins), twins);
});

test("the tournament of release 0.2.0 opens whole, from storage and from its file", async () => {
  const { localStorage, file, points } = sample("0.2.0/tournaments");
  const area = memoryArea();
  for (const [key, text] of Object.entries(localStorage)) area.setItem(key, text);
  const [{ tournament }] = new Tournaments(new Store(assert.fail, area)).all();
  for (const each of [tournament, await open(file)]) assert.deepEqual(each, JSON.parse(file).data);
  const found = standings(tournament).map(({ id, points }) => [tournament.players[id].name, String(points)]);
  assert.deepEqual(Object.fromEntries(found), points);
});

/** Two tabs with a round of 20 players, and the storage that they share. */
function twoTabs() {
  const area = memoryArea();
  const tabs = [1, 2].map(() => new Tournaments(new Store(assert.fail, area)));
  const tournament = tournamentOf("swiss", 20, 3, seededRandom(1));
  pairNextRound(tournament);
  const id = tabs[0].add(tournament);
  const results = () => tabs[0].get(id).rounds[0].games.map(({ result }) => result);
  const set = (tab, board, result) => tab.change(id, ({ rounds }) => Object.assign(rounds[0].games[board], { result }));
  return { area, tabs, id, results, set };
}

test("results tapped in two tabs in the same moment are all kept", () => {
  const { area, tabs, id, results, set } = twoTabs();
  const key = `sementes:tournament:${id}`;
  for (let board = 0; board < 10; board += 2) {
    const stale = area.getItem(key);
    set(tabs[0], board, "draw");
    set(tabs[0], board, "first");
    // The second tab has not yet seen what the first wrote.
    area.setItem(key, stale);
    set(tabs[1], board + 1, "second");
    for (const tab of tabs) tab.restoreLostChanges();
  }
  assert.deepEqual(results(), Array(5).fill(["first", "second"]).flat());
});

test("a tap reads the tournament no more often after many others", (t) => {
  const { area, tabs, set } = twoTabs();
  const { mock } = t.mock.method(area, "getItem");
  const reads = Array.from({ length: 10 }, (_, board) => {
    mock.resetCalls();
    set(tabs[0], board, "first");
    tabs[0].restoreLostChanges();
    return mock.callCount();
  });
  assert.deepEqual(reads, Array(10).fill(3));
});

test("Undo takes back one change, and nothing that another tab did", () => {
  const { tabs, id, results, set } = twoTabs();
  const [undoOne, undoTwo] = [set(tabs[0], 0, "first"), set(tabs[0], 1, "first")];
  set(tabs[1], 1, "draw");
  set(tabs[1], 2, "second");
  for (const undo of [undoTwo, undoOne]) tabs[0].change(id, undo);
  assert.deepEqual(results().slice(0, 3), [undefined, "draw", "second"]);

  for (let board = 0; board < 10; board++) set(tabs[0], board, "first");
  const undoArrival = tabs[0].change(id, ({ players }) => players.push({ name: "Late", isAway: false }));
  const undoRound = tabs[1].change(id, pairNextRound);
  tabs[0].change(id, undoArrival);
  assert.deepEqual([tabs[0].get(id).players.length, tabs[0].get(id).rounds.length], [21, 2]);
  tabs[1].change(id, undoRound);
  assert.equal(tabs[0].get(id).rounds.length, 1);
});

test("Undo takes back a whole number of seeds, so that its first digit names no winner", () => {
  const { tabs, id, results, set } = twoTabs();
  const type = (side, seeds) => tabs[0].change(id, ({ rounds }) => setSeeds(rounds[0].games[0], side, seeds, 48), side);
  for (const seeds of [2, 20]) type("first", seeds);
  type("second", 2);
  set(tabs[1], 1, "draw");
  tabs[0].change(id, type("second", 28));
  const { firstSeeds, secondSeeds } = tabs[0].get(id).rounds[0].games[0];
  assert.deepEqual([firstSeeds, secondSeeds, ...results().slice(0, 2)], [20, undefined, undefined, "draw"]);
});
