// The promises of both systems. Everything is counted here from the rounds, apart from the code under test.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cheapestPairs } from "../../www/src/teachers/tournament/matching.ts";
import { addExtraGames, expectedRounds, obstacle, pairNextRound } from "../../www/src/teachers/tournament/rounds.ts";
import { seededRandom } from "../support/random.js";
import { playOut, tournamentOf } from "./support.js";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const gamesOf = ({ rounds }) => rounds.flatMap(({ games }) => games);
const seatsOf = (games) => games.flatMap(({ first, second }) => [first, second]);
const pairKey = (...pair) => String(pair.sort((one, other) => one - other));
const metPairs = (tournament) => new Set(gamesOf(tournament).map(({ first, second }) => pairKey(first, second)));
const presentIn = ({ players }) => players.flatMap(({ isAway }, id) => (isAway ? [] : [id]));
const byesOf = ({ rounds }, id) => rounds.filter(({ byes }) => byes.includes(id)).length;

function widestStarts(tournament) {
  const balance = tournament.players.map(() => 0);
  for (const { first, second } of gamesOf(tournament)) {
    balance[first]++;
    balance[second]--;
  }
  return Math.max(...balance.map(Math.abs));
}

/** All those present are in the round once, nobody else is, and nobody has met twice. */
function assertSound(tournament, { games, byes }) {
  assert.deepEqual(
    [...seatsOf(games), ...byes].sort((one, other) => one - other),
    presentIn(tournament),
  );
  assert.equal(metPairs(tournament).size, gamesOf(tournament).length);
}

/** By trying every way: the most pairs, then the least cost, as one number that is least for the best. */
function bestByTrial([one, ...rest], cost) {
  if (rest.length === 0) return 0;
  const withEach = rest
    .filter((other) => cost(one, other) !== undefined)
    .map(
      (other) =>
        cost(one, other) -
        1e6 +
        bestByTrial(
          rest.filter((id) => id !== other),
          cost,
        ),
    );
  return Math.min(bestByTrial(rest, cost), ...withEach);
}

function comeAndGo(tournament, random) {
  if (tournament.rounds.length > 5) return;
  if (random.below(3) === 0) tournament.players.push({ name: "Late", isAway: false });
  const player = random.pick(tournament.players);
  if (random.below(2) === 0) player.isAway = !player.isAway;
}

test("the matching is the largest, and the cheapest of those", () => {
  const random = seededRandom(1);
  for (let trial = 0; trial < 300; trial++) {
    const ids = range(0, 2 + random.below(7));
    const costs = ids.map(() => ids.map(() => (random.below(3) === 0 ? undefined : random.below(20))));
    const cost = (one, other) => costs[one][other];
    assert.equal(
      cheapestPairs(ids, cost).reduce((sum, pair) => sum + cost(...pair) - 1e6, 0),
      bestByTrial(ids, cost),
    );
  }
});

test("a round-robin has everyone meet once in the fewest rounds, with one bye each and even starts", () => {
  const random = seededRandom(2);
  for (const players of [...range(3, 24), 51]) {
    const tournament = tournamentOf("round-robin", players, 1, random);
    const expected = expectedRounds(tournament);
    playOut(tournament, random, (round) => {
      assertSound(tournament, round);
      assert.ok(widestStarts(tournament) <= 2);
    });
    assert.deepEqual([tournament.rounds.length, expected], Array(2).fill(players % 2 ? players : players - 1));
    assert.equal(metPairs(tournament).size, (players * (players - 1)) / 2);
    for (const id of presentIn(tournament)) assert.equal(byesOf(tournament, id), players % 2);
    assert.equal(widestStarts(tournament), 1 - (players % 2));
    assert.equal(obstacle(tournament), "allMet");
  }
});

test("a round-robin in which players come and go leaves nobody idle who could play, until all have met", () => {
  const random = seededRandom(3);
  for (let trial = 0; trial < 80; trial++) {
    const tournament = tournamentOf("round-robin", 3 + random.below(12), 1, random);
    const assertMet = (ids) => {
      const met = metPairs(tournament);
      for (const one of ids) for (const other of ids) assert.ok(one === other || met.has(pairKey(one, other)));
    };
    playOut(tournament, random, (round) => {
      assertSound(tournament, round);
      assertMet(round.byes);
      assert.ok(widestStarts(tournament) <= 3);
      comeAndGo(tournament, random);
    });
    assertMet(presentIn(tournament));
  }
});

test("a Swiss tournament plays every round planned, with no second bye and starts within two", () => {
  const random = seededRandom(4);
  const small = range(3, 12).flatMap((players) =>
    range(2, players - 1 + (players % 2)).map((rounds) => [players, rounds]),
  );
  for (const [players, rounds] of [...small, ...range(13, 33).map((players) => [players, 7]), [199, 4], [200, 3]]) {
    const tournament = tournamentOf("swiss", players, rounds, random);
    playOut(tournament, random, (round) => {
      assertSound(tournament, round);
      assert.equal(round.byes.length, players % 2);
      // When nearly everyone must meet, there may be no choice of opponent left.
      assert.ok(
        widestStarts(tournament) <= (rounds <= players / 2 + 1 ? 2 : 3),
        `${players} players, ${rounds} rounds`,
      );
    });
    assert.equal(tournament.rounds.length, rounds);
    for (const id of presentIn(tournament)) assert.ok(byesOf(tournament, id) <= 1);
    assert.equal(obstacle(tournament), "allPlayed");
  }
});

test("in a Swiss round winners meet winners, the leaders sit first, and the bye goes to a loser", () => {
  for (let seed = 0; seed < 20; seed++) {
    const random = seededRandom(seed);
    const tournament = tournamentOf("swiss", 15, 4, random);
    pairNextRound(tournament);
    const [{ games, byes }] = tournament.rounds;
    for (const game of games) game.result = random.pick(["first", "second"]);
    const leaders = new Set([...byes, ...games.map((game) => game[game.result])]);
    pairNextRound(tournament);
    const next = tournament.rounds[1];
    assert.deepEqual(new Set(seatsOf(next.games.slice(0, 4))), leaders);
    assert.ok(!leaders.has(next.byes[0]));
  }
});

test("a Swiss tournament in which players come and go stops early only if no round exists", () => {
  const random = seededRandom(5);
  const stops = new Set();
  for (let trial = 0; trial < 200; trial++) {
    const players = 3 + random.below(trial % 2 ? 5 : 25);
    const tournament = tournamentOf("swiss", players, 6, random);
    playOut(tournament, random, (round) => {
      assertSound(tournament, round);
      assert.ok(round.byes.length <= 1);
      if (players >= 14) {
        assert.ok(widestStarts(tournament) <= 2);
        for (const id of round.byes) assert.equal(byesOf(tournament, id), 1);
      }
      comeAndGo(tournament, random);
    });
    stops.add(obstacle(tournament));
    if (tournament.rounds.length === 6) continue;
    const [ids, met] = [presentIn(tournament), metPairs(tournament)];
    const most = bestByTrial(ids, (one, other) => (met.has(pairKey(one, other)) ? undefined : 0)) / -1e6;
    assert.ok(most === 0 || most < Math.floor(ids.length / 2));
  }
  assert.deepEqual([...stops].sort(), ["allMet", "allPlayed", "onlyRematches", "tooFew"]);
});

test("a late arrival can take on whoever has the bye, and is spared the next one", () => {
  const random = seededRandom(6);
  const tournament = tournamentOf("swiss", 7, 3, random);
  pairNextRound(tournament);
  const [round] = tournament.rounds;
  const [resting] = round.byes;
  tournament.players.push({ name: "Late", isAway: false });
  addExtraGames(tournament);
  assert.deepEqual([round.games[3], round.byes], [{ first: resting, second: 7 }, []]);

  pairNextRound(tournament);
  assert.equal(obstacle(tournament), "resultsMissing");
  for (const game of round.games) game.result = "draw";
  tournament.players.push({ name: "Later", isAway: false });
  pairNextRound(tournament);
  assert.ok(seatsOf(tournament.rounds[1].games).includes(8));
});
