// Whose hand-ins a sender's are: by its ids, or by a name that leaves no doubt. Anything else is the teacher's to say.
import { classIdOf } from "../../storage/formats/class-lists.ts";
import { nameKey } from "../names.ts";
import {
  type ClassPupil,
  classOf,
  freeName,
  type Gradebook,
  isQuestion,
  LIMITS,
  pupilsById,
  type SchoolClass,
  type Sender,
} from "./gradebook.ts";
import { groupBy } from "./group-by.ts";
import { fits, mayBe, type NameWords, nameWords } from "./name-matching.ts";

/** Gives the pupils that a sender may be, by name: in its class if it names one, or else in any. */
export function candidateFinder({ classes }: Gradebook): (sender: Sender) => ClassPupil[] {
  const pupils = classes.flatMap((each) => each.pupils).map((pupil) => ({ pupil, words: nameWords(pupil.name) }));
  const initialsOf = (words: NameWords) => [...new Set(words.map((word) => word[0]))];
  const entries = pupils.flatMap((each) => initialsOf(each.words).map((initial) => ({ ...each, initial })));
  const byInitial = groupBy(entries, ({ initial }) => initial);
  return ({ name, classId }) => {
    const typed = nameWords(name);
    const alike = byInitial.get(typed[0]?.[0]) ?? [];
    return alike
      .filter(({ pupil, words }) => pupil.id.startsWith(classId) && mayBe(typed, words))
      .map(({ pupil }) => pupil);
  };
}

const nameFits = (sender: Sender, pupil: ClassPupil): boolean => fits(nameWords(sender.name), nameWords(pupil.name));

/** Brings every sender's owner up to date. It runs after each change to the gradebook. */
export function findOwners(book: Gradebook): void {
  const pupils = pupilsById(book);
  for (const sender of book.senders) {
    sender.owner &&= pupils.get(sender.owner)?.id;
    for (const [id, owner] of Object.entries(sender.moved ?? {}))
      sender.moved = { ...sender.moved, [id]: pupils.get(owner)?.id ?? owner };
  }
  const open = book.senders.filter(({ knownBy }) => knownBy !== "teacher");
  for (const sender of open.filter(({ pupilId }) => pupilId)) {
    const pupil = pupils.get(sender.pupilId) ?? admit(classOf(book, sender.classId), sender);
    if (pupil) pupils.set(pupil.id, pupil);
    Object.assign(sender, { owner: pupil?.id, knownBy: "id" });
  }
  const unidentified = open.filter(({ pupilId }) => !pupilId);
  if (unidentified.length > 0) matchNames(book, unidentified, pupils);
}

/** A child who was not on the list gets a row, unless the name may be that of somebody who has one. */
function admit(schoolClass: SchoolClass | undefined, sender: Sender): ClassPupil | undefined {
  if (!schoolClass || schoolClass.pupils.length >= LIMITS.pupils) return undefined;
  if (schoolClass.pupils.some((pupil) => nameFits(sender, pupil))) return undefined;
  const pupil = { id: sender.pupilId, name: freeName(sender.name, schoolClass.pupils), time: 0, hasJoined: true };
  schoolClass.pupils.push(pupil);
  return pupil;
}

function matchNames(book: Gradebook, senders: Sender[], pupils: Map<string, ClassPupil>): void {
  const candidatesFor = candidateFinder(book);
  const byProfile = groupBy(book.senders, ({ profileId }) => profileId);
  const isSure = ({ owner, knownBy }: Sender) => owner && (knownBy === "id" || knownBy === "teacher");
  const claims = groupBy(book.senders.filter(isSure), ({ owner }) => owner);
  const proposals: { sender: Sender; pupil: ClassPupil }[] = [];

  for (const sender of senders) {
    const [before, others] = [sender.owner, (byProfile.get(sender.profileId) ?? []).filter((each) => each !== sender)];
    // The same profile, under the same name, is already known to be somebody.
    const sure = others.filter(isSure);
    const same = sure.filter(
      (each) => nameKey(each.name) === nameKey(sender.name) && each.owner?.startsWith(sender.classId),
    );
    const owners = new Set(same.map(({ owner }) => owner));
    Object.assign(sender, { owner: owners.size === 1 ? same[0]?.owner : undefined, knownBy: "name" });
    if (sender.owner) continue;

    const [pupil, another] = candidatesFor(sender);
    // The teacher may since have respelt the name that it was matched with.
    const only = pupil ?? pupils.get(before ?? "");
    if (another || (before && only?.id !== before)) sender.isInDoubt = true;
    if (!only || another || (only.id !== before && !nameFits(sender, only))) continue;
    const wasRenamed = others.some(
      (each) => each.time <= sender.time && !mayBe(nameWords(each.name), nameWords(only.name)),
    );
    const isSomeoneElse = sure.some(
      (each) => each.owner !== only.id && (each.time <= sender.time || nameFits(each, only)),
    );
    const isClaimed = !before && claims.get(only.id)?.some(({ profileId }) => profileId !== sender.profileId);
    const isElsewhere = sender.filedIn !== undefined && sender.filedIn !== classIdOf(only.id);
    if ((wasRenamed && pupil) || isSomeoneElse || isClaimed || isElsewhere) sender.isInDoubt = true;
    proposals.push({ sender, pupil: only });
  }

  for (const [pupil, rivals] of groupBy(proposals, (each) => each.pupil)) {
    const isContested = new Set(rivals.map(({ sender }) => sender.profileId)).size > 1;
    for (const { sender } of rivals) {
      if (isContested) sender.isInDoubt = true;
      if (!sender.isInDoubt) sender.owner = pupil.id;
    }
  }
}

export interface Question {
  sender: Sender;
  candidates: ClassPupil[];
  /** Its class was made on another device, or has been deleted. */
  isOfUnknownClass: boolean;
}

/** The questions that concern this class, or none in particular, and the ids of the other classes that have any. */
export function questionsFor(book: Gradebook, classId: string): { questions: Question[]; elsewhere: string[] } {
  const open = book.senders.filter(isQuestion);
  if (open.length === 0) return { questions: [], elsewhere: [] };
  const candidatesFor = candidateFinder(book);
  const [pupils, byProfile] = [pupilsById(book), groupBy(book.senders, ({ profileId }) => profileId)];
  const [questions, elsewhere]: [Question[], Set<string>] = [[], new Set()];
  for (const sender of open) {
    const home = classOf(book, sender.classId || (sender.filedIn ?? ""))?.id;
    if (home && home !== classId) {
      elsewhere.add(home);
      continue;
    }
    // Under a new name, a profile may still be the pupil that it was.
    const earlier = (byProfile.get(sender.profileId) ?? []).flatMap(({ owner }) => pupils.get(owner ?? "") ?? []);
    const candidates = [...new Set([...candidatesFor(sender), ...earlier])];
    const isHere = ({ id }: ClassPupil) => Number(classIdOf(id) === classId);
    candidates.sort((one, other) => isHere(other) - isHere(one));
    questions.push({ sender, candidates, isOfUnknownClass: sender.classId !== "" && !home });
  }
  return { questions, elsewhere: [...elsewhere] };
}

/** What the questions come to if the teacher says that they are all from this class, where that settles them. */
export function answersWithin(questions: readonly Question[], classId: string): [Sender, ClassPupil][] {
  const pairs = questions.flatMap(({ sender, candidates }): [Sender, ClassPupil][] => {
    const [only, another] = candidates.filter(({ id }) => classIdOf(id) === classId);
    return only && !another && nameFits(sender, only) && sender.knownBy === "name" ? [[sender, only]] : [];
  });
  return [...groupBy(pairs, ([, pupil]) => pupil).values()].filter((rivals) => rivals.length === 1).flat();
}
