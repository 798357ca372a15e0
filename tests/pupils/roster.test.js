import assert from "node:assert/strict";
import { test } from "node:test";
import { init, lessonEntries, puzzleEntries } from "../../www/src/engine/index.ts";
import { pack, unpack } from "../../www/src/packages/scorm/suspend-data.ts";
import { setBookmark, stageReached } from "../../www/src/storage/bookmark.ts";
import { STUDIED } from "../../www/src/storage/formats/studies.ts";
import { resultOf } from "../../www/src/storage/progress.ts";
import { forgetting } from "../../www/src/storage/saved-game.ts";
import { suspendSelections } from "../../www/src/storage/suspend.ts";
import { TWO, tab } from "../support/device.js";
import { memoryArea } from "../support/memory-area.js";
import { seededRandom } from "../support/random.js";

await init();

function twoPupils() {
  const area = memoryArea();
  const { roster } = tab(area);
  const [ana, rui] = [roster.add("Ana", "fox"), roster.add("Rui", "owl")].map(({ id }) => tab(area, { pupil: id }));
  return { area, ana, rui, guest: tab(area) };
}

test("a game for two is in both lists, and deleting a pupil takes their name out of the other's, in every tab", () => {
  const { area, ana, rui, guest } = twoPupils();
  ana.play(1);
  ana.pupil.progress.add({ puzzles: [1] });
  rui.open('[South "Rui"][North "Ana"] B { boa }', { ...TWO, pupils: { south: rui.pupil.id, north: ana.pupil.id } });
  assert.deepEqual([ana.listed(), rui.listed(), guest.listed()], [["A", "B"], ["B"], []]);
  assert.deepEqual(rui.pupil.progress.read().puzzles, []);

  guest.open('[North "Ana"] C', { ...TWO, seat: "south" });
  guest.roster.remove(ana.pupil.id);
  for (const { roster } of [ana, rui]) roster.tidyTab();
  const kept = [area, ana.session, rui.session, guest.session].flatMap(({ texts }) => [...texts]).join();
  assert.ok(!kept.includes("Ana") && !kept.includes(ana.pupil.id), kept);
  assert.deepEqual(rui.listed(), ["B"]);
  assert.deepEqual(rui.board.inTab().tags, { South: "Rui" });
  assert.match(rui.board.inTab().record, /boa/);
});

test("a name also leaves a record that an earlier release stored whole", () => {
  const record = '[South "Rui"]\n[North "Ana"]\n\n1. B { boa }\n';
  const saved = { tags: { South: "Rui", North: "Ana" }, record, lineup: {} };
  assert.equal(forgetting(saved, () => true, "Ana").record, '[South "Rui"]\n\n1. B { boa }\n');
});

test("the guest's work is added to a pupil's own, and the guest starts again", () => {
  const { ana, guest } = twoPupils();
  guest.play(3);
  guest.pupil.progress.add({ lessons: ["oware-sow"], levels: { oware: 4 } });
  guest.pupil.settings.prefer({ speed: "fast", sound: "off" });
  ana.pupil.progress.add({ puzzles: [2], levels: { oware: 2 } });
  ana.pupil.settings.prefer({ speed: "slow" });
  guest.pupil.store.write(STUDIED, { game: 3 });
  guest.pupil.giveAllTo(ana.pupil);
  assert.deepEqual([ana.pupil.store.read(STUDIED), guest.pupil.store.read(STUDIED)], [{ game: 3 }, undefined]);
  const { lessons, puzzles, levels } = ana.pupil.progress.read();
  assert.deepEqual([lessons, puzzles, levels], [["oware-sow"], [2], { oware: 4 }]);
  assert.deepEqual(ana.pupil.settings.within(ana.activity, {}), { speed: "slow", sound: "off" });
  assert.deepEqual([ana.listed(), ana.board.latest().played], [["C"], 1]);
  assert.deepEqual([guest.pupil.hasWork, guest.board.inTab(), guest.board.latest()], [false, undefined, undefined]);
});

test("the first result of a puzzle stands, and a clean second go takes it off the list to practise", () => {
  const { progress } = tab(memoryArea()).pupil;
  const [missed, clean, released] = puzzleEntries();
  progress.add({ puzzles: [released.id] });
  progress.miss(missed);
  progress.miss(missed);
  assert.deepEqual(resultOf(missed, progress.read()), { isDone: false, firstTry: false, tries: 2 });
  // As after a reload, which forgets this go's misses.
  assert.deepEqual(progress.finish(missed, 0), { isDone: true, firstTry: false, tries: 3 });
  assert.deepEqual(progress.finish(clean, 0), { isDone: true, firstTry: true, tries: 1 });
  progress.miss(clean);
  assert.deepEqual([progress.finish(clean, 1).firstTry, progress.read().toPractise], [true, [clean.id]]);
  assert.deepEqual(resultOf(released, progress.read()), { isDone: true, firstTry: false, tries: 0 });
});

test("the results of every lesson and puzzle fit in a platform's 4,096 characters", () => {
  const area = memoryArea();
  const { pupil, play } = tab(area, { session: area });
  const { below } = seededRandom(3);
  play(1, 2, 3);
  for (const unit of [...lessonEntries(), ...puzzleEntries()]) pupil.progress.finish(unit, Math.max(0, below(6) - 3));
  const next = memoryArea(unpack(pack("activity", suspendSelections(pupil.store))).entries);
  assert.deepEqual(tab(next, { session: next }).pupil.progress.read(), pupil.progress.read());
});

test("a tab that still shows a game that was given away never writes over its new owner's moves", () => {
  const { ana, guest } = twoPupils();
  guest.play(1);
  ana.roster.pupil("guest").giveAllTo(ana.pupil);
  ana.current.continue(ana.board.latest());
  ana.play(2, 3);
  guest.play(4);
  assert.deepEqual([ana.listed(), guest.listed()], [["AbC"], ["Ad"]]);
});

test("each lesson has its own bookmark, and the next guest has none", () => {
  const { guest } = twoPupils();
  const lessons = lessonEntries("oware").filter(({ stages }) => stages > 1);
  const reached = () => lessons.slice(0, 3).map((lesson) => stageReached(guest.pupil.store, lesson));
  for (const { id } of lessons.slice(0, 3)) setBookmark(guest.pupil.store, id, 1);
  setBookmark(guest.pupil.store, lessons[1].id, 0);
  assert.deepEqual(reached(), [1, 0, 1]);
  guest.roster.choose("guest");
  assert.deepEqual(reached(), [0, 0, 0]);
});
