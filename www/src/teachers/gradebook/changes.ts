// The changes that add or delete hand-ins. Those that only say whose they are need the gradebook alone.

import type { HandIn } from "../../features/hand-in/code.ts";
import { classIdOf } from "../../storage/formats/class-lists.ts";
import { addBackup, type ClassesBackup } from "./backup.ts";
import type { Change, HandInFiles } from "./database.ts";
import { classOf, type Gradebook, ownerOf, ownersOf, type Sender } from "./gradebook.ts";
import { groupBy } from "./group-by.ts";
import {
  type Arrival,
  arrivalsOf,
  fileHandIns,
  idOfStored,
  noteInherited,
  receivedIn,
  type Stored,
} from "./hand-ins.ts";

async function keep(sender: Sender, stored: Stored[], { write }: HandInFiles): Promise<void> {
  sender.handIns = new Set(stored.map(idOfStored)).size;
  await write(sender.id, stored);
}

/** Repeats change nothing. */
async function add(sender: Sender, arrived: Stored[], files: HandInFiles): Promise<void> {
  const here = await files.read(sender.id);
  const all = new Map([...here, ...arrived].map((each) => [JSON.stringify(each), each]));
  if (all.size > here.length) await keep(sender, [...all.values()], files);
}

export const addingHandIns =
  (handIns: readonly HandIn[]): Change =>
  (book, files) => {
    const known = new Map(book.senders.map((sender) => [sender.id, sender]));
    const take = ([id, own]: [string, Arrival[]]) => {
      const sender = known.get(id) ?? (own[0] as Arrival).sender;
      if (!known.has(id)) book.senders.push(sender);
      sender.time = Math.min(sender.time, ...own.map((each) => each.sender.time));
      const stored = own.map((each) => each.stored);
      return add(sender, stored, files);
    };
    return Promise.all([...groupBy(arrivalsOf(handIns), ({ sender }) => sender.id)].map(take));
  };

export const addingBackup =
  (backup: ClassesBackup): Change =>
  (book, files) => {
    addBackup(book, backup);
    const senders = book.senders.filter(({ id }) => id in backup.handIns);
    return Promise.all(senders.map((sender) => add(sender, backup.handIns[sender.id] ?? [], files)));
  };

/** Deletes those of these senders' hand-ins that `isGone` picks. A sender who has none left goes too. */
async function deleteFrom(
  senders: Sender[],
  isGone: (sender: Sender, handInId: string) => boolean,
  book: Gradebook,
  files: HandInFiles,
): Promise<void> {
  const sift = async (sender: Sender): Promise<void> => {
    const left = (await files.read(sender.id)).filter((each) => !isGone(sender, idOfStored(each)));
    if (sender.moved)
      sender.moved = Object.fromEntries(Object.entries(sender.moved).filter(([id]) => !isGone(sender, id)));
    await keep(sender, left, files);
  };
  await Promise.all(senders.map(sift));
  book.senders = book.senders.filter(({ handIns }) => handIns > 0);
}

const deletingOf =
  (senderId: string, isGone: (sender: Sender, handInId: string) => boolean): Change =>
  (book, files) => {
    const senders = book.senders.filter(({ id }) => id === senderId);
    return deleteFrom(senders, isGone, book, files);
  };

const isUnowned = (sender: Sender, handInId: string): boolean => !ownerOf(sender, handInId);

export const deletingHandIn = (senderId: string, handInId: string): Change =>
  deletingOf(senderId, (_, id) => id === handInId);

/** The hand-ins that a question is about. */
export const deletingUnowned = (senderId: string): Change => deletingOf(senderId, isUnowned);

async function deleteWorkOf(isGone: (pupilId: string) => boolean, book: Gradebook, files: HandInFiles): Promise<void> {
  const senders = book.senders.filter((sender) => ownersOf(sender).some(isGone));
  const profiles = new Set(senders.map(({ profileId }) => profileId));
  const related = book.senders.filter(({ profileId }) => profiles.has(profileId));
  const read = async (sender: Sender) => [sender, receivedIn(await files.read(sender.id))] as const;
  noteInherited(fileHandIns(await Promise.all(related.map(read))), ({ owner = "" }) => isGone(owner));
  await deleteFrom(senders, (sender, id) => isGone(ownerOf(sender, id) ?? ""), book, files);
  // What is left of such a sender was moved to others, and must not bring the pupil back.
  for (const sender of senders.filter(({ owner = "" }) => isGone(owner)))
    Object.assign(sender, { owner: undefined, knownBy: "teacher", answeredAt: Date.now() });
}

export const deletingPupil =
  (pupilId: string): Change =>
  (book, files) => {
    const schoolClass = classOf(book, pupilId);
    if (schoolClass) schoolClass.pupils = schoolClass.pupils.filter(({ id }) => id !== pupilId);
    return deleteWorkOf((id) => id === pupilId, book, files);
  };

export const deletingClass =
  (classId: string): Change =>
  async (book, files) => {
    book.classes = book.classes.filter(({ id }) => id !== classId);
    await deleteWorkOf((id) => classIdOf(id) === classId, book, files);
    const asked = book.senders.filter((sender) => (sender.classId || sender.filedIn) === classId);
    await deleteFrom(asked, isUnowned, book, files);
  };
