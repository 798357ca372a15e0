// Backups of the classes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { readFile } from "../../www/src/storage/file.ts";
import { CLASSES_FILE } from "../../www/src/teachers/gradebook/backup.ts";
import { answer, classOf, LIMITS, mergePupils, rename } from "../../www/src/teachers/gradebook/gradebook.ts";
import { device, handIn, solved, TASK, work } from "./support.js";

await init();

const lists = ({ classes }) =>
  Object.fromEntries(classes.all().map(({ name, pupils }) => [name, pupils.map((pupil) => pupil.name)]));
const renameClass = ({ classes, named }, from, to) =>
  classes.change((book) => rename(classOf(book, named(from).id), to, book.classes));

/** A backup of release 0.2.0, from lists and senders' names by class. */
function oldBackup(classes) {
  const sender = ([badge, name]) => ({
    ...{ badge: Number(badge), name, animal: "cat", time: 1e12, tasks: [] },
    results: { lessons: [], levels: {}, ...solved({ [badge]: 0 }) },
  });
  const saved = Object.entries(classes).map(([name, [pupils, senders]]) => ({
    ...{ name, senders: Object.entries(senders).map(sender) },
    pupils: pupils.map((each) => (each.name ? each : { name: each })),
  }));
  return JSON.stringify({ kind: CLASSES_FILE.kind, version: 1, data: { classes: saved } });
}

test("a backup adds to another device, with the teacher's answers and merges, and only once", async () => {
  const [phone, laptop] = [await device({ A: ["Eva Reis", "Rui Sá", "Rui S"] }), await device()];
  await laptop.restore(await phone.save());
  await laptop.take(
    handIn([work(1, "Gato", solved({ 2: 0 }))], TASK, 5),
    handIn([work(2, "R", {}, phone.idOf("Rui S"))]),
  );
  await phone.take(handIn([work(1, "Gato", solved({ 1: 1 }))]));
  await phone.classes.change((book) => {
    answer(book, book.senders[0].id, phone.idOf("Eva Reis"));
    mergePupils(book, phone.idOf("Rui S"), phone.idOf("Rui Sá"));
  });
  await laptop.restore(await phone.save());
  const { revision } = laptop.classes;
  await laptop.restore(await phone.save());
  assert.deepEqual(await laptop.grid("A"), { "Eva Reis": { 1: 1, 2: 0 }, "Rui Sá": {} });
  assert.deepEqual([lists(laptop), laptop.classes.revision], [{ A: ["Eva Reis", "Rui Sá"] }, revision]);
});

test("each class is itself, whatever it is called by then, in a backup of either release", async () => {
  const old = oldBackup({ "5A": [["Eva Reis"], { 1: "Eva" }] });
  for (const isOld of [false, true]) {
    const teacher = await device();
    await teacher.restore(old);
    const saved = isOld ? oldBackup({ "5A": [["Eva Reis", "Zé"], { 1: "Eva", 2: "Zé" }] }) : await teacher.save();
    await renameClass(teacher, "5A", "6A");
    await teacher.addClass("5A", ["Rui Sá"]);
    await teacher.restore(saved);
    await teacher.restore(
      isOld ? oldBackup({ "5A": [[], { 3: "Lia" }] }) : await (await device({ "5A": ["Lia"] })).save(),
    );
    assert.deepEqual(lists(teacher), {
      "5A": ["Rui Sá"],
      "5A (2)": ["Lia"],
      "6A": ["Eva Reis", ...(isOld ? ["Zé"] : [])],
    });
    assert.deepEqual(teacher.asked(), []);
  }
});

test("of release 0.2.0's matches, the teacher's stand and the doubtful ones become questions", async () => {
  const teacher = await device();
  await teacher.restore(
    oldBackup({
      A: [["Ana Costa", "Eva Reis", "Zé Lima", { name: "Rui Sá", badges: [3] }], { 1: "Ana", 2: "Eva", 3: "Rui" }],
      B: [["Ana Silva", "Rui Melo"], { 4: "Zé" }],
      Club: [[], { 5: "Lia", 6: "lia", 7: "Ana" }],
    }),
  );
  assert.deepEqual(await teacher.grid("A"), { "Eva Reis": { 2: 0 }, "Rui Sá": { 3: 0 } });
  assert.deepEqual(
    [await teacher.grid("Club"), teacher.asked()],
    [{ Lia: { 5: 0 } }, ["Ana", "Ana", "lia", "Zé"].sort()],
  );
});

test("a class of release 0.2.0 keeps its pupils' ids from one device to the next", async () => {
  const [phone, laptop] = [await device(), await device()];
  await phone.restore(oldBackup({ A: [["Eva Reis", "Rui Sá"], { 1: "Eva" }] }));
  await laptop.restore(oldBackup({ A: [["Rui Sá", "Eva Reis"], {}] }));
  await phone.take(handIn([work(2, "Ivo", {}, `${phone.named("A").id}0001`)]));
  await phone.classes.change(({ classes: [{ pupils }] }) => rename(pupils[0], "Eva Lima", pupils));
  await laptop.restore(await phone.save());
  assert.equal(JSON.stringify(laptop.classes.all()), JSON.stringify(phone.classes.all()));
});

test("a bad backup is refused with its cause, and one that does not fit changes nothing", async () => {
  const teacher = await device({ A: ["Eva Reis"] });
  await teacher.take(handIn([work(1, "Eva")]));
  const text = await teacher.save();
  const bad = [
    [text.slice(0, -9), "damaged"],
    [text.replace(/(handin2.{30})./, "$1"), "damaged"],
    [text.replace('"version":2', '"version":3'), "newer"],
    ["Ana;Rui", "otherKind"],
  ];
  for (const [content, refusal] of bad) assert.equal(await readFile(CLASSES_FILE, new Blob([content])), refusal);
  assert.equal(await readFile(CLASSES_FILE, { size: CLASSES_FILE.largest + 1 }), "tooLarge");
  const many = Array.from({ length: LIMITS.classes }, (_, nth) => [`C${nth}`, [[], { [nth + 10]: "Lia" }]]);
  assert.equal(await teacher.restore(oldBackup(Object.fromEntries(many))), false);
  assert.equal(await teacher.save(), text);
});

test("it is known whether there is work since the last backup", async () => {
  const { classes, take, addClass } = await device();
  const steps = [
    () => {},
    () => addClass("A", ["Eva"]),
    () => classes.noteBackup(),
    () => take(handIn([work(1, "Eva")])),
  ];
  const said = [];
  for (const step of [...steps, ...steps.slice(2)]) {
    await step();
    said.push(classes.hasWorkSinceBackup);
  }
  assert.deepEqual(said, [false, true, false, true, false, false]);
});
