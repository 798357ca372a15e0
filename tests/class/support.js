// Made-up hand-ins, and teachers' devices and tablets without a page.
import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { LESSON_IDS } from "../../www/src/features/hand-in/results-code.ts";
import { fileText, readFile } from "../../www/src/storage/file.ts";
import { ANIMALS } from "../../www/src/storage/pupil.ts";
import { Roster } from "../../www/src/storage/roster.ts";
import { Store } from "../../www/src/storage/store.ts";
import { reportOf } from "../../www/src/teachers/class/report.ts";
import { CLASSES_FILE } from "../../www/src/teachers/gradebook/backup.ts";
import { addingHandIns } from "../../www/src/teachers/gradebook/changes.ts";
import { Classes } from "../../www/src/teachers/gradebook/classes.ts";
import { addClass, addPupil, idFrom, isQuestion } from "../../www/src/teachers/gradebook/gradebook.ts";
import { memoryArea } from "../support/memory-area.js";

export const TASK = { id: "", title: "Week 1", rules: "oware", lessons: ["oware-sow"], puzzles: "oware.take.1.2" };
const NOTHING = { lessons: [], puzzles: [], levels: {}, misses: {}, toPractise: [] };

export const work = (profileId, name, results = {}, pupilId = "") => ({
  ...{ profileId, name, animal: ANIMALS[profileId % ANIMALS.length], classId: pupilId.slice(0, 6), pupilId },
  ...{ isOnTask: true, results: { ...NOTHING, ...results }, games: [] },
});

export const handIn = (works, task = TASK, minute = 0) => ({
  ...{ time: 1_800_000_000_000 + minute * 60_000, task, works },
  ...{ query: "", part: 1, parts: 1 },
});

/** Puzzles solved, each after that many wrong answers. */
export const solved = (misses) => ({ puzzles: Object.keys(misses).map(Number), misses });

/** Lessons and puzzles in every state, in the order in which a code lists them. */
export function randomResults({ below }, puzzles = 40) {
  const results = structuredClone(NOTHING);
  for (const id of [...LESSON_IDS, ...Array.from({ length: puzzles }, (_, index) => index + 1)]) {
    if (below(3) === 0) continue;
    if (below(4) > 0) results[typeof id === "string" ? "lessons" : "puzzles"].push(id);
    if (below(6) > 0) results.misses[id] = [0, 0, 1, 2, 98][below(5)];
    if (results.misses[id] > 0 && below(2)) results.toPractise.push(id);
  }
  return { ...results, levels: below(2) ? { oware: 1 + below(6) } : {} };
}

export const tablet = () => new Roster(new Store(assert.fail, memoryArea(), memoryArea()), true);

let devices = 0;

/** A teacher's device with these classes, as lists of names by the class's name. `tabOf` makes it another's second tab. */
export async function device(lists = {}, { area = memoryArea(), tabOf } = {}) {
  const database = tabOf?.database ?? `device ${++devices}`;
  const classes = new Classes(new Store(assert.fail, area), { onTrouble: assert.fail }, database);
  await classes.open();
  const named = (name) => classes.all().find((each) => each.name === name);
  const self = {
    ...{ classes, database, named },
    addClass: (name, names) =>
      classes.change((book) => {
        const added = addClass(book, idFrom(`${database} ${name} ${classes.revision}`), name);
        for (const each of names) addPupil(added, each);
      }),
    idOf: (name) =>
      classes
        .all()
        .flatMap(({ pupils }) => pupils)
        .find((pupil) => pupil.name === name).id,
    take: (...handIns) => classes.change(addingHandIns(handIns)),
    questions: () => classes.book.senders.filter(isQuestion),
    asked: () =>
      self
        .questions()
        .map(({ name }) => name)
        .sort(),
    report: async (name, task) => reportOf(named(name).pupils, await classes.handInsOf(named(name).id), task),
    /** For each pupil who has handed in, their wrong answers by puzzle. */
    async grid(name, task) {
      const rows = (await self.report(name, task)).rows.filter(({ hasHandedIn }) => hasHandedIn);
      return Object.fromEntries(rows.map(({ pupil, results }) => [pupil.name, results.misses]));
    },
    save: async () => fileText(CLASSES_FILE, await classes.backup()),
    restore: async (text) => classes.restore(await readFile(CLASSES_FILE, new Blob([text]))),
  };
  for (const [name, names] of Object.entries(lists)) await self.addClass(name, names);
  return self;
}
