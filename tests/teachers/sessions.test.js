// Every number that a session's answer claims is found here by playing, and compared with the text in each language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, init as initApi } from "sementes";
import { init, newLine, positionText, withLine } from "../../www/src/engine/index.ts";
import { guide, LANGUAGES } from "../../www/src/generated/words.ts";
import { assignedLessons } from "../../www/src/settings/course.ts";
import { readSettings } from "../../www/src/settings/read.ts";
import { activityOf, SESSIONS } from "../../www/src/teachers/guide/sessions.ts";

await Promise.all([init(), initApi()]);

const [SOUTH_STORE, NORTH_STORE] = [12, 13];
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);

/** What can be asked of a session's board. `turn` lets North move first, to show a threat. */
function boardOf(rules, pits, turn = "south") {
  const position = positionText(pits, turn);
  const after = (...houses) => {
    const game = new Game({ rules, position });
    const steps = houses.map((house) => game.play(house)).at(-1) ?? [];
    const taken = steps.filter(({ kind }) => kind === "harvest");
    return {
      legal: game.legalMoves(),
      drops: steps.filter(({ kind }) => kind === "drop").map(({ pit }) => pit),
      takenFrom: taken.map(({ pit }) => pit + 1),
      taken: sum(taken.map(({ seeds }) => seeds)),
      gained: numbersIn(game.position())[SOUTH_STORE] - pits[SOUTH_STORE],
    };
  };
  const houses = (fits, ...before) => after(...before).legal.filter((house) => fits(after(...before, house), house));
  const endsInOasis = ({ drops }) => drops.at(-1) === SOUTH_STORE;
  /** Every run of moves that each end in the oasis. */
  const runs = (...run) => [run, ...houses(endsInOasis, ...run).flatMap((house) => runs(...run, house))];
  return {
    after,
    houses,
    runs,
    pits,
    taking: houses(({ taken }) => taken > 0),
    northHouse: (house) => after(house).drops.at(-1) - 5,
    safe: houses((_, house) => houses(({ taken }) => taken > 0, house).length === 0),
    north: () => boardOf(rules, pits, "north"),
    counted: () =>
      withLine(newLine({ rules, position }), (game) => {
        game.stopAndCount();
        return game.state().outcome;
      }),
  };
}

/** The numbers of the question and then of the answer, in the order in which they are written. */
const CLAIMS = {
  oware: {
    sow: ({ northHouse, houses }) => [4, northHouse(4), ...houses(({ drops }) => drops.at(-1) > 5), 6],
    harvest({ taking, after }) {
      assert.deepEqual([taking.length, after(5).taken], [3, after(6).taken]);
      return [taking[0], after(taking[0]).taken, ...taking.slice(1), after(6).taken];
    },
    whole({ after, taking, pits }) {
      assert.deepEqual(after(6).drops, [6, 7]);
      const { taken } = after(5);
      return [6, pits[6] + pits[7] + 2, 5, taken, ...taking, taken, 6];
    },
    defend({ north, safe }) {
      const { taking, after } = north();
      assert.deepEqual(safe, after(...taking).takenFrom);
      return [...safe, ...taking, after(...taking).taken];
    },
    plan: ({ after, safe }) => [6, after(6).taken, 6, after(6, 6).taken, ...safe],
    tournament({ counted, pits }) {
      const { winner, south, north } = counted();
      assert.ok(winner === "south" && pits[NORTH_STORE] > pits[SOUTH_STORE]);
      return [pits[SOUTH_STORE], sum(pits.slice(0, 6)), south, pits[NORTH_STORE], sum(pits.slice(6, 12)), north];
    },
  },
  mancala: {
    sow: ({ northHouse, houses }) => [5, northHouse(5), ...houses(({ drops }) => drops.includes(SOUTH_STORE))],
    again({ runs }) {
      const [longest, next] = runs().sort((one, other) => other.length - one.length);
      assert.ok(longest.length > next.length && runs().filter(({ length }) => length === 1).length === 3);
      return [...longest, longest.length];
    },
    capture: ({ taking, after }) => taking.toReversed().flatMap((house) => [house, after(house).taken]),
    defend({ north, safe }) {
      const { taking, after } = north();
      const { takenFrom, taken } = after(...taking);
      assert.deepEqual(safe, [4, ...takenFrom]);
      return [...takenFrom, ...taking, taken, 4];
    },
    plan({ after, runs }) {
      assert.deepEqual(runs().at(-1), [5, 6]);
      return [1, after(1).taken, 5, 6, 1, after(5, 6, 1).gained];
    },
    tournament({ counted, pits }) {
      const { winner, south, north } = counted();
      assert.ok(winner === "north" && sum(pits.slice(0, 6)) > sum(pits.slice(6, 12)));
      return [north, south];
    },
  },
};

for (const [rules, sessions] of Object.entries(SESSIONS)) {
  test(`each answer in the sessions of ${rules} is what the engine plays`, () => {
    for (const [name, { pits }] of Object.entries(sessions)) {
      const found = CLAIMS[rules][name](boardOf(rules, pits));
      for (const language of LANGUAGES) {
        const { question, answer } = guide[language].sessions.plans[rules][name];
        assert.deepEqual(numbersIn(`${question} ${answer}`), found, `${name} in ${language}`);
      }
    }
  });

  test(`the six sessions of ${rules} assign what exists, and each lesson once`, () => {
    const all = Object.values(sessions);
    assert.equal(all.length, 6);
    for (const session of all) {
      assert.deepEqual(readSettings(activityOf(rules, session)).bad, []);
      assert.equal(session.printOuts.includes("worksheet"), Boolean(session.puzzles));
    }
    const assigned = all.flatMap(({ lessons = [] }) => lessons);
    assert.equal(new Set(assigned).size, assigned.length);
    const missed = assignedLessons("all", rules).filter(({ id }) => !assigned.includes(id));
    assert.deepEqual(missed, []);
  });
}
