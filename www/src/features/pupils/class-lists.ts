// The class lists on this tablet, and which of its profiles is which of their pupils.
import {
  animalOf,
  CLASS_LIST,
  type ClassList,
  classIdOf,
  PUPIL_IDS,
  pupilIdWith,
  TASKS,
} from "../../storage/formats/class-lists.ts";
import { ANIMALS, type Animal, type Pupil } from "../../storage/pupil.ts";
import { isSameName, type Member, type Roster } from "../../storage/roster.ts";
import { isSameFirstName } from "./names.ts";

/** A child to choose from: on the list, on the tablet, or both. */
export interface Child {
  name: string;
  animal: Animal;
  pupilId?: string | undefined;
  member?: Member | undefined;
}

export const listOf = ({ store }: Roster, classId: string | undefined): ClassList | undefined =>
  classId ? store.read(CLASS_LIST, classId) : undefined;

export const allLists = (roster: Roster): ClassList[] =>
  roster.store.ids(CLASS_LIST).flatMap((id) => listOf(roster, id) ?? []);

/** An old link that is opened again does not bring back an old list. */
export function keepList(roster: Roster, list: ClassList): void {
  if (list.time >= (listOf(roster, list.id)?.time ?? 0)) roster.store.write(CLASS_LIST, list, list.id);
}

/** A profile's id in that class or, where no class is named, in the one that it joined last. */
export const pupilIdIn = ({ store }: Pick<Pupil, "store">, classId = ""): string | undefined =>
  (store.read(PUPIL_IDS) ?? []).filter((id) => id.startsWith(classId)).pop();

const idIn = (roster: Roster, { id }: Member, classId?: string) => pupilIdIn({ store: roster.store.of(id) }, classId);

export const memberFor = (roster: Roster, pupilId: string): Member | undefined =>
  roster.members().find((member) => idIn(roster, member, pupilId));

export function enrol({ store }: Pupil, pupilId: string): void {
  const others = (store.read(PUPIL_IDS) ?? []).filter((id) => classIdOf(id) !== classIdOf(pupilId));
  store.write(PUPIL_IDS, [...others, pupilId]);
}

/** For a child who is not on the list. The teacher's page gives them a row when their first hand-in comes. */
export function enrolNewcomer(roster: Roster, { id, animal }: Member, list: ClassList): void {
  const taken = childrenOf(roster, list.id).map(({ pupilId = "" }) => pupilId);
  enrol(roster.pupil(id), pupilIdWith(list.id, ANIMALS.indexOf(animal), Math.floor(Math.random() * 2 ** 32), taken));
}

/** The profile of a child who has none here yet. Nothing, if the tablet is full. */
export function addProfile(roster: Roster, { name, animal, pupilId }: Child): Member | undefined {
  const member = roster.add(name, animal);
  if (member && pupilId) enrol(roster.pupil(member.id), pupilId);
  return member;
}

/** Under another first name, or a classmate's, it may be another child. So it must be found on its lists again. */
export function renameProfile(roster: Roster, member: Member): void {
  const { name = "", store } = roster.pupil(member.id);
  const ownIds = store.read(PUPIL_IDS) ?? [];
  const classmates = ownIds.flatMap(
    (id) => listOf(roster, classIdOf(id))?.pupils.filter((each) => each.id !== id) ?? [],
  );
  const isClassmate = !isSameName(name, member.name) && classmates.some((each) => isSameName(each.name, member.name));
  if (isClassmate || !isSameFirstName(name, member.name)) for (const format of [PUPIL_IDS, TASKS]) store.remove(format);
  roster.change(member);
}

/** A class's own children. Without its list, those in no other class may be of it. Without a class, everyone here. */
export function childrenOf(roster: Roster, classId: string | undefined): Child[] {
  const list = listOf(roster, classId);
  const here = roster.members().map((member) => ({ ...member, member, pupilId: idIn(roster, member, classId) }));
  if (!list) return here.filter(({ member, pupilId }) => pupilId || !classId || !idIn(roster, member));
  const listed = list.pupils.map(({ id, name }) => {
    const member = here.find(({ pupilId }) => pupilId === id)?.member;
    return { name, animal: member?.animal ?? animalOf(id), pupilId: id, member };
  });
  return [...listed, ...here.filter(({ pupilId }) => pupilId && !list.pupils.some(({ id }) => id === pupilId))];
}

/** The profiles that could still become a pupil of this class. */
export const outsiders = (roster: Roster, classId?: string): Member[] =>
  roster.members().filter((member) => !idIn(roster, member, classId));
