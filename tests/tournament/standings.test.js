// Points and tie-breaks, above all where a round was not played.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { isFinished, pairNextRound, waitsForAbsent } from "../../www/src/teachers/tournament/rounds.ts";
import { mostSeeds, setSeeds } from "../../www/src/teachers/tournament/seeds.ts";
import { standings, tieBreaks } from "../../www/src/teachers/tournament/standings.ts";
import { setAway } from "../../www/src/teachers/tournament/tournament.ts";
import { seededRandom } from "../support/random.js";
import { playOut, tournamentOf } from "./support.js";

await init();

const RESULTS = { ">": "first", "=": "draw", "<": "second", "/": "unplayed", "+": "first" };

/** Each round as games such as "A>B" and byes such as "E". In "A+B", only A came; in "A/B", neither did. */
function written(system, players, ...rounds) {
  const id = (letter) => letter.charCodeAt(0) - 65;
  const game = ([first, sign, second]) => ({
    first: id(first),
    second: id(second),
    result: RESULTS[sign],
    isForfeit: sign === "+",
  });
  const round = (words) => ({
    games: words.filter((word) => word[1]).map(game),
    byes: words.filter((word) => !word[1]).map(id),
  });
  const named = [..."ABCDEFGH".slice(0, players)].map((name) => ({ name, isAway: false }));
  return { system, swissRounds: 3, players: named, rounds: rounds.map((text) => round(text.split(" "))) };
}

const table = (tournament) =>
  standings(tournament).map(({ id, place, points, figures }) => [
    place,
    tournament.players[id].name,
    points,
    ...figures,
  ]);

test("unplayed rounds count as in FIDE's article 16", () => {
  // D leaves after round 1, so those rounds are draws for C. E has a bye, and F a forfeit against them.
  const tournament = written("swiss", 6, "A>B C>D E=F", "A=C B+F E", "A<E C>F B");
  assert.deepEqual(tieBreaks(tournament), ["direct", "buchholz", "sonneborn", "wins"]);
  assert.deepEqual(table(tournament), [
    [1, "E", 2.5, undefined, 3.5, 3.25, 1],
    [2, "C", 2.5, undefined, 3, 2.25, 2],
    [3, "B", 2, undefined, 3.5, 2, 0],
    [4, "A", 1.5, undefined, 7, 3.25, 1],
    [5, "F", 0.5, undefined, 5.5, 1.25, 0],
    [6, "D", 0, undefined, 2.5, 0, 0],
  ]);
});

test("the direct encounter is tried again on those whom it leaves level, and a forfeit counts in a round-robin", () => {
  const tournament = written("round-robin", 4, "A>B C>D", "A<C B>D", "A<D B+C");
  assert.deepEqual(
    table(tournament).map(([place, name, , direct]) => [place, name, direct]),
    [
      [1, "B", 1],
      [2, "C", 2],
      [3, "D", 1],
      [4, "A", 2],
    ],
  );
});

test("a bye counts once its round is played, and only for a pupil who came", () => {
  const tournament = tournamentOf("swiss", 11, 3, seededRandom(1));
  const pointsOf = (id) => standings(tournament).find((each) => each.id === id)?.points;
  const finishRound = () => {
    for (const game of tournament.rounds.at(-1).games) game.result = "first";
  };
  pairNextRound(tournament);
  const [first] = tournament.rounds[0].byes;
  assert.equal(pointsOf(first), 0);
  finishRound();
  setAway(tournament, first, true);
  assert.equal(pointsOf(first), 1, "leaving after the round keeps its point");
  setAway(tournament, first, false);

  pairNextRound(tournament);
  const [second] = tournament.rounds[1].byes;
  assert.equal(pointsOf(second), 0);
  setAway(tournament, second, true);
  finishRound();
  assert.equal(pointsOf(second), 0);
});

test("a game that was not played is nobody's start", () => {
  const tournament = written("swiss", 4, "B>A D>C", "B>D A/C");
  pairNextRound(tournament);
  assert.ok(tournament.rounds[2].games.some(({ first }) => first === 0));
});

test("seeds decide a result only while both are there and possible", () => {
  const game = {};
  const most = mostSeeds({ rules: "oware" });
  const after = (side, seeds) => {
    setSeeds(game, side, seeds, most);
    return game.result;
  };
  assert.deepEqual(
    [after("first", 25), after("second", 3), after("second", 32), after("second", 3), after("second", undefined)],
    [undefined, "first", undefined, "first", undefined],
  );
  assert.deepEqual([most, mostSeeds({ rules: "kalah" }), mostSeeds({})], [48, 72, 72]);
});

test("those still level share a place until every game played has its seeds, which a forfeit does not need", () => {
  const tournament = written("round-robin", 4, "A>B C+D", "B>C A+D", "C>A B+D");
  const games = tournament.rounds.map(({ games: [game] }) => game);
  const summary = () =>
    standings(tournament)
      .map(({ place, figures }) => [place, figures[3]])
      .slice(0, 3);
  Object.assign(games[0], { firstSeeds: 40, secondSeeds: 8 });
  assert.deepEqual(summary(), Array(3).fill([1, undefined]));
  for (const game of games.slice(1)) Object.assign(game, { firstSeeds: 25, secondSeeds: 23 });
  assert.deepEqual(summary(), [
    [1, 30],
    [2, 0],
    [3, -30],
  ]);
});

test("a round-robin with a game still owed is not final, until the teacher ends it", () => {
  const random = seededRandom(1);
  const tournament = playOut(tournamentOf("round-robin", 4, 1, random), random, () => {});
  assert.ok(isFinished(tournament));
  tournament.rounds.pop();
  setAway(tournament, 0, true);
  playOut(tournament, random);
  assert.deepEqual([isFinished(tournament), waitsForAbsent(tournament)], [false, true]);
  assert.ok(isFinished({ ...tournament, isClosed: true }));
});

test("the first round's winners lead whoever had its bye or won by forfeit", () => {
  const places = table(written("swiss", 7, "A>B C>D E+F G")).map(([place, name]) => place + name);
  assert.deepEqual(places, ["1A", "1C", "3G", "4E", "5B", "5D", "7F"]);
});
