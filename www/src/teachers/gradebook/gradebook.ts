// A teacher's classes, and whose each hand-in is. The hand-ins themselves are kept beside it, by sender.

import * as v from "valibot";
import { sum } from "../../engine/sum.ts";
import { PROFILE_ID_BITS } from "../../features/hand-in/code.ts";
import { hash } from "../../storage/activity.ts";
import { byName, TEXTS, TIME, whole } from "../../storage/format.ts";
import {
  animalOf,
  CLASS_ID_LENGTH,
  classIdOf,
  LOOKS,
  lookOf,
  PUPIL_ID_LENGTH,
  pupilIdWith,
} from "../../storage/formats/class-lists.ts";
import { ANIMALS, type Animal } from "../../storage/pupil.ts";
import { LONGEST_FULL_NAME, nameKey } from "../names.ts";

/** `pupils` is for one class, and `handIns` for the whole device. */
export const LIMITS = { classes: 30, pupils: 200, handIns: 100_000 };

export const Name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_FULL_NAME));
export const ProfileId = whole(0, 2 ** PROFILE_ID_BITS);
const idOf = (length: number) => v.pipe(v.string(), v.regex(new RegExp(`^[\\da-v]{${length}}$`)));
const [Id, PupilId] = [idOf(CLASS_ID_LENGTH), idOf(PUPIL_ID_LENGTH)];

export const ResultsSchema = v.object({
  lessons: v.array(v.string()),
  puzzles: v.array(whole()),
  levels: byName(whole()),
  misses: byName(whole()),
});

/** Wherever a backup and this device disagree, the later `time` stands. */
const PupilSchema = v.object({
  id: PupilId,
  name: Name,
  time: TIME,
  /** The ids of the pupils merged into this one, which tablets may go on sending. */
  aliases: v.optional(v.array(PupilId)),
  /** They were not on the teacher's list, and joined on a tablet. */
  hasJoined: v.optional(v.boolean()),
});

const TaskSchema = v.object({ id: Id, time: TIME, settings: TEXTS });

const ClassSchema = v.object({
  id: Id,
  name: Name,
  time: TIME,
  pupils: v.array(PupilSchema),
  tasks: v.array(TaskSchema),
  /** Only in a backup of release 0.2.0: its ids were made up, and this device may know it by others. */
  hadNoId: v.optional(v.boolean()),
});

/** One profile on a tablet, under one identity. A rename, or a place on a class list, makes another sender. */
const SenderSchema = v.object({
  id: v.string(),
  profileId: ProfileId,
  name: Name,
  animal: v.picklist(ANIMALS),
  /** What its hand-ins say, or "". */
  classId: v.union([Id, v.literal("")]),
  pupilId: v.union([PupilId, v.literal("")]),
  /** The class that release 0.2.0 had put it in. */
  filedIn: v.optional(Id),
  /** Of its first hand-in. */
  time: TIME,
  handIns: whole(),
  /** The pupil that its hand-ins count for. Without one, the teacher is asked. */
  owner: v.optional(PupilId),
  knownBy: v.optional(v.picklist(["id", "name", "teacher"])),
  answeredAt: v.optional(TIME),
  /** Its name once left a doubt, so it is never again matched by name. */
  isInDoubt: v.optional(v.boolean()),
  /** The hand-ins that the teacher has given to a pupil one by one, by id. */
  moved: v.optional(byName(PupilId)),
  /** What its profile had done as a pupil who is now deleted. Its later hand-ins still hold that work. */
  inherited: v.optional(v.array(v.object({ time: TIME, results: ResultsSchema }))),
});

export const GradebookSchema = v.object({ classes: v.array(ClassSchema), senders: v.array(SenderSchema) });

export type Gradebook = v.InferOutput<typeof GradebookSchema>;
export type SchoolClass = v.InferOutput<typeof ClassSchema>;
export type ClassPupil = v.InferOutput<typeof PupilSchema>;
export type Sender = v.InferOutput<typeof SenderSchema>;

const BY_NAME = new Intl.Collator("pt", { numeric: true });

export const sortedByName = <T extends { name: string }>(all: readonly T[]): T[] =>
  [...all].sort((one, other) => BY_NAME.compare(one.name, other.name));

export const classOf = (book: Gradebook, id: string): SchoolClass | undefined =>
  book.classes.find((each) => each.id === classIdOf(id));

export const pupilOf = (book: Gradebook, id: string): ClassPupil | undefined =>
  classOf(book, id)?.pupils.find((each) => each.id === id);

/** Every pupil, by each id that they have had. */
export function pupilsById({ classes }: Gradebook): Map<string, ClassPupil> {
  const pupils = classes.flatMap((each) => each.pupils);
  return new Map(pupils.flatMap((pupil) => [pupil.id, ...(pupil.aliases ?? [])].map((id) => [id, pupil])));
}

export const ownerOf = (sender: Sender, handInId: string): string | undefined =>
  sender.moved?.[handInId] ?? sender.owner;

/** The pupils that any of a sender's hand-ins count for. */
export const ownersOf = ({ owner, moved = {} }: Sender): string[] => [
  ...(owner ? [owner] : []),
  ...Object.values(moved),
];

export const isQuestion = ({ owner, handIns, moved = {} }: Sender): boolean =>
  !owner && handIns > Object.keys(moved).length;

export const isOverLimits = ({ classes, senders }: Gradebook): boolean =>
  classes.length > LIMITS.classes || sum(senders.map(({ handIns }) => handIns)) > LIMITS.handIns;

const numberFrom = (text: string): number => Number.parseInt(hash(text), 36);

/** The id of a class or a task. The same text gives the same id. */
export const idFrom = (text: string): string =>
  (numberFrom(text) % 32 ** CLASS_ID_LENGTH).toString(32).padStart(CLASS_ID_LENGTH, "0");

export const newClassId = (): string => idFrom(String(Math.random()));

/** The name, with a number if one of `taken` has it already. */
export function freeName(name: string, taken: readonly { name: string }[]): string {
  const keys = new Set(taken.map((each) => nameKey(each.name)));
  let free = name;
  for (let number = 2; keys.has(nameKey(free)); number++) free = `${name.slice(0, LONGEST_FULL_NAME - 7)} (${number})`;
  return free;
}

export function addClass(book: Gradebook, id: string, name: string, time = Date.now()): SchoolClass {
  const known = classOf(book, id);
  if (known) return known;
  const added = { id, name: freeName(name, book.classes), time, pupils: [], tasks: [] };
  book.classes.push(added);
  return added;
}

/** Each gets the rarest look, and children of one first name get different animals. */
export function addPupil(schoolClass: SchoolClass, name: string, time = Date.now()): ClassPupil {
  const { pupils } = schoolClass;
  const firstName = (each: string) => nameKey(each).split(" ")[0];
  const own = firstName(name);
  const namesakes = pupils.filter((each) => firstName(each.name) === own).map(({ id }) => animalOf(id));
  const uses = Array.from({ length: LOOKS }, (_, look) =>
    namesakes.includes(ANIMALS[look % ANIMALS.length] as Animal) ? LIMITS.pupils : 0,
  );
  for (const look of pupils.map(({ id }) => lookOf(id))) uses[look] = (uses[look] ?? 0) + 1;
  const taken = pupils.flatMap(({ id, aliases = [] }) => [id, ...aliases]);
  const pupil = {
    id: pupilIdWith(schoolClass.id, uses.indexOf(Math.min(...uses)), numberFrom(name), taken),
    name: freeName(name, pupils),
    time,
  };
  pupils.push(pupil);
  return pupil;
}

/** The names of a list that the class lacks. */
export function newNames({ pupils }: SchoolClass, names: readonly string[]): string[] {
  const here = new Set(pupils.map(({ name }) => nameKey(name)));
  return names.filter((name) => !here.has(nameKey(name)));
}

/** Two rows were one child. Whatever comes for `goneId` from now on counts for `keptId`. */
export function mergePupils(book: Gradebook, goneId: string, keptId: string): void {
  const [schoolClass, gone, kept] = [classOf(book, goneId), pupilOf(book, goneId), pupilOf(book, keptId)];
  if (!schoolClass || !gone || !kept || gone === kept) return;
  kept.aliases = [...new Set([...(kept.aliases ?? []), gone.id, ...(gone.aliases ?? [])])];
  schoolClass.pupils = schoolClass.pupils.filter((each) => each !== gone);
}

/** The teacher says whose a sender's hand-ins are, now and later. Without a pupil, it is a question again. */
export function answer(book: Gradebook, senderId: string, pupilId: string | undefined): void {
  const sender = book.senders.find(({ id }) => id === senderId);
  if (sender) Object.assign(sender, { owner: pupilId, knownBy: "teacher", answeredAt: Date.now() });
}

export function moveHandIn(book: Gradebook, senderId: string, handInId: string, pupilId: string): void {
  const sender = book.senders.find(({ id }) => id === senderId);
  if (!sender) return;
  // If a name was matched wrongly from the start, the next hand-in must not repeat the mistake.
  if (sender.handIns === 1 && sender.knownBy !== "id" && !sender.moved) answer(book, senderId, pupilId);
  else sender.moved = { ...sender.moved, [handInId]: pupilId };
}

/** `all` are the classes, or the pupils of one class, so that no two of them are called the same. */
export function rename<T extends { name: string; time: number }>(
  one: T | undefined,
  name: string,
  all: T[] = [],
  time = Date.now(),
): void {
  const others = all.filter((each) => each !== one);
  if (one) Object.assign(one, { name: freeName(name, others), time });
}

/** `id` is a class's or a pupil's. */
export function renameById(book: Gradebook, id: string, name: string): void {
  const schoolClass = classOf(book, id);
  if (schoolClass?.id === id) rename(schoolClass, name, book.classes);
  else rename(pupilOf(book, id), name, schoolClass?.pupils);
}
