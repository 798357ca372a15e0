// Classes, backups and hand-ins of release 0.2.0.
import assert from "node:assert/strict";
import { test } from "node:test";
import Papa from "papaparse";
import { init } from "../../www/src/engine/index.ts";
import { readChat } from "../../www/src/teachers/class/chat.ts";
import { csvOf } from "../../www/src/teachers/class/csv.ts";
import { tasksOf } from "../../www/src/teachers/class/report.ts";
import { answer } from "../../www/src/teachers/gradebook/gradebook.ts";
import { device } from "../class/support.js";
import { memoryArea } from "../support/memory-area.js";
import { assertKeeps, sample } from "./samples.js";

await init();

const { localStorage, backup, csv } = sample("0.2.0/classes");
const rowsOf = (text) => Papa.parse(text, { skipEmptyLines: true }).data;

test("a stored class and its backup show what they showed, once the one doubtful name is answered", async () => {
  const area = memoryArea(localStorage);
  const [stored, restored] = [await device({}, { area }), await device()];
  assert.deepEqual(area.keys(), ["sementes:last-class"]);
  for (const teacher of [stored, restored]) {
    await teacher.restore(backup);
    assert.deepEqual([teacher.classes.all().length, teacher.asked()], [1, ["Ana"]]);
    await teacher.classes.change((book) => answer(book, teacher.questions()[0].id, teacher.idOf("Ana Lima")));
    const [heading, ana, , ...others] = rowsOf(csv);
    const shown = rowsOf(csvOf("My class", await teacher.report("My class"), "en"));
    assert.deepEqual(shown, [heading, ["Ana Lima", ...ana.slice(1)], ...others]);

    const schoolClass = teacher.named("My class");
    const tasks = tasksOf(schoolClass, await teacher.classes.handInsOf(schoolClass.id));
    const week2 = tasks.find(({ title }) => title === "Week 2");
    assert.deepEqual([tasks.length, Object.keys(await teacher.grid("My class", week2))], [2, ["Inês Costa"]]);
  }
});

test("hand-ins read as they did, and go to the pupils that the stored class knew", async () => {
  const teacher = await device({}, { area: memoryArea(localStorage) });
  const before = await teacher.grid("My class");
  for (const { address, holds } of Object.values(sample("0.2.0/hand-ins"))) {
    const [handIn] = readChat(address).handIns;
    const pupils = Object.fromEntries(handIn.works.map(({ name, results }) => [name, results]));
    assertKeeps({ task: handIn.task.title, pupils }, holds);
    await teacher.take(handIn);
  }
  assert.deepEqual([await teacher.grid("My class"), teacher.asked()], [before, ["Ana"]]);
});
