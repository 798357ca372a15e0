// The grid and its spreadsheet.
import assert from "node:assert/strict";
import { test } from "node:test";
import Papa from "papaparse";
import { init } from "../../www/src/engine/index.ts";
import { taskOf } from "../../www/src/features/hand-in/task.ts";
import { fullRulesName } from "../../www/src/i18n/rules-name.ts";
import { csvOf } from "../../www/src/teachers/class/csv.ts";
import { levelsBeaten, taskName } from "../../www/src/teachers/class/labels.ts";
import { hardest, reportOf, settingsOf, tasksOf } from "../../www/src/teachers/class/report.ts";
import { withTask } from "../../www/src/teachers/gradebook/links.ts";
import { device, handIn, TASK, work } from "./support.js";

await init();

const cells = (csv, delimiter) =>
  Papa.parse(csv, { delimiter, skipEmptyLines: true })
    .data.slice(1)
    .map(([name, , , ...rest]) => [name, ...rest].join("|"));

test("the report and its CSV tell every outcome apart, and no name is a formula or a date", async () => {
  const { take, report, idOf } = await device({ "5.º A": ["=1+1", "3/5", 'Inês; "I"', "Rui", "Zé Nunes"] });
  const of = (profile, name, results) => work(profile, name, results, idOf(name));
  await take(
    handIn([
      of(1, "=1+1", { lessons: ["oware-sow"], puzzles: [1, 13], misses: { "oware-sow": 0, 1: 0, 13: 2 } }),
      of(2, "3/5", { puzzles: [1] }),
      of(3, 'Inês; "I"', { misses: { 1: 1, 13: 1 } }),
      { ...of(4, "Rui", { puzzles: [2] }), isOnTask: false },
    ]),
  );
  const week = await report("5.º A", TASK);
  const csv = csvOf("5.º A", week, "pt-PT");
  assert.ok(csv.startsWith("\ufeffAluno;Turma;Tarefa;Entregou;Total: certo à primeira;"));
  assert.ok(csvOf("5.º A", week, "en").startsWith("\ufeffPupil,Class,Task,"));
  assert.deepEqual(cells(csv, ";"), [
    "'=1+1|sim|2|1|0|0|certo à primeira|certo à primeira|certo à 3.ª tentativa|",
    "'3/5|sim|0|0|1|2|por fazer|feito, sem registo de tentativas|por fazer|",
    'Inês; "I"|sim|0|0|0|3|por fazer|tentou, sem acertar|tentou, sem acertar|',
    "Rui|não||||||||",
    "Zé Nunes|não||||||||",
  ]);
  assert.deepEqual(
    hardest(week).map(({ unit, missed, tried }) => [settingsOf(unit, TASK).puzzles, missed, tried]),
    [
      ["oware.take.1.2-2", 2, 2],
      ["oware.take.1.1", 1, 2],
    ],
  );
  assert.deepEqual(
    (await report("5.º A")).columns.map(({ units }) => units.map((unit) => unit.id)),
    [["oware-sow"], [1, 13], [2]],
  );
});

test("a task of shared lessons is reported under its own game, which an older code only hints at", () => {
  const tasks = [
    ["kalah", "Kalah", taskOf({ rules: "kalah", lesson: "mancala-sow" })],
    ["kalah", "Kalah", { lessons: ["mancala-sow", "kalah-capture"] }],
    ["kalah", "Kalah", { lessons: ["mancala-sow"], puzzles: "kalah.take.1.2" }],
    ["ouri-pt", "Portuguese Ouri", { lessons: ["oware-sow", "ouri-single"] }],
    ["mancala", "Classroom Mancala", { lessons: ["mancala-sow"], rules: "of-a-later-release" }],
  ];
  for (const [rules, name, given] of tasks) {
    const task = { id: "", title: "", rules: "", puzzles: "", ...given };
    assert.deepEqual([...new Set(reportOf([], [], task).units.map((unit) => unit.rules))], [rules]);
    assert.equal(taskName(task, "en").split(" · ")[0], name);
  }
});

test("a game that is set reports its results under its own rules, and is another task on another day", async () => {
  const { classes, take, report, idOf, named } = await device({ A: ["Ana", "Rui"] });
  const rules = "oware.empty-forbidden";
  const days = [1, 1, 8].map((day) => withTask({ rules, level: "2" }, named("A"), new Date(2027, 2, day)));
  for (const settings of days) await classes.recordTask(named("A").id, settings);
  const tasks = tasksOf(named("A"), []);
  assert.deepEqual(
    tasks.map((task) => task.rules),
    [rules, rules],
  );

  const lost = { rules, level: 2, outcome: "lost", seeds: 20, against: 28, isAided: false };
  const won = { ...lost, outcome: "won", seeds: 25, against: 9, isAided: true };
  const sending = (games, minute) =>
    handIn([{ ...work(1, "Ana", { levels: { [rules]: 1, oware: 3 } }, idOf("Ana")), games }], tasks[0], minute);
  await take(sending([lost, won], 2), sending([lost], 1));
  const { rows } = await report("A", tasks[0]);
  const levels = levelsBeaten(rows[0].results, "en");
  assert.equal(levels, `${fullRulesName(rules, "en")} 1, Oware 3`);
  assert.deepEqual(cells(csvOf("A", await report("A", tasks[0]), "en"), ","), [
    `Ana|yes|2|1|lost 20–28 (level 2); won 25–9 (level 2, with help)|${levels}`,
    "Rui|no||||",
  ]);
  assert.equal((await report("A", tasks[1])).rows[0].hasHandedIn, false);
});

test("no game that was handed in is lost to another tablet, a renamed profile or the limit of ten", async () => {
  const { take, report, idOf } = await device({ A: ["Ana", "Rui"] });
  const task = { ...TASK, id: "000001", lessons: [], puzzles: "" };
  const game = (seeds) => ({ rules: "oware", level: 1, outcome: "won", seeds, against: 9, isAided: false });
  const sending = (name, seeds, minute) =>
    handIn([{ ...work(1, name, {}, idOf(name)), games: seeds.map(game) }], task, minute);
  await take(sending("Rui", [25, 25], 1), sending("Rui", [25, 25, 26], 2), sending("Rui", [27], 3));
  await take(sending("Ana", [30], 4));
  assert.deepEqual(
    (await report("A", task)).rows.map(({ games }) => games.map(({ seeds }) => seeds)),
    [[30], [25, 25, 26, 27]],
  );
});
