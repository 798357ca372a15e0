// What a tablet keeps of classes, and what it puts in a hand-in.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { listIn } from "../../www/src/features/hand-in/list-code.ts";
import { noteWork, taskOf } from "../../www/src/features/hand-in/task.ts";
import { handInOf, profileFor, restore, settingsOfTask } from "../../www/src/features/hand-in/work.ts";
import { addProfile, childrenOf, keepList, renameProfile } from "../../www/src/features/pupils/class-lists.ts";
import { GUEST } from "../../www/src/storage/pupil.ts";
import { withClassList } from "../../www/src/teachers/gradebook/links.ts";
import { device, solved, tablet, work } from "./support.js";

await init();

const listOf = (id, names, time = 5) => ({
  id,
  name: id,
  time,
  pupils: names.map((name, nth) => ({ id: `${id}000${nth}`, name })),
});
const names = (children) => children.map(({ name }) => name);
const ASK = { pupil: "ask" };

test("a tablet shows only the task's own class, from its latest list", () => {
  const roster = tablet();
  for (const list of [listOf("aaaaaa", ["Ana", "Rui"]), listOf("bbbbbb", ["Ana", "Eva"]), listOf("aaaaaa", ["Ana"], 4)])
    keepList(roster, list);
  const ana = addProfile(roster, childrenOf(roster, "bbbbbb")[0]);
  roster.add("Fox", "fox");
  assert.deepEqual(
    childrenOf(roster, "aaaaaa").map(({ name, member }) => [name, member]),
    [
      ["Ana", undefined],
      ["Rui", undefined],
    ],
  );
  assert.deepEqual([names(childrenOf(roster, "cccccc")), names(childrenOf(roster))], [["Fox"], ["Ana", "Fox"]]);

  const sentAs = (settings) => handInOf(roster.pupil(ana.id), [], { rules: "oware", ...settings }).works[0].pupilId;
  renameProfile(roster, { ...ana, name: "Ana S." });
  assert.deepEqual(
    [sentAs({}), sentAs({ group: "bbbbbb" }), sentAs({ group: "aaaaaa" })],
    ["bbbbbb0000", "bbbbbb0000", ""],
  );
  renameProfile(roster, { ...ana, name: "Eva" });
  assert.equal(sentAs({ group: "bbbbbb" }), "");
});

test("“Everyone on this device” is those who have worked on this task", () => {
  const roster = tablet();
  const [ana, rui, eva] = ["Ana", "Rui", "Eva"].map((name) => roster.pupil(roster.add(name, "cat").id));
  for (const pupil of [rui, eva]) pupil.progress.add({ ...solved({ 1: 0 }), levels: { oware: 2 } });
  for (const settings of [{ level: 2, heading: "Beat Tux" }, { puzzles: "oware.take.1.6" }]) {
    const everyone = () => names(handInOf(ana, [rui, eva], { rules: "oware", ...settings }).works);
    assert.deepEqual(everyone(), ["Ana"]);
    noteWork(rui, taskOf({ rules: "oware", ...settings }));
    assert.deepEqual(everyone(), ["Ana", "Rui"]);
  }
});

test("a hand-in leads back to its task, with the locks", () => {
  const roster = tablet();
  const link = {
    rules: "kalah",
    level: "2",
    lock: "rules,level",
    aids: "none",
    group: "aaaaaa",
    task: "tttttt",
    ...ASK,
  };
  const made = handInOf(roster.pupil(roster.add("Ana", "cat").id), [], link, link);
  assert.deepEqual(settingsOfTask(made), link);
});

test("restoring adds to a pupil's work, and keeps a namesake apart", () => {
  const roster = tablet();
  const ines = work(7, "Inês", solved({ 1: 0, 13: 2 }));
  const namesake = roster.add("ines", "owl");
  const restored = restore([ines], roster);
  assert.deepEqual([restored.name, roster.pupil(namesake.id).hasWork], ["Inês 2", false]);

  roster.pupil(restored.id).progress.add({ puzzles: [2] });
  restore([work(7, "Inês", solved({ 3: 1 }))], roster, profileFor(ines, roster));
  const [{ profileId, results }] = handInOf(roster.pupil(restored.id), [], { rules: "oware" }).works;
  assert.deepEqual([profileId, results.puzzles], [7, [1, 2, 3, 13]]);
});

test("a namesake is known through a hyphen, and a long name has room for its number", () => {
  const roster = tablet();
  roster.add("Ana-Rita Albuquerque Figueired", "owl");
  const { name } = restore([work(7, "Ana Rita Albuquerque Figueired", solved({ 1: 0 }))], roster);
  assert.equal(name, "Ana Rita Albuquerque Figue 2");
});

test("taking the guest's work takes no star away, and buys none", () => {
  const roster = tablet();
  const [guest, ana] = [roster.pupil(GUEST.id), roster.pupil(roster.add("Ana", "cat").id)];
  ana.progress.finish({ id: 1 }, 0);
  ana.progress.miss({ id: 2 });
  guest.progress.miss({ id: 1 });
  guest.progress.finish({ id: 2 }, 0);
  guest.giveAllTo(ana);
  const { misses, toPractise } = ana.progress.read();
  assert.deepEqual([misses, toPractise], [{ 1: 0, 2: 1 }, [2]]);
});

test("an answer to “Who is playing?” holds for its own link, and for a while", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: 1e12 });
  const roster = tablet();
  const asksAt = (link, isInIframe = false) => {
    roster.arriveAt(link, { willAsk: true, isInIframe });
    const asks = roster.isAsking(ASK);
    roster.choose(GUEST.id);
    return asks;
  };
  assert.deepEqual(
    ["week 1", "week 1", "week 2", "week 1"].map((link) => asksAt(link)),
    [true, false, true, true],
  );
  assert.deepEqual(
    ["a", "b", "a", "b"].map((link) => asksAt(link, true)),
    [true, true, false, false],
  );
  t.mock.timers.tick(24 * 3_600_000);
  assert.equal(asksAt("b"), true);
  roster.askAgain();
  assert.equal(roster.isAsking({}), true);
});

test("a profile that takes the name of a classmate with the same first name leaves its place on the list", () => {
  const roster = tablet();
  keepList(roster, listOf("aaaaaa", ["Ana C.", "Ana R."]));
  const ana = addProfile(roster, childrenOf(roster, "aaaaaa")[0]);
  const idAs = (name) => {
    renameProfile(roster, { ...ana, name });
    return handInOf(roster.pupil(ana.id), [], { rules: "oware", group: "aaaaaa" }).works[0].pupilId;
  };
  assert.deepEqual([idAs("Ana Costa"), idAs("ana r")], ["aaaaaa0000", ""]);
});

test("long names that begin alike are told apart on a tablet, and come back to their own rows", async () => {
  const long = "Maria Fernanda Albuquerque dos Santos Pereira";
  const compound = "Ana-Carolina-Beatriz-Madalena-Leonor";
  const full = [`${compound} Reis`, `${compound} Sá`, long, `${long} Lima`, `${long} Lima Costa`];
  const [teacher, roster] = [await device({ A: full }), tablet()];
  const group = teacher.named("A").id;
  keepList(roster, listIn(withClassList("", teacher.named("A"))));
  const children = childrenOf(roster, group);
  assert.deepEqual(names(children), [
    "Ana-Carolina-Beatriz-Madalena-",
    "Ana-Carolina-Beatriz-Madal 2",
    "Maria F. A. S. Pereira",
    "Maria F. A. S. P. Lima",
    "Maria C.",
  ]);
  for (const [place, child] of children.entries()) {
    const pupil = roster.pupil(addProfile(roster, child).id);
    pupil.progress.add(solved({ 1: place }));
    await teacher.take(handInOf(pupil, [], { rules: "oware", group }));
  }
  assert.deepEqual(await teacher.grid("A"), Object.fromEntries(full.map((name, place) => [name, { 1: place }])));
});
