// Classes as release 0.2.0 stored them, with no ids. The teacher's own merges stand, and the rest is matched afresh.
import * as v from "valibot";
import { format } from "../../storage/format.ts";
import { ANIMALS } from "../../storage/pupil.ts";
import type { Store } from "../../storage/store.ts";
import { nameKey } from "../names.ts";
import {
  addClass,
  addPupil,
  classOf,
  type Gradebook,
  idFrom,
  Name,
  ProfileId,
  type SchoolClass,
  type Sender,
  sortedByName,
} from "./gradebook.ts";
import { groupBy } from "./group-by.ts";
import { type Stored, SumSchema, senderOf } from "./hand-ins.ts";
import { candidateFinder } from "./owners.ts";

/** `badge` is a profile's id. */
const OldSender = v.object({ ...SumSchema.entries, badge: ProfileId, name: Name, animal: v.picklist(ANIMALS) });

const OldClass = v.object({
  name: Name,
  pupils: v.array(
    v.object({ name: Name, badges: v.optional(v.array(ProfileId)), isUnlisted: v.optional(v.boolean()) }),
  ),
});

const OldBackup = v.object({ classes: v.array(v.object({ ...OldClass.entries, senders: v.array(OldSender) })) });

const CLASS = format({ key: "class:", scope: "device", schema: OldClass });
const SENDER = format({
  key: "sender:",
  scope: "device",
  schema: v.object({ classId: v.string(), sender: OldSender }),
});

/** The classes that are still in `localStorage`, as that release's backup, with the way to delete them there. */
export function storedVersion1(store: Store): { data: unknown; ids: string[]; remove(): void } | undefined {
  const ids = store.ids(CLASS).filter((id) => store.read(CLASS, id));
  if (ids.length === 0) return undefined;
  const filed = groupBy(
    store.ids(SENDER).flatMap((id) => store.read(SENDER, id) ?? []),
    ({ classId }) => classId,
  );
  const sendersOf = (id: string) => (filed.get(id) ?? []).map(({ sender }) => sender);
  const remove = (): void => {
    for (const id of ids) store.remove(CLASS, id);
    for (const { badge } of ids.flatMap(sendersOf)) store.remove(SENDER, String(badge));
  };
  return { data: { classes: ids.map((id) => ({ ...store.read(CLASS, id), senders: sendersOf(id) })) }, ids, remove };
}

export function fromVersion1(data: unknown): Gradebook & { handIns: Record<string, Stored[]> } {
  const book: Gradebook = { classes: [], senders: [] };
  const handIns: Record<string, Stored[]> = {};
  const unlisted: [SchoolClass, Sender[]][] = [];
  for (const { name, pupils, senders } of v.parse(OldBackup, data).classes) {
    const list = pupils.filter(({ isUnlisted }) => !isUnlisted).map((pupil) => nameKey(pupil.name));
    const [firstBadge] = senders.map(({ badge }) => badge).sort();
    // The same class gets the same ids on each device, and each time that its backup is opened.
    let id = idFrom(JSON.stringify([nameKey(name), list.length > 0 ? list.sort() : firstBadge]));
    while (classOf(book, id)) id = idFrom(id);
    const schoolClass = Object.assign(addClass(book, id, name, 0), { hadNoId: true });
    const owners = new Map<number, string>();
    const ordered = sortedByName(pupils).sort((one, other) => Number(!!one.isUnlisted) - Number(!!other.isUnlisted));
    for (const { name, badges = [], isUnlisted } of ordered) {
      if (isUnlisted && !senders.some(({ badge }) => badges.includes(badge))) continue;
      const pupil = addPupil(schoolClass, name, 0);
      for (const badge of badges) if (!owners.has(badge)) owners.set(badge, pupil.id);
    }
    const own = senders.flatMap(({ badge, name, animal, ...sum }) => {
      const firstTime = Math.min(sum.time, ...sum.tasks.map(({ time }) => time));
      const sender = senderOf({ profileId: badge, name, animal, classId: "", pupilId: "" }, firstTime);
      const isRepeated = sender.id in handIns;
      handIns[sender.id] = [...(handIns[sender.id] ?? []), sum];
      return isRepeated ? [] : withAnswer({ ...sender, filedIn: id }, owners.get(badge));
    });
    book.senders.push(...own);
    if (list.length === 0) unlisted.push([schoolClass, own]);
  }
  // In a class without a list each sender was a row. It still is, unless it may be another row, or a pupil of another class.
  const candidatesFor = candidateFinder(book);
  for (const [schoolClass, senders] of unlisted) {
    for (const sender of senders.filter((each) => !each.owner && candidatesFor(each).length === 0)) {
      const isNamesake = schoolClass.pupils.some(({ name }) => nameKey(name) === nameKey(sender.name));
      if (!isNamesake) withAnswer(sender, addPupil(schoolClass, sender.name, 0).id);
    }
  }
  return { ...book, handIns };
}

const withAnswer = (sender: Sender, owner: string | undefined): Sender =>
  owner ? Object.assign(sender, { owner, knownBy: "teacher", answeredAt: 0 }) : sender;
