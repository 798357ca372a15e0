// Standings, the clock, and what is stored.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Store } from "../../www/src/storage/store.ts";
import { paused, secondsLeft, started } from "../../www/src/teachers/tournament/clock.ts";
import { fromFile, LARGEST_FILE, toFile } from "../../www/src/teachers/tournament/format.ts";
import { MOST_TOURNAMENTS, Shelf } from "../../www/src/teachers/tournament/shelf.ts";
import { shortNames } from "../../www/src/teachers/tournament/short-names.ts";
import { standings, tieBreaks } from "../../www/src/teachers/tournament/standings.ts";
import { memoryArea } from "../support/memory-area.js";
import { seededRandom } from "../support/random.js";
import { playOut, tournamentOf } from "./support.js";

/** A file of version 1. Every later release must open it. */
const FILE = `{"kind":"sementes-tournament","version":1,"data":{"title":"5.º A","system":"swiss","swissRounds":2,
"minutes":10,"created":1790000000000,"players":[{"name":"Ana","isAway":false},{"name":"Bia","isAway":false},
{"name":"Caio","isAway":false},{"name":"Duda","isAway":true},{"name":"Eva","isAway":false},{"name":"Gil","isAway":true}],
"rounds":[{"games":[{"first":0,"second":1,"result":"first","firstSeeds":25,"secondSeeds":20},
{"first":2,"second":3,"result":"draw"}],"byes":[4]},
{"games":[{"first":4,"second":0,"result":"second"},{"first":1,"second":2,"result":"first"}],"byes":[3]}],
"clock":{"used":1000,"since":1790000060000}}}`;

const open = (text) => fromFile(new Blob([text]));
const table = (tournament) =>
  standings(tournament).map(({ id, place, points, figures }) => [
    place,
    tournament.players[id].name,
    points,
    ...figures,
  ]);

test("standings apply the tie-breaks in their order, and follow a correction", async () => {
  const tournament = await open(FILE);
  assert.deepEqual(tieBreaks(tournament), ["direct", "buchholz", "sonneborn", "wins"]);
  assert.deepEqual(table(tournament), [
    [1, "Ana", 2, undefined, 2, 2, 2],
    [2, "Duda", 1.5, undefined, 2, 0.25, 0],
    [3, "Eva", 1, undefined, 3, 0, 0],
    [4, "Bia", 1, undefined, 2.5, 0.5, 1],
    [5, "Caio", 0.5, undefined, 2.5, 0.75, 0],
  ]);
  tournament.rounds[0].games[0].result = "unplayed";
  tournament.rounds[1].games[1].result = "unplayed";
  assert.deepEqual(table(tournament).slice(1, 3), [
    [2, "Ana", 1, 1, 1, 1, 1],
    [3, "Eva", 1, 0, 2, 0, 0],
  ]);
});

test("those still level share a place, until every game has its seeds", () => {
  const random = seededRandom(1);
  const tournament = playOut(tournamentOf("round-robin", 3, 1, random), random);
  const games = tournament.rounds.map(({ games: [game] }) => Object.assign(game, { result: "first" }));
  const summary = () => standings(tournament).map(({ place, points, figures }) => [place, points, figures[3]]);
  Object.assign(games[0], { firstSeeds: 40, secondSeeds: 8 });
  assert.deepEqual(summary(), Array(3).fill([1, 1, undefined]));
  for (const game of games.slice(1)) Object.assign(game, { firstSeeds: 25, secondSeeds: 23 });
  assert.deepEqual(summary(), [
    [1, 1, 30],
    [2, 1, 0],
    [3, 1, -30],
  ]);
});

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
  assert.equal(toFile(await open(`\ufeff${FILE}`)), FILE.replaceAll("\n", ""));
  assert.equal(await open(" ".repeat(LARGEST_FILE + 1)), "tooLarge");
  for (const text of ["", "null", "Ana;Rui", '{"version":1}']) assert.equal(await open(text), "notTournament");
  assert.equal(await open(FILE.replace('"version":1', '"version":2')), "newer");
  for (const [right, wrong] of [
    ["}}}", ""],
    ['"version":1', '"version":"1"'],
    ['"swiss"', '"cup"'],
    ['"Ana"', "7"],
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
  const shelf = new Shelf(new Store(assert.fail, memoryArea()));
  const tournament = await open(FILE);
  const ids = Array.from({ length: MOST_TOURNAMENTS }, (_, created) => shelf.add({ ...tournament, created }));
  assert.deepEqual(
    shelf.all().map(({ id }) => id),
    [...ids].reverse(),
  );
  assert.equal(shelf.add({ ...tournament, created: 3 }), ids[3]);
  assert.equal(shelf.add(tournament), undefined);
  shelf.remove(ids[0]);
  assert.deepEqual(shelf.get(shelf.add(tournament)), tournament);
});

test("long names are shortened for the projector, but never to look alike", () => {
  const names = ["Ana Rita Sá", "João Pedro Alves da Costa", "Maria Inês Lopes Silva", "Maria Clara Lopes Silva"];
  assert.deepEqual(shortNames(names), ["Ana Rita Sá", "João Costa", "Maria Inês Silva", "Maria Clara Silva"]);
  const marias = ["Maria Luíza de Freitas", "Maria Eduarda Sá Lima"];
  assert.deepEqual(shortNames(marias), ["Maria Luíza Freitas", "Maria Eduarda Lima"]);
  const twins = ["Maria Inês Lopes Silva", "Maria Inês Matos Silva"];
  assert.deepEqual(shortNames(twins), twins);
});
