// Which game the board shows, and which entries My games has.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, lineAt, linkOf } from "../../www/src/engine/index.ts";
import { readRecord } from "../../www/src/engine/record.ts";
import { choicesForUsualGame, choicesLike } from "../../www/src/play/choices.ts";
import { whichGame } from "../../www/src/play/which-game.ts";
import { defaultSettings } from "../../www/src/settings/table.ts";
import { recordToSend } from "../../www/src/storage/game-records.ts";
import { TWO, tab } from "../support/device.js";
import { memoryArea } from "../support/memory-area.js";

await init();

const ALMOST_WON = "0-0-0-0-1-3-1-2-1-4-0-0-18-18-N";
const lineOf = (moves) => readRecord(`${moves} *`).line;
const stored = (id, moves, more) => {
  const game = { id, link: linkOf(lineOf(moves)), tags: {}, played: moves.length, isOver: false, time: 0 };
  return { ...game, lineup: TWO, merit: "unaided", ...more };
};

/** What the board shows, and what is said. */
function decide(request, { given = {}, ...facts }) {
  const settings = { ...defaultSettings(), ...TWO, ...given };
  const { stored, incoming, isNewEntry, notice } = whichGame(request, { settings, given, games: [], ...facts });
  const parts = [stored?.id, incoming && (incoming.line.moves || "start"), isNewEntry && "new entry", notice?.kind];
  return parts.filter(Boolean).join(", ");
}

test("an activity begins with the tab's game, or else its unfinished one, or else the one that is given", () => {
  const [mine, ahead, other] = [stored("mine", "A"), stored("mine", "Ab"), stored("other", "C")];
  const game = linkOf(lineOf("Fa"));
  for (const [when, arrival, facts, shown] of [
    ["nothing is stored", {}, {}, "start"],
    ["the tab is reloaded", { isReload: true }, { inTab: mine, latest: other, games: [ahead] }, "mine"],
    ["a link leads back", {}, { inTab: mine, latest: other, games: [mine] }, "mine"],
    ["it has gone on elsewhere", {}, { inTab: mine, latest: ahead, games: [ahead] }, "mine, continuing"],
    ["a new tab opens", {}, { latest: other }, "other, continuing"],
    ["its game is over", {}, { latest: { ...other, isOver: true } }, "start"],
    ["a lock forbids it", {}, { inTab: mine, latest: other, given: { rules: "kalah", lock: ["rules"] } }, "start"],
    ["a link gives a game", {}, { given: { game } }, "Fa, new entry"],
    ["the pupil has played on from it", {}, { given: { game }, latest: stored("on", "FaB") }, "on, continuing"],
  ]) {
    assert.equal(decide({ kind: "arrival", ...arrival }, facts), shown, when);
  }
});

test("a link goes on from a stored game only if it is that game", () => {
  const games = [stored("short", "A"), stored("long", "CaBbE")];
  for (const [moves, shown, lineup = TWO] of [
    ["A", "short"],
    ["Ab", "short, Ab"],
    ["AbCd", "AbCd, new entry"],
    ["CaBbEcF", "long, CaBbEcF"],
    ["CaBbF", "CaBbF, new entry"],
    ["CaBb", "CaBb, new entry"],
    ["Ab", "Ab, new entry", { opponent: "tux", level: 1 }],
  ]) {
    assert.equal(decide({ kind: "link", line: lineOf(moves), lineup }, { games }), shown);
  }
  const given = { rules: "kalah", lock: ["rules"] };
  assert.equal(decide({ kind: "link", line: lineOf("A"), lineup: TWO }, { given }), "locked");
});

test("a game is one entry as it goes on, and stays listed when another begins, in any activity", () => {
  const area = memoryArea();
  const { play, open, listed, board, current } = tab(area);
  play(1, 1);
  const first = board.latest();
  open("B");
  tab(area, { name: "at-b" }).play(3);
  assert.deepEqual([listed(), board.latest().played], [["Aa", "B", "C"], 1]);
  current.continue(first);
  play(2);
  assert.deepEqual([listed(), board.latest().played], [["AaB", "B", "C"], 3]);
});

/** Two tabs that show one game. `sync` is the browser telling each of the other's changes. */
function twoTabs(...houses) {
  const area = memoryArea();
  const tabs = [tab(area), tab(area)];
  tabs[0].play(...houses);
  tabs[1].arrive();
  const sync = () => [...tabs, ...tabs].map(({ current }) => current.checkEntry()) && tabs[0].listed();
  return { tabs, sync, area };
}

test("two tabs that play on from one game each keep their own", () => {
  const { tabs, sync } = twoTabs(1);
  tabs[1].play(2);
  assert.deepEqual(sync(), ["Ab"]);
  tabs[0].play(3);
  assert.deepEqual(sync(), ["Ab", "Ac"]);
});

for (const undoer of [0, 1]) {
  test(`undo in tab ${undoer + 1} makes no game, and another move leaves the game that the other tab shows`, () => {
    const { tabs, sync, area } = twoTabs(1, 2, 3);
    const { match, play } = tabs[undoer];
    while (match.canUndo) match.undo();
    assert.deepEqual(sync(), ["A"]);
    assert.equal(tab(area).board.latest().played, 1, "no new tab gets an empty board");
    play(6);
    assert.deepEqual(sync(), ["AbC", "F"]);
  });
}

test("undo in a reopened game stays one game, and can be redone after a reload", () => {
  const area = memoryArea();
  tab(area).play(1, 2, 3);
  const { arrive, match, listed, session } = tab(area);
  arrive();
  match.undo();
  assert.deepEqual(listed(), ["Ab"]);
  const reloaded = tab(area, { session });
  reloaded.arrive({ isReload: true });
  reloaded.match.redo();
  assert.deepEqual(listed(), ["AbC"]);
  reloaded.match.undo();
  reloaded.play(4);
  assert.deepEqual(listed(), ["AbD"]);
});

test("a finished game stands as it was played through Undo and Redo, and another move is another game", () => {
  const { play, match, listed, pupil } = tab(memoryArea(), { texts: { opponent: "human", position: ALMOST_WON } });
  play(4, 5, 1, 6);
  while (!match.state.outcome) play(match.state.legal.at(-1));
  const entries = () => pupil.games.all().map(({ isOver, merit }) => [isOver, merit]);
  for (const step of ["undo", "redo", "undo", "redo", "undo", "undo"]) {
    match[step]();
    assert.deepEqual(entries(), [[true, "unaided"]], step);
  }
  while (match.canUndo) match.undo();
  play(1);
  assert.equal(listed().length, 2);
});

test("playing on after a resignation is taken back stays one game", async () => {
  const { play, match, listed } = tab(memoryArea());
  play(1);
  await match.propose("north-resigned");
  match.answer(true);
  match.undo();
  play(2);
  assert.deepEqual(listed(), ["Ab"]);
});

test("a pupil's own record is their game, and an earlier one is no entry until it is played on", () => {
  const { play, open, match, listed, current, shown } = tab(memoryArea());
  const download = () => recordToSend({ ...match, line: match.game.line() }, match.lineup);
  current.start({ opponent: "tux", level: 3, rules: "mancala" }, { names: { south: "Inês" } });
  play(4);
  match.pause();
  const [id, againstTux] = [match.id, download()];
  current.start({ opponent: "human", rules: "oware" });
  play(1);
  const early = download();
  play(2);
  open(againstTux, { opponent: "tux", level: 3 });
  assert.deepEqual([match.id, match.merit, listed()], [id, "unaided", ["Ab", "D"]]);
  open(early);
  assert.deepEqual([shown(), listed()], ["A", ["Ab", "D"]]);
  open(`${early} { a comment }`.replace("*", ""));
  assert.deepEqual(listed(), ["A", "Ab", "D"]);
});

test("playing on from a studied position is no entry until a move is made, even after a reload", () => {
  const area = memoryArea();
  const { play, match, current, listed, session } = tab(area);
  play(1, 2, 3);
  current.playFrom(lineAt(match.game.line(), 2));
  match.undo();
  match.redo();
  const reloaded = tab(area, { session });
  reloaded.arrive({ isReload: true });
  assert.deepEqual([reloaded.shown(), listed()], ["Ab", ["AbC"]]);
  reloaded.play(4);
  assert.deepEqual(listed(), ["AbC", "AbD"]);
});

test("a game that a lock gives to a higher level cannot beat it", () => {
  const game = stored("easy", "Ab", { lineup: { opponent: "tux", level: 1 } });
  const settings = { ...defaultSettings(), level: 9, lock: ["level"] };
  const { lineup, merit } = whichGame({ kind: "stored", game }, { settings, given: {}, games: [] }).stored;
  assert.deepEqual([lineup.level, merit], [9, "borrowed"]);
});

test("New game begins with the choices of the game on the board, within the locks", () => {
  const { open, match, settings } = tab(memoryArea(), { texts: {} });
  open('[Variant "Mancala"][FEN "5-5-5-5-5-5-5-5-5-5-5-5-0-0-N"] a');
  const { rules, seeds, first, opponent } = choicesLike(match, settings);
  assert.deepEqual([rules, seeds, first, opponent], ["mancala", 5, "north", "human"]);
  assert.equal(choicesLike(match, { ...settings, lock: ["opponent"] }).opponent, undefined);
});

test("a level or a course is played from its usual start, and not from a board that was set up", () => {
  const { current, match, settings } = tab(memoryArea(), { texts: {} });
  const position = "0-2-0-2-0-2-0-1-0-3-0-0-23-15-S";
  for (const [rules, level] of [["oware", 1], ["oware"], ["mancala"]]) {
    current.start({ rules: "oware", position });
    assert.equal(choicesForUsualGame(match, settings, { position }, rules), undefined, "a teacher's position stays");
    current.start(choicesForUsualGame(match, settings, {}, rules, level));
    assert.deepEqual([match.state.rules, match.game.start().isUsual], [rules, true]);
    assert.equal(choicesForUsualGame(match, settings, {}, rules, level), undefined, "it is that game already");
  }
});

test("a study is kept in its game's entry, through Undo and another tab's changes, and does not redate it", async () => {
  const area = memoryArea();
  const [one, other] = [tab(area), tab(area)];
  one.play(1);
  await one.match.propose("north-resigned");
  one.match.answer(true);
  const { time } = one.board.latest();
  other.current.continue(one.board.latest());
  one.match.undo();
  one.match.annotate("A { bold }");
  other.match.rename("south", "Rui");
  const entries = one.pupil.games.all().map((game) => [game.record, game.tags.South, game.isOver, game.time]);
  assert.deepEqual(entries, [["A { bold }", "Rui", true, time]]);
});
