// Every class of a device, as a file. Opening one adds to what is here, and removes nothing.

import * as v from "valibot";
import type { FileType } from "../../storage/file.ts";
import { byName } from "../../storage/format.ts";
import { classIdOf } from "../../storage/formats/class-lists.ts";
import { nameKey } from "../names.ts";
import {
  addPupil,
  classOf,
  freeName,
  type Gradebook,
  GradebookSchema,
  mergePupils,
  pupilsById,
  rename,
  type SchoolClass,
  type Sender,
} from "./gradebook.ts";
import { idOfStored, type Stored, SumSchema } from "./hand-ins.ts";
import { fromVersion1 } from "./version-1.ts";

const Code = v.pipe(
  v.string(),
  v.check((code) => Boolean(idOfStored(code))),
);

const BackupSchema = v.pipe(
  v.object({ ...GradebookSchema.entries, handIns: byName(v.array(v.union([Code, SumSchema]))) }),
  v.check(({ classes }) => classes.every(({ id, pupils }) => pupils.every((pupil) => classIdOf(pupil.id) === id))),
);

/** `handIns` is by sender. */
export type ClassesBackup = Gradebook & { handIns: Record<string, Stored[]> };

export const CLASSES_FILE: FileType<ClassesBackup> = {
  kind: "sementes-classes",
  largest: 200_000_000,
  format: { schema: BackupSchema, migrations: [fromVersion1] },
};

/** Adds a backup's classes and senders. Their hand-ins are the caller's to add. */
export function addBackup(book: Gradebook, backup: Gradebook): void {
  // A copy, which is changed below. The hand-ins are many, and stay out of it.
  const { classes, senders }: Gradebook = JSON.parse(JSON.stringify({ ...backup, handIns: undefined }));
  const known = new Map(book.senders.map((sender) => [sender.id, sender]));
  for (const saved of classes) {
    const home = classOf(book, saved.id) ?? (saved.hadNoId ? homeOf(saved, senders, known, book) : undefined);
    if (home && saved.hadNoId) takeIdsOf(home, saved, senders, known);
    if (home) addToClass(home, saved, book);
    else book.classes.push({ ...saved, name: freeName(saved.name, book.classes), hadNoId: undefined });
  }
  for (const { id, aliases = [] } of classes.flatMap(({ pupils }) => pupils))
    for (const alias of aliases) mergePupils(book, alias, id);
  for (const saved of senders) {
    const here = known.get(saved.id);
    if (here) addToSender(here, saved);
    else book.senders.push({ ...saved, handIns: 0 });
  }
}

/** A class without an id is the one that most of its senders are in. Its name says nothing. */
function homeOf(saved: SchoolClass, senders: Sender[], known: Map<string, Sender>, book: Gradebook) {
  const own = senders.filter(({ filedIn }) => filedIn === saved.id);
  const homes = own.map(({ id }) => known.get(id)).map((here) => here?.filedIn ?? classIdOf(here?.owner ?? ""));
  const found = homes.filter(Boolean);
  const home = found.find((id) => 2 * found.filter((each) => each === id).length > found.length);
  return 2 * found.length >= own.length ? classOf(book, home ?? "") : undefined;
}

/** Gives a class whose ids were made up those that it has here. */
function takeIdsOf(home: SchoolClass, saved: SchoolClass, senders: Sender[], known: Map<string, Sender>): void {
  const own = senders.filter(({ filedIn }) => filedIn === saved.id);
  const here = pupilsById({ classes: [home], senders: [] });
  const ids = new Map<string | undefined, string>();
  for (const { id, name } of saved.pupils) {
    const owners = own.filter(({ owner }) => owner === id).map((sender) => known.get(sender.id)?.owner ?? "");
    const same = here.get(id) ?? home.pupils.find((each) => nameKey(each.name) === nameKey(name));
    ids.set(id, (same ?? owners.map((each) => here.get(each)).find(Boolean) ?? addPupil(home, name, 0)).id);
  }
  for (const sender of own) Object.assign(sender, { filedIn: home.id, owner: ids.get(sender.owner) });
  saved.pupils = [];
}

function addToClass(home: SchoolClass, saved: SchoolClass, book: Gradebook): void {
  if (saved.time > home.time) rename(home, saved.name, book.classes, saved.time);
  const pupils = pupilsById({ classes: [home], senders: [] });
  for (const pupil of saved.pupils) {
    const here = pupils.get(pupil.id);
    if (!here) home.pupils.push({ ...pupil, name: freeName(pupil.name, home.pupils) });
    if (here?.id !== pupil.id) continue;
    if (pupil.aliases) here.aliases = [...new Set([...(here.aliases ?? []), ...pupil.aliases])];
    if (pupil.time <= here.time) continue;
    rename(here, pupil.name, home.pupils, pupil.time);
    here.hasJoined = pupil.hasJoined;
  }
  home.tasks.push(...saved.tasks.filter(({ id }) => !home.tasks.some((task) => task.id === id)));
}

/** The teacher's latest answer stands, and so does each move made on this device. */
function addToSender(here: Sender, saved: Sender): void {
  if (saved.knownBy === "teacher" && (saved.answeredAt ?? 0) > (here.answeredAt ?? -1))
    Object.assign(here, { owner: saved.owner, knownBy: saved.knownBy, answeredAt: saved.answeredAt ?? 0 });
  if (saved.isInDoubt) here.isInDoubt = true;
  if (saved.moved) here.moved = { ...saved.moved, ...here.moved };
  if (saved.inherited) here.inherited ??= saved.inherited;
  here.time = Math.min(here.time, saved.time);
}
