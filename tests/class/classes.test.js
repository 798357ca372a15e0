// What the teacher's device makes of hand-ins.
import assert from "node:assert/strict";
import { before, test } from "node:test";
import Papa from "papaparse";
import { init } from "../../www/src/engine/index.ts";
import { Store } from "../../www/src/storage/store.ts";
import { addBackup, BACKUP, backupOf } from "../../www/src/teachers/class/backup.ts";
import { Classes, classLists, LIMITS } from "../../www/src/teachers/class/classes.ts";
import { csvOf } from "../../www/src/teachers/class/csv.ts";
import { hardest, headCount, reportOf, settingsOf, taskName } from "../../www/src/teachers/class/report.ts";
import { badgesOf, joined, separated, withList } from "../../www/src/teachers/class/roll.ts";
import { sendersOf } from "../../www/src/teachers/class/sender.ts";
import { fileText, readFile } from "../../www/src/teachers/common/files.ts";
import { memoryArea } from "../support/memory-area.js";
import { seededRandom } from "../support/random.js";
import { handIn, randomResults, TASK, work } from "./support.js";

before(init);

function device(list = []) {
  const store = new Store(assert.fail, memoryArea());
  const classes = new Classes(store);
  const id = classes.add("5A");
  const edit = (change) => classes.change(id, ({ pupils }) => ({ pupils: change(pupils) }));
  edit((entries) => withList(entries, list));
  const named = (name) => classes.roll(id).find((pupil) => pupil.name === name);
  return {
    ...{ store, classes, id, edit, named },
    take: (...handIns) => handIns.flatMap(sendersOf).map((sender) => classes.take(sender, id)),
    join: (name, ...names) => edit((entries) => joined(entries, name, ...names.map(named))),
    roll: () => Object.fromEntries(classes.roll(id).map((pupil) => [pupil.name, badgesOf(pupil)])),
  };
}

test("neither order nor repeats change a class", () => {
  const { below, pick } = seededRandom(3);
  for (let round = 0; round < 25; round++) {
    const handIns = Array.from({ length: 10 }, () => {
      const one = work(below(5), pick(["Ana", "ana", "Rui", "Eva"]), randomResults({ below }, 8));
      return handIn([one], { ...TASK, title: pick(["a", "b", "c"]) }, below(3));
    });
    const shuffled = [];
    for (const each of [...handIns, pick(handIns), pick(handIns)]) shuffled.splice(below(shuffled.length + 1), 0, each);
    const [one, other] = [handIns, shuffled].map(() => device(round % 2 ? ["Rui Sá", "Ana Sá", "Ana Reis"] : []));
    one.take(...handIns);
    other.take(...shuffled);
    assert.deepEqual(other.classes.roll(other.id), one.classes.roll(one.id));
    assert.ok(!one.take(...shuffled).includes(true));
  }
});

test("a name alone joins nobody, and later hand-ins follow a merge or a rename", () => {
  const { take, join, roll, named, store } = device();
  take(handIn([work(1, "Inês"), work(3, "Ana")]), handIn([work(2, "ines"), work(4, "Ana")]));
  assert.deepEqual(roll(), { Ana: [3], "Ana (2)": [4], Inês: [1], "ines (2)": [2] });
  assert.deepEqual(named("ines (2)").maybe, ["Inês"]);
  join("Inês", "Inês", "ines (2)");
  join("Ana Reis", "Ana (2)");
  take(handIn([work(2, "Batgirl", { puzzles: [1] }), work(4, "Ana"), work(5, "Inês")], TASK, 9));
  assert.deepEqual(roll(), { Ana: [3], "Ana Reis": [4], Inês: [1, 2], "Inês (2)": [5] });
  assert.deepEqual(classLists(store), [{ name: "5A", pupils: ["Ana", "Ana Reis", "Inês", "Inês (2)"] }]);
});

test("a list takes the senders that fit one name, and a wrong one can be separated", () => {
  const { take, roll, named, edit } = device(["Ana Reis", "Ana Sá", "Inês Maria Costa", "Rui"]);
  take(handIn([work(1, "ines"), work(2, "Inês C."), work(3, "Ana"), work(4, "ana s"), work(5, "Gato")]));
  assert.deepEqual(roll(), { Ana: [3], "Ana Reis": [], "Ana Sá": [4], Gato: [5], "Inês Maria Costa": [1, 2], Rui: [] });
  assert.deepEqual([named("Ana").maybe, named("Gato").maybe], [["Ana Reis", "Ana Sá"], []]);
  const ines = named("Inês Maria Costa");
  edit((entries) => separated(entries, ines, ines.senders[1], "Inês C."));
  assert.deepEqual([roll()["Inês Maria Costa"], roll()["Inês C."]], [[1], [2]]);
});

test("a moved pupil keeps their name, and their later hand-ins follow them", () => {
  const { take, join, roll, classes, id } = device();
  take(handIn([work(1, "Gato")]));
  join("Rui", "Gato");
  const other = classes.add("6B");
  classes.move([1], id, other);
  take(handIn([work(1, "Gato", { puzzles: [1] })]));
  const [{ name, senders }] = classes.roll(other);
  assert.deepEqual([roll(), name, senders[0].results.puzzles], [{}, "Rui", [1]]);
});

test("the report and its CSV tell every outcome apart, and no name is a formula or a date", () => {
  const { take, classes, id } = device(["Zé Nunes"]);
  take(
    handIn([
      work(1, "=1+1", { lessons: ["oware-sow"], puzzles: [1, 13], misses: { "oware-sow": 0, 1: 0, 13: 2 } }),
      work(2, "3/5", { puzzles: [1] }),
      work(3, 'Inês; "I"', { misses: { 1: 1, 13: 1 } }),
      { ...work(4, "Rui", { puzzles: [2] }), isOnTask: false },
    ]),
  );
  const report = reportOf(classes.roll(id), TASK);
  const csv = csvOf("5.º A", report, "pt-PT");
  assert.ok(csv.startsWith("\ufeffAluno;Turma;Tarefa;Entregou;Total: certo à primeira;"));
  const rows = Papa.parse(csv, { delimiter: ";", skipEmptyLines: true }).data.slice(1);
  assert.deepEqual(
    rows.map(([name, , , ...rest]) => [name, ...rest].join("|")),
    [
      "'=1+1|sim|2|1|0|0|certo à primeira|certo à primeira|certo à 3.ª tentativa|",
      "'3/5|sim|0|0|1|2|por fazer|feito, sem registo de tentativas|por fazer|",
      'Inês; "I"|sim|0|0|0|3|por fazer|tentou, sem acertar|tentou, sem acertar|',
      "Rui|não||||||||",
      "Zé Nunes|não||||||||",
    ],
  );
  assert.deepEqual(
    hardest(report).map(({ unit, missed, tried }) => [settingsOf(unit, TASK).puzzles, missed, tried]),
    [
      ["oware.take.1.2-2", 2, 2],
      ["oware.take.1.1", 1, 2],
    ],
  );
  const { columns } = reportOf(classes.roll(id), undefined);
  assert.deepEqual(
    columns.map(({ units }) => units.map((unit) => unit.id)),
    [["oware-sow"], [1, 13], [2]],
  );
});

test("a task that has shared lessons is reported under its own game", () => {
  const tasks = [
    ["kalah", "Kalah", { lessons: ["mancala-sow", "kalah-capture"], puzzles: "" }],
    ["kalah", "Kalah", { lessons: ["mancala-sow"], puzzles: "kalah.take.1.2" }],
    ["ouri-pt", "Portuguese Ouri", { lessons: ["oware-sow", "ouri-single"], puzzles: "" }],
    ["mancala", "Classroom Mancala", { lessons: ["mancala-sow"], puzzles: "" }],
  ];
  for (const [rules, name, work] of tasks) {
    const task = { title: "", ...work };
    const { units } = reportOf([], task);
    assert.deepEqual([...new Set(units.map((unit) => unit.rules))], [rules]);
    assert.equal(taskName(task, "en").split(" · ")[0], name);
  }
});

test("a nickname, or a name that fits two pupils, does not make the class larger", () => {
  const { store, classes, id, take, join, named } = device(["Eva Reis", "Eva Lima", "Rui Sá"]);
  take(handIn([work(1, "Eva"), work(2, "Rui"), work(3, "Li"), work(4, "Gato")]));
  assert.deepEqual([named("Li").maybe, named("Li").senders.length], [["Eva Lima"], 1]);
  const count = () => {
    const { all, absent } = headCount(reportOf(classes.roll(id), TASK));
    return [all, ...absent.map(({ name }) => name)];
  };
  assert.deepEqual(count(), [3, "Eva Lima", "Eva Reis"]);
  assert.deepEqual(classLists(store)[0].pupils, ["Eva Lima", "Eva Reis", "Rui Sá"]);
  join("Eva Reis", "Eva", "Eva Reis");
  assert.deepEqual(count(), [3, "Eva Lima"]);
  join("Gato", "Gato");
  assert.deepEqual(count(), [4, "Eva Lima"]);
});

test("a backup adds to another device, once, and a bad one is refused with its cause", async () => {
  const [phone, laptop] = [device(["Eva Reis"]), device()];
  phone.take(handIn([work(1, "Gato", { puzzles: [1] })]));
  phone.join("Rui", "Gato");
  phone.classes.add("6B");
  laptop.take(handIn([work(1, "Gato", { puzzles: [2] })]));
  laptop.classes.change(laptop.id, () => ({ name: "Fifth" }));
  const text = fileText(BACKUP, backupOf(phone.classes));
  const open = (content) => readFile(BACKUP, new Blob([content]));
  for (const content of [text, `\ufeff${text}`]) assert.ok(addBackup(await open(content), laptop.classes));
  assert.deepEqual(classLists(laptop.store), [
    { name: "6B", pupils: [] },
    { name: "Fifth", pupils: ["Eva Reis", "Rui"] },
  ]);
  assert.deepEqual(laptop.named("Rui").senders[0].results.puzzles, [1, 2]);

  const bad = [
    [text.slice(0, -9), "damaged"],
    [text.replace('"puzzles":[1]', '"puzzles":["1"]'), "damaged"],
    [text.replace('"version":1', '"version":2'), "newer"],
    ["Ana;Rui", "otherKind"],
    [" ".repeat(BACKUP.largest + 1), "tooLarge"],
  ];
  for (const [content, refusal] of bad) assert.equal(await open(content), refusal);
  const many = Array.from({ length: LIMITS.classes - 1 }, (_, nth) => ({ name: `C${nth}`, pupils: [], senders: [] }));
  assert.deepEqual([addBackup({ classes: many }, laptop.classes), laptop.classes.all().length], [false, 2]);
});
