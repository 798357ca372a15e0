// Every number that the guide claims is found here by playing, and compared with the text in each language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, init as initApi } from "sementes";
import { init, newLine, positionText, ruleSet, stateOf, withLine } from "../../www/src/engine/index.ts";
import { LANGUAGES } from "../../www/src/generated/words.ts";
import { assignedLessons } from "../../www/src/settings/course.ts";
import { readSettings } from "../../www/src/settings/read.ts";
import { choicesFrom, settingsOf } from "../../www/src/teachers/activity/choices.ts";
import { planOf, sessionsOf } from "../../www/src/teachers/activity/sessions.ts";
import { readyRules } from "../../www/src/teachers/common/games.ts";
import { IDEAS, ORIGINS } from "../../www/src/teachers/guide/outline.ts";
import { SOURCES } from "../../www/src/teachers/guide/sources.ts";
import { everyRules } from "./every-rules.js";

globalThis.navigator ??= { languages: ["en"] };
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
      takenFrom: taken.flatMap(({ pit }) => (pit < 6 ? pit + 1 : [])),
      takenFromSouth: sum(taken.map(({ pit, seeds }) => (pit < 6 ? seeds : 0))),
      mover: game.position().at(-1),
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
        game.endEarly("counted");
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
    plan: ({ after, safe }) => [5, after(5).taken, 6, after(5, 6).taken, ...safe],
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
      const { takenFrom, takenFromSouth: taken } = after(...taking);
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

const VARIANTS = {
  "ouri-pt": {
    whole({ after }) {
      assert.equal(after(6).mover, "S");
      return [6, after(6).taken, ...after(6).legal];
    },
  },
  kalah: { tournament: CLAIMS.oware.tournament },
};

const taskOf = (rules, { number }) => settingsOf(choicesFrom({ rules }, { session: String(number) }), "en");

for (const rules of readyRules()) {
  const { oasis, base } = ruleSet(rules);
  const sessions = sessionsOf(rules);

  test(`each answer in the sessions of ${rules} is what the engine plays`, () => {
    for (const session of sessions) {
      const { name, pits = stateOf(newLine({ rules })).pits } = session;
      const found = (VARIANTS[base]?.[name] ?? CLAIMS[oasis ? "mancala" : "oware"][name])(boardOf(rules, pits));
      for (const language of LANGUAGES) {
        const { question, answer } = planOf(rules, session, language);
        assert.deepEqual(numbersIn(`${question} ${answer}`), found, `${name} in ${language}`);
      }
    }
  });

  test(`the six sessions of ${rules} assign each of its basic lessons once`, () => {
    assert.equal(sessions.length, 6);
    const assigned = sessions.flatMap(({ lessons = [] }) => lessons);
    assert.equal(new Set(assigned).size, assigned.length);
    assert.deepEqual(
      assignedLessons("all", rules).filter(({ id }) => !assigned.includes(id)),
      [],
    );
  });
}

test("under house rules, a session assigns only what exists, in those rules", () => {
  for (const rules of everyRules().filter((_, nth) => nth % 7 === 4)) {
    for (const session of sessionsOf(rules)) {
      const { given, bad } = readSettings(taskOf(rules, session));
      assert.deepEqual([bad, given.rules], [[], rules]);
      assert.equal(session.printOuts.includes("worksheet"), Boolean(given.puzzles));
    }
  }
});

test("where houses are numbered 1 to 12, so are North's in the answers", () => {
  const rules = "oware.empty-forbidden";
  const [sow, , , defend] = sessionsOf(rules).map((session) => planOf(rules, session, "en", "1-12").answer);
  assert.match(sow, /^In North’s house 8\./);
  assert.match(defend, /^House 2: North’s house 12 /);
});

const NORTH_HOUSE_3 = 8;

function countLines(game, moves) {
  if (moves === 1) return game.legalMoves().length;
  return sum(
    game.legalMoves().map((house) => {
      game.play(house);
      const count = countLines(game, moves - 1);
      game.undo();
      return count;
    }),
  );
}

const IDEA_CHECKS = {
  counting: ({ after, pits }) =>
    assert.deepEqual([pits[3], after(4).drops.at(-1), after(4).taken], [5, NORTH_HOUSE_3, 2]),
  bonds({ runs }) {
    assert.deepEqual(
      runs().filter(({ length }) => length === 1),
      [[3], [5]],
    );
    assert.deepEqual(
      ["5,3", "3,5"].map((run) => runs().map(String).includes(run)),
      [true, false],
    );
  },
  remainders({ after, pits }, rules) {
    assert.deepEqual([pits[5], after(6).drops.at(-1), after(6).taken], [14, NORTH_HOUSE_3, 2]);
    assert.equal(boardOf(rules, pits.with(5, 22).with(12, 1)).after(6).drops.at(-1), 4);
  },
  halves: ({ pits }) => assert.deepEqual([...pits.slice(12), sum(pits.slice(0, 12))], [19, 17, 12]),
  marching({ pits: start }, rules) {
    for (const group of [
      [3, 2, 1],
      [4, 3, 2, 1],
      [5, 4, 3, 2, 1],
    ]) {
      const pits = Object.assign([...start], group);
      pits[NORTH_STORE] -= sum(pits) - 48;
      const game = new Game({ rules, position: positionText(pits, "south") });
      game.play(1);
      assert.deepEqual(numbersIn(game.position()).slice(0, group.length + 1), [0, ...group]);
    }
  },
  tree: (_, rules) =>
    assert.deepEqual(
      [1, 2, 3, 6].map((moves) => countLines(new Game({ rules }), moves)),
      [6, 36, 190, 27_332],
    ),
};

test("each mathematical answer holds in every game that it names, and in São Paulo's where it names Oware", () => {
  for (const [name, { games, pits }] of Object.entries(IDEAS))
    for (const rules of readyRules().filter((each) => games.includes(ruleSet(each).base)))
      IDEA_CHECKS[name](boardOf(rules, pits), rules);
});

test("every source is cited", () => {
  const cited = [...Object.values(IDEAS).flatMap(({ sources = [] }) => sources), ...Object.values(ORIGINS).flat()];
  assert.deepEqual(new Set(cited), new Set(Object.keys(SOURCES)));
});
