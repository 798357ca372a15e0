// What a class adds to a task's link: ids in the query, and names in the fragment alone.
import { listCodeOf } from "../../features/hand-in/list-code.ts";
import { type SettingTexts, settingsWhere } from "../../settings/table.ts";
import { LONGEST_NAME } from "../../storage/roster.ts";
import { idFrom, type SchoolClass, sortedByName } from "./gradebook.ts";
import { shortestNames } from "./name-matching.ts";

const DEFINING = settingsWhere((row) => row.names).filter((name) => name !== "group" && name !== "task");

/** A tablet keeps the latest list. The time stands still while the page is open, and so does the QR code. */
const OPENED = Date.now();

/** The settings of a task for this class. They hold no names. The same work on the same day is the same task. */
export function withTask<Texts extends SettingTexts>(
  settings: Texts,
  { id }: Pick<SchoolClass, "id">,
  day = new Date(),
) {
  const work = [settings.heading, ...DEFINING.map((name) => settings[name])];
  return { ...settings, pupil: "ask", group: id, task: idFrom(JSON.stringify([day.toDateString(), id, work])) };
}

/** The link, with the class's list. Browsers do not send a fragment to the site. It is never for a public page. */
export function withClassList(link: string, { id, name, time, pupils }: SchoolClass): string {
  const sorted = sortedByName(pupils);
  const names = shortestNames(sorted.map((pupil) => pupil.name));
  const list = sorted.map((pupil, place) => ({ id: pupil.id, name: names[place] as string }));
  const changed = Math.max(OPENED, time, ...pupils.map((pupil) => pupil.time));
  return `${link.replace(/#.*/, "")}#${listCodeOf({ id, name: name.slice(0, LONGEST_NAME), time: changed, pupils: list })}`;
}
