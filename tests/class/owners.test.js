// Whose hand-ins are, and putting that right.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { animalOf } from "../../www/src/storage/formats/class-lists.ts";
import { deletingClass, deletingHandIn, deletingPupil } from "../../www/src/teachers/gradebook/changes.ts";
import { addClass, answer, mergePupils, moveHandIn } from "../../www/src/teachers/gradebook/gradebook.ts";
import { shortestNames } from "../../www/src/teachers/gradebook/name-matching.ts";
import { answersWithin, questionsFor } from "../../www/src/teachers/gradebook/owners.ts";
import { device, handIn, solved, TASK, work } from "./support.js";

await init();

const SCHOOL = { A: ["Ana Costa", "Rui Sá", "Inês Lopes", "Eva Reis"], B: ["Ana Silva", "Rui Melo", "Inês Matos"] };
const WEEK_2 = { ...TASK, title: "Week 2", puzzles: "oware.take.1.6" };
const say = ({ classes, questions, idOf }, sender, pupil) =>
  classes.change((book) => answer(book, questions().find(({ name }) => name === sender).id, idOf(pupil)));

test("a name that fits a pupil in each of two classes counts for nobody until the teacher says", async () => {
  const teacher = await device(SCHOOL);
  await teacher.take(handIn([work(1, "Ana", solved({ 1: 2 })), work(2, "ana c", solved({ 1: 0 })), work(3, "Rui")]));
  assert.deepEqual([await teacher.grid("A"), await teacher.grid("B")], [{ "Ana Costa": { 1: 0 } }, {}]);
  const { questions } = questionsFor(teacher.classes.book, teacher.named("B").id);
  assert.deepEqual(
    answersWithin(questions, teacher.named("B").id).map(([sender, pupil]) => `${sender.name}: ${pupil.name}`),
    ["Ana: Ana Silva", "Rui: Rui Melo"],
  );
  await say(teacher, "Ana", "Ana Silva");
  await teacher.take(handIn([work(1, "Ana", solved({ 1: 2, 13: 0 }))], WEEK_2, 9));
  assert.deepEqual([await teacher.grid("B"), teacher.asked()], [{ "Ana Silva": { 1: 2, 13: 0 } }, ["Rui"]]);
});

test("a name is matched only if it can be nobody else's, and nobody else has claimed it", async () => {
  const teacher = await device({ A: ["João Pedro Silva", "Pedro Costa", "Isabella Rocha", "Eva Reis", "Rui Coelho"] });
  await teacher.take(handIn([work(1, "Pedro"), work(2, "Pedro C"), work(3, "Isa"), work(4, "Eva"), work(5, "Coelho")]));
  assert.deepEqual(Object.keys(await teacher.grid("A")), ["Eva Reis", "Pedro Costa"]);
  await teacher.take(handIn([work(6, "eva")]));
  await say(teacher, "eva", "Eva Reis");
  assert.deepEqual(teacher.asked(), ["Coelho", "Eva", "Isa", "Pedro"]);
});

test("a class that is added later reopens a match, and one that is deleted settles no question", async () => {
  const teacher = await device({ A: SCHOOL.A });
  await teacher.take(handIn([work(1, "Ana"), work(2, "Eva")]));
  await teacher.addClass("B", SCHOOL.B);
  assert.deepEqual(teacher.asked(), ["Ana"]);
  await teacher.classes.change(deletingClass(teacher.named("B").id));
  assert.deepEqual([teacher.asked(), Object.keys(await teacher.grid("A"))], [["Ana"], ["Eva Reis"]]);
});

test("a renamed profile moves no past result, in whichever order its hand-ins come", async () => {
  const weeks = [
    handIn([work(1, "Rui", solved({ 1: 2 }))]),
    handIn([work(1, "Ana", solved({ 1: 2, 13: 0 }))], WEEK_2, 9),
  ];
  for (const order of [weeks, [...weeks].reverse()]) {
    const teacher = await device({ A: SCHOOL.A });
    for (const each of order) await teacher.take(each);
    assert.deepEqual([await teacher.grid("A"), teacher.asked()], [{ "Rui Sá": { 1: 2 } }, ["Ana"]]);
    await say(teacher, "Ana", "Ana Costa");
    assert.deepEqual(await teacher.grid("A"), { "Ana Costa": { 13: 0 }, "Rui Sá": { 1: 2 } });

    await teacher.classes.change(deletingPupil(teacher.idOf("Rui Sá")));
    await teacher.take(handIn([work(1, "Ana", solved({ 1: 2, 2: 1, 13: 0 }))], WEEK_2, 20));
    const elsewhere = await device();
    await elsewhere.restore(await teacher.save());
    assert.deepEqual(await elsewhere.grid("A"), { "Ana Costa": { 2: 1, 13: 0 } }, "a deleted pupil's work is nobody's");
  }
});

test("a profile that hands in as two children within one minute gives each their own work", async () => {
  for (const turn of ["slice", "reverse"]) {
    const { take, grid, idOf } = await device(SCHOOL);
    const of = (name, misses) => handIn([work(1, name, solved(misses), idOf(name))]);
    await take(...[of("Rui Sá", { 1: 2 }), of("Ana Costa", { 1: 2, 13: 0 })][turn]());
    assert.deepEqual(await grid("A"), { "Ana Costa": { 13: 0 }, "Rui Sá": { 1: 2 } });
  }
});

test("ids decide, whatever the name, and a child who is not on the list gets a row", async () => {
  const teacher = await device(SCHOOL);
  const newcomer = (ending) => teacher.named("B").id + ending;
  await teacher.take(
    handIn([work(1, "Ana", {}, teacher.idOf("Ana Silva")), work(2, "Eva", {}, newcomer("0001"))]),
    handIn([work(3, "Rui", {}, newcomer("0002")), work(4, "Eva", {}, "vvvvvv0003")]),
  );
  assert.deepEqual([Object.keys(await teacher.grid("B")), await teacher.grid("A")], [["Ana Silva", "Eva"], {}]);
  assert.deepEqual(teacher.asked(), ["Eva", "Rui"]);
  await teacher.classes.change((book) => addClass(book, "vvvvvv", "C"));
  assert.deepEqual(Object.keys(await teacher.grid("C")), ["Eva"]);
});

test("only those who sent a task have handed it in, and the first result stands", async () => {
  const teacher = await device(SCHOOL);
  const of = (profile, name, misses) => work(profile, name, solved(misses), teacher.idOf(name));
  await teacher.take(handIn([of(1, "Ana Costa", { 1: 0 }), of(2, "Rui Sá", { 1: 0 }), of(3, "Eva Reis", { 1: 0 })]));
  await teacher.take(handIn([of(9, "Ana Costa", { 1: 2, 13: 1 })], WEEK_2, 9));
  assert.deepEqual(await teacher.grid("A", WEEK_2), { "Ana Costa": { 1: 0, 13: 1 } });
});

test("one hand-in moves, with its own work alone, and each change can be undone", async () => {
  const teacher = await device(SCHOOL);
  const { classes, idOf, grid } = teacher;
  const of = (misses) => [work(1, "Ana", solved(misses), idOf("Ana Costa"))];
  await teacher.take(handIn(of({ 1: 0 })), handIn(of({ 1: 0, 13: 2 }), WEEK_2, 9));
  const [, second] = await classes.handInsOf(teacher.named("A").id);
  await classes.change((book) => moveHandIn(book, second.sender.id, second.id, idOf("Ana Silva")));
  const moved = [{ "Ana Costa": { 1: 0 } }, { "Ana Silva": { 13: 2 } }];
  assert.deepEqual([await grid("A"), await grid("B")], moved);

  const changes = [
    [deletingHandIn(second.sender.id, second.id), [moved[0], {}]],
    [deletingPupil(idOf("Ana Costa")), [{}, moved[1]]],
    [(book) => mergePupils(book, idOf("Ana Costa"), idOf("Eva Reis")), [{ "Eva Reis": { 1: 0 } }, moved[1]]],
  ];
  for (const [change, expected] of changes) {
    await classes.change(change);
    assert.deepEqual([await grid("A"), await grid("B"), teacher.asked()], [...expected, []]);
    await classes.undo();
    assert.deepEqual([await grid("A"), await grid("B")], moved);
  }
});

test("two tabs keep each other's changes, and neither undoes the other's", async () => {
  const one = await device(SCHOOL);
  const other = await device({}, { tabOf: one });
  const of = (misses, minute) => handIn([work(1, "Eva", solved(misses))], TASK, minute);
  await Promise.all([one.take(of({ 1: 0 }, 1)), other.take(of({ 13: 1 }, 2))]);
  await one.classes.undo();
  assert.deepEqual([await one.grid("A"), one.classes.canUndo], [{ "Eva Reis": { 1: 0, 13: 1 } }, false]);
});

test("a list's names are cut to what tells the children apart, and namesakes get different animals", async () => {
  const names = {
    "Inês Lopes": "Inês",
    "Ana Costa": "Ana Costa",
    "Ana Cruz": "Ana Cruz",
    "Ana de Sousa Reis": "Ana R.",
    "Anabela Dias": "Anabela",
    "João Pedro Silva": "João",
    "Pedro Costa": "Pedro C.",
    "Maria Clara Souza": "Maria C.",
    "Maria Luiza Santos": "Maria L.",
  };
  assert.deepEqual(shortestNames(Object.keys(names)), Object.values(names));
  const alike = ["Pereira", "Teixeira"].map((middle) => `Maria Fernanda Albuquerque dos Santos ${middle} Lima`);
  assert.deepEqual(shortestNames(alike), ["Maria Pereira", "Maria Teixeira"]);
  const others = Array.from({ length: 11 }, (_, index) => `Pupil${index}`);
  const { idOf } = await device({ A: ["Ana Costa", ...others, "Ana Cruz"] });
  assert.notEqual(animalOf(idOf("Ana Costa")), animalOf(idOf("Ana Cruz")));
});
