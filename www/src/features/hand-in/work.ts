// From this device's pupils to a hand-in, and back.
import { type Assignment, assignedUnits, isLesson } from "../../settings/course.ts";
import { BADGE } from "../../storage/formats/pupils.ts";
import type { Profile, Pupil } from "../../storage/pupil.ts";
import { LONGEST_NAME, type Member, type Roster } from "../../storage/roster.ts";
import { BADGE_BITS, type HandIn, LONGEST_TITLE, touched, type Work } from "./code.ts";

const badgeOf = ({ store }: Pupil): number | undefined => store.read(BADGE);

function giveBadge(pupil: Pupil, offered = Math.floor(Math.random() * 2 ** BADGE_BITS)): number {
  const badge = badgeOf(pupil);
  if (badge === undefined) pupil.store.write(BADGE, offered);
  return badge ?? offered;
}

/** The work of the pupil who is playing, and of those `others` who have any. */
export function handInOf(
  pupil: Pupil,
  others: Pupil[],
  settings: Assignment & { heading?: string | undefined },
): HandIn {
  const units = assignedUnits(settings);
  const task = {
    title: settings.heading?.slice(0, LONGEST_TITLE) ?? "",
    lessons: units.filter(isLesson).map(({ id }) => id),
    puzzles: settings.puzzles ?? "",
  };
  const works = [pupil, ...others].flatMap((each) => {
    const { name, animal } = each as Member;
    const results = each.progress.read();
    const ids = touched(results);
    if (each !== pupil && ids.length + Object.keys(results.levels).length === 0) return [];
    const isOnTask = each === pupil || units.length === 0 || units.some(({ id }) => ids.includes(id));
    return { badge: giveBadge(each), name, animal, isOnTask, results };
  });
  return { time: Date.now(), task, works };
}

/** The member who is known to be the same child. */
export const ownerOf = ({ badge }: Work, roster: Roster): Profile | undefined =>
  roster.members().find(({ id }) => badgeOf(roster.pupil(id)) === badge);

/** Adds one child's works to `heir`'s, or to a newcomer's. Gives nothing if the device has no room for one. */
export function restore(works: [Work, ...Work[]], roster: Roster, heir?: Profile): Profile | undefined {
  const [{ name, animal, badge }] = works;
  let free = name;
  for (let number = 2; roster.named(free); number++) free = `${name.slice(0, LONGEST_NAME - 4)} ${number}`;
  const member = heir ?? roster.add(free, animal);
  if (!member) return undefined;
  const pupil = roster.pupil(member.id);
  for (const { results } of works) pupil.progress.add(results);
  giveBadge(pupil, badge);
  return member;
}
