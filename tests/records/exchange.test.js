import assert from "node:assert/strict";
import { before, test } from "node:test";
import { GameCore, init } from "../../www/src/engine/index.ts";
import { openGame } from "../../www/src/features/records/exchange.ts";
import { keepsLocks, lineupWithin } from "../../www/src/settings/locks.ts";

before(init);

const LINK = "https://school.example/ouri/?game=1042zp698p";
const SETTINGS = { rules: "kalah", seeds: 5, first: "south", opponent: "tux", level: 7, lock: [] };

test("a link opens alone, in a message or as a code, but not where a record quotes it", () => {
  for (const text of [LINK, `[10:32] Ana: viste? (${LINK}).`, `${LINK}#top`, " 1042ZP698P\n"]) {
    assert.equal(openGame(text).game.line().moves, "FfEbB", text);
  }
  assert.equal(openGame(`[Site "${LINK}"] A`).game.line().moves, "A");
  assert.throws(() => openGame(`${LINK} ${LINK}`), { code: "no-game" });
  assert.throws(() => openGame(LINK.slice(0, -2)), { code: "damaged-link" });
});

test("an opened game keeps its players, unless the teacher has locked them", () => {
  const players = (text, lock) => Object.values(lineupWithin(openGame(text).lineup, { ...SETTINGS, lock }));
  assert.deepEqual(players(LINK, []), ["human", 7]);
  assert.deepEqual(players(`${LINK}&opponent=tux&level=3.`, []), ["tux", 3]);
  assert.deepEqual(players('[North "Tux"][Level "3"]', ["level"]), ["tux", 7]);
  assert.deepEqual(players(LINK, ["opponent"]), ["tux", 7]);
});

test("each lock refuses only the games that break it", () => {
  const broken = (rules, seeds, side) => {
    const game = new GameCore(rules, `${`${seeds}-`.repeat(12)}0-0-${side}`);
    return ["rules", "seeds", "first", "position"].filter(
      (name) => !keepsLocks(game.line(), { ...SETTINGS, lock: [name] }),
    );
  };
  assert.deepEqual(broken("kalah", 5, "S"), []);
  assert.deepEqual(broken("kalah", 5, "N"), ["first", "position"]);
  assert.deepEqual(broken("kalah", 4, "S"), ["seeds", "position"]);
  assert.deepEqual(broken("mancala", 5, "S"), ["rules", "seeds", "position"]);
});
