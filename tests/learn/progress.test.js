import assert from "node:assert/strict";
import { test } from "node:test";
import { GameCore, init, lessonEntries, puzzleEntries } from "../../www/src/engine/index.ts";
import { recordFairWin } from "../../www/src/play/fair-win.ts";
import { Match } from "../../www/src/play/match.ts";
import { Progress } from "../../www/src/storage/progress.ts";
import { reopen, snapshot } from "../../www/src/storage/saved-game.ts";
import { Store } from "../../www/src/storage/store.ts";
import { memoryArea } from "../support/memory-area.js";

await init();

const KEY = "sementes:progress";
const UNTRIED = { misses: {}, toPractise: [] };
const NOTHING = { lessons: [], puzzles: [], levels: {}, ...UNTRIED };

/** A device's storage. Each `tab()` is another store over it. */
function device(entries) {
  const area = memoryArea(entries);
  const troubles = [];
  return { texts: area.texts, troubles, tab: () => new Store((trouble) => troubles.push(trouble), area) };
}

test("version 1 opens, and what this release does not know survives", () => {
  const data = '{"lessons":["oware-sow","oware-later"],"puzzles":"1005","levels":{"oware":3}}';
  const store = device({ [KEY]: `{"version":1,"data":${data}}` }).tab();
  new Progress(store).add({ puzzles: [2] });
  const expected = { lessons: ["oware-sow", "oware-later"], puzzles: [1, 2, 3, 13], levels: { oware: 3 }, ...UNTRIED };
  assert.deepEqual(new Progress(store).read(), expected);
});

test("damaged progress is set aside and reported", () => {
  const sound = { lessons: [], puzzles: "0", levels: {} };
  const damages = [{ lessons: "x" }, { lessons: [1] }, { puzzles: 5 }, { puzzles: "" }, { levels: { oware: "3" } }];
  for (const data of [null, ...damages.map((damage) => ({ ...sound, ...damage }))]) {
    const { tab, troubles } = device({ [KEY]: JSON.stringify({ version: 1, data }) });
    assert.deepEqual([new Progress(tab()).read(), troubles], [NOTHING, ["damaged"]]);
  }
});

test("two tabs add to each other's work, a level never drops, and clearing clears both", () => {
  const { tab } = device();
  const [one, other] = [tab(), tab()];
  new Progress(one).add({ lessons: ["oware-sow"], levels: { oware: 5 } });
  new Progress(other).add({ puzzles: [7], levels: { oware: 2, kalah: 1 } });
  new Progress(one).add({ lessons: ["oware-sow"], puzzles: [420] });
  assert.deepEqual(new Progress(other).read(), {
    lessons: ["oware-sow"],
    puzzles: [7, 420],
    levels: { oware: 5, kalah: 1 },
    ...UNTRIED,
  });
  new Progress(other).clear();
  assert.deepEqual(new Progress(one).read(), NOTHING);
});

test("what was done before tries were counted gains no first result by being done again", () => {
  const progress = new Progress(device().tab());
  const [puzzle] = puzzleEntries();
  progress.add({ puzzles: [puzzle.id] });
  progress.miss(puzzle);
  assert.deepEqual(progress.finish(puzzle, 1), { isDone: true, firstTry: false, tries: 0 });
});

test("everything done takes a small part of SCORM's 4,096 characters", () => {
  const { tab, texts } = device();
  const [lessons, puzzles] = [lessonEntries(), puzzleEntries()].map((units) => units.map(({ id }) => id));
  new Progress(tab()).add({ lessons, puzzles, levels: { oware: 10, "ouri-pt": 10, mancala: 10, kalah: 10 } });
  assert.ok(texts.get(KEY).length < 4096 / 5);
});

/** A game that South wins. */
const WIN = "DEeCdeAcEFaCfFAcEdAeCfE";

/** A watched match whose stage never finishes a move, so that Tux never plays one of his own. */
function watched(store, game = new GameCore("mancala"), players = { opponent: "tux", level: 3 }) {
  const match = new Match({ animate: () => new Promise(() => {}), skip() {} }, game, players);
  match.listen((change) => change === "acted" && recordFairWin(match, new Progress(store)));
  return match;
}

function play(match, letters) {
  for (const letter of letters) {
    match.phase = "choosing";
    match.press("abcdef".indexOf(letter.toLowerCase()) + 1);
  }
  match.pause();
  return match;
}

const halfway = () => GameCore.replay("mancala", "3-3-3-3-3-3-3-3-3-3-3-3-0-0-S", WIN.slice(0, 5));

/** The match that a reload of the page would bring back. */
function reloaded(store, match) {
  const saved = snapshot(match);
  const again = watched(store);
  again.begin(reopen(saved), saved.lineup, saved);
  return again;
}

test("a fair win beats its level, also across a reload", () => {
  const store = device().tab();
  const match = play(watched(store), WIN.slice(0, 5));
  assert.deepEqual(new Progress(store).read().levels, {});
  play(reloaded(store, match), WIN.slice(5));
  assert.deepEqual(new Progress(store).read().levels, { mancala: 3 });
});

test("a hint spoils only its own game", () => {
  const store = device().tab();
  const match = watched(store);
  match.noteAid();
  play(match, WIN);
  assert.deepEqual(new Progress(store).read().levels, {});
  match.begin(new GameCore("mancala"), match.lineup);
  play(match, WIN);
  assert.deepEqual(new Progress(store).read().levels, { mancala: 3 });
});

for (const [name, reachHalfway] of Object.entries({
  "in a loaded game": (store) => watched(store, halfway()),
  "from a set position": (store) => watched(store, new GameCore("mancala", halfway().state().position)),
  "between two pupils": (store) => play(watched(store, undefined, { opponent: "human", level: 3 }), WIN.slice(0, 5)),
  "after raising the level": (store) => {
    const match = play(watched(store), WIN.slice(0, 5));
    match.changeLineup({ opponent: "tux", level: 10 });
    return match;
  },
  "after a hint and a reload": (store) => {
    const match = play(watched(store), WIN.slice(0, 5));
    match.noteAid();
    return reloaded(store, match);
  },
  "in a loaded game taken back to its start": (store) => {
    const match = watched(store, halfway());
    while (match.canUndo) match.undo();
    return play(match, WIN.slice(0, 5));
  },
  "after an undo": (store) => {
    const match = play(watched(store), WIN.slice(0, 5));
    match.undo();
    return play(match, WIN.slice(match.state.played, 5));
  },
})) {
  test(`a win ${name} beats no level`, () => {
    const store = device().tab();
    const match = play(reachHalfway(store), WIN.slice(5));
    assert.deepEqual([match.state.outcome.winner, new Progress(store).read().levels], ["south", {}]);
  });
}
