// From this device's pupils to a hand-in, and back.
import { assignedUnits } from "../../settings/course.ts";
import { settingsInQuery } from "../../settings/query.ts";
import type { Settings, SettingTexts } from "../../settings/table.ts";
import { classIdOf } from "../../storage/formats/class-lists.ts";
import { PROFILE_ID } from "../../storage/formats/pupils.ts";
import type { Profile, Pupil } from "../../storage/pupil.ts";
import type { Member, Roster } from "../../storage/roster.ts";
import { enrol, memberFor, pupilIdIn } from "../pupils/class-lists.ts";
import { isSameFirstName, numbered } from "../pupils/names.ts";
import { type HandIn, LONGEST_QUERY, PROFILE_ID_BITS, type PupilWork } from "./code.ts";
import { touched } from "./results-code.ts";
import { gamesFor, isGame, taskKey, taskOf } from "./task.ts";

function profileIdOf({ store }: Pupil, offered = Math.floor(Math.random() * 2 ** PROFILE_ID_BITS)): number {
  const id = store.read(PROFILE_ID);
  if (id === undefined) store.write(PROFILE_ID, offered);
  return id ?? offered;
}

/** The work of the pupil who is playing, and of those `others` who have worked on the same task. `link` is the task's. */
export function handInOf(
  pupil: Pupil,
  others: Pupil[],
  settings: Partial<Settings> & Pick<Settings, "rules">,
  link: SettingTexts = {},
): HandIn {
  const [task, units, { group }] = [taskOf(settings), assignedUnits(settings), settings];
  const hasWorked = (each: Pupil): boolean => {
    const results = each.progress.read();
    const ids = touched(results);
    if (taskKey(task)) return !!gamesFor(each, task) && (isGame(task) || units.some(({ id }) => ids.includes(id)));
    return (!group || !!pupilIdIn(each, group)) && ids.length + Object.keys(results.levels).length > 0;
  };
  const works = [pupil, ...others.filter(hasWorked)].map((each): PupilWork => {
    const { name, animal } = each as Member;
    const pupilId = pupilIdIn(each, group) ?? "";
    return {
      ...{ profileId: profileIdOf(each), name, animal, classId: group ?? classIdOf(pupilId), pupilId },
      ...{ isOnTask: true, results: each.progress.read(), games: gamesFor(each, task) ?? [] },
    };
  });
  const isCarried = ([name]: string[]) =>
    !["heading", "puzzles", "lesson", "rules", "group", "task", "pupil", "lang"].includes(name ?? "");
  const query = String(new URLSearchParams(Object.entries(link).filter(isCarried)));
  return { time: Date.now(), task, query: query.length > LONGEST_QUERY ? "" : query, part: 1, parts: 1, works };
}

/** The settings of the link that a hand-in was made from. */
export function settingsOfTask({ task, query, works }: HandIn): Record<string, string> {
  const { id, title: heading, rules, lessons, puzzles } = task;
  const own = { rules, heading, lesson: lessons.join(), puzzles, task: id, group: id && works[0]?.classId };
  const all = Object.entries({ ...settingsInQuery(query), ...own, pupil: taskKey(task) && "ask" });
  return Object.fromEntries(all.filter((entry): entry is [string, string] => !!entry[1]));
}

/** The member who is known to be the same child. A profile that has since been renamed may be another's. */
export function profileFor({ profileId, pupilId, name }: PupilWork, roster: Roster): Profile | undefined {
  const isSame = (member: Member) =>
    roster.store.of(member.id).read(PROFILE_ID) === profileId && isSameFirstName(member.name, name);
  return (pupilId && memberFor(roster, pupilId)) || roster.members().find(isSame);
}

/** Adds one child's works to `heir`'s, or to a newcomer's. Gives nothing if the device has no room for one. */
export function restore(works: [PupilWork, ...PupilWork[]], roster: Roster, heir?: Profile): Profile | undefined {
  const [{ name, animal, profileId, pupilId }] = works;
  const free = pupilId ? name : numbered(name, (each) => Boolean(roster.named(each)));
  const member = heir ?? roster.add(free, animal);
  if (!member) return undefined;
  const pupil = roster.pupil(member.id);
  for (const { results } of works) pupil.progress.add(results);
  profileIdOf(pupil, profileId);
  if (pupilId) enrol(pupil, pupilId);
  return member;
}
