// Every class of a device, as a file. Opening one adds to what is here, and removes nothing.
import * as v from "valibot";
import type { FileType } from "../common/files.ts";
import { nameKey } from "../common/names.ts";
import { type Classes, isClass, LIMITS, type StoredClass } from "./classes.ts";
import type { Entry } from "./roll.ts";
import { isSender, type Sender } from "./sender.ts";

type Saved = StoredClass & { senders: Sender[] };
type Backup = { classes: Saved[] };

export const BACKUP: FileType<Backup> = {
  kind: "sementes-classes",
  largest: 10_000_000,
  format: {
    schema: v.custom<Backup>((data) => {
      const { classes } = data as Backup;
      const isSound = (each: Saved) =>
        isClass(each) && each.pupils.length <= LIMITS.pupils + LIMITS.senders && each.senders.every(isSender);
      return classes.every(isSound);
    }),
  },
};

export function backupOf(classes: Classes): Backup {
  return { classes: classes.all().map(({ id, name, pupils }) => ({ name, pupils, senders: classes.senders(id) })) };
}

/** Says whether the device had room for it. If not, nothing has changed. */
export function addBackup({ classes: saved }: Backup, classes: Classes): boolean {
  const here = classes.all();
  if (saved.length > LIMITS.classes || !classes.hasRoomFor(saved.flatMap(({ senders }) => senders))) return false;
  // A class that has been renamed since is known by most of its pupils.
  const homes = saved.map(({ name, senders }) => {
    const ids = senders.map(({ badge }) => classes.classOf(badge));
    const hasMost = (id: string) => 2 * ids.filter((each) => each === id).length > ids.length;
    return (here.find((each) => nameKey(each.name) === nameKey(name)) ?? here.find(({ id }) => hasMost(id)))?.id;
  });
  if (here.length + homes.filter((id) => !id).length > LIMITS.classes) return false;
  saved.forEach(({ name, pupils, senders }, index) => {
    const id = homes[index] ?? classes.add(name);
    classes.change(id, (stored) => ({ pupils: pupils.reduce(withEntry, stored.pupils) }));
    for (const sender of senders) classes.take(sender, id);
  });
  return true;
}

/** What the teacher has said of a sender on this device stands. */
function withEntry(entries: Entry[], { name, badges = [], isUnlisted }: Entry): Entry[] {
  const fresh = badges.filter((badge) => !entries.some((entry) => entry.badges?.includes(badge)));
  const same =
    entries.find((entry) => entry.badges?.some((badge) => badges.includes(badge))) ??
    entries.find((entry) => nameKey(entry.name) === nameKey(name));
  if (!same) return [...entries, { name, badges, ...(isUnlisted && { isUnlisted: true }) }];
  return entries.map((entry) => (entry === same ? { ...entry, badges: [...(entry.badges ?? []), ...fresh] } : entry));
}
