// All that a device keeps, as one file. Restoring one adds to what is there, whole or not at all, and removes nothing.
import * as v from "valibot";
import { hash } from "./activity.ts";
import { ASIDE } from "./area.ts";
import type { FileType } from "./file.ts";
import { decode, encode, type Format, formatsIn, isOfPupil, isOfTab, TEXTS, TIME, valueIn } from "./format.ts";
import { LISTED_GAME } from "./formats/games.ts";
import { GAME_FORMATS } from "./formats/index.ts";
import * as pages from "./formats/pages.ts";
import { PUPILS } from "./formats/pupils.ts";
import * as tournaments from "./formats/tournaments.ts";
import { MOST_PUPILS } from "./roster.ts";
import { askToPersist, keysOf, ownerOf, type Store } from "./store.ts";

const FORMATS = [...GAME_FORMATS, ...formatsIn(pages, tournaments)].filter((format) => !isOfTab(format));

const BACKUP = v.object({
  time: TIME,
  /** Each stored text by its key, as it was found. What was set aside, or is unknown to this release, is here too. */
  texts: TEXTS,
  /** A teacher's classes, which have a database and a file type of their own: this is such a file's text. */
  classes: v.optional(v.string()),
});
export type Backup = v.InferOutput<typeof BACKUP>;
type Texts = Backup["texts"];

export const DEVICE_FILE: FileType<Backup> = { kind: "sementes-device", format: { schema: BACKUP }, largest: 250e6 };

/** Swedish dates begin with the year, so the files sort by day. */
export const backupName = (): string => `sementes-${new Date().toLocaleDateString("sv")}.json`;

/** The format that a key of the device belongs to, and whose the value is. */
export function readKey(key: string): { format: Format<unknown>; owner: string; id: string } | undefined {
  const { owner, rest } = ownerOf(key);
  const fits = (format: Format<unknown>) =>
    (isOfPupil(format) || rest === key) &&
    (format.key.endsWith(":") ? rest.startsWith(format.key) : rest === format.key);
  const format = FORMATS.find(fits);
  return format && { format, owner, id: rest.slice(format.key.length) };
}

/** The texts that these keys have. Reading sets aside whatever is unreadable, so each is sound or unknown. */
function soundTexts(store: Store, keys: () => string[]): Texts {
  for (const key of keys().map(readKey)) if (key) store.of(key.owner).read(key.format, key.id);
  const texts = keys().map((key) => [key, store.area("device").get(key)]);
  return Object.fromEntries(texts.filter(([, text]) => text !== null));
}

export function backupOf(store: Store): Backup {
  return { time: Date.now(), texts: soundTexts(store, () => store.area("device").keys()) };
}

export interface Contents {
  pupils: number;
  games: number;
  tournaments: number;
}

export function contentsOf({ texts }: Backup): Contents {
  const count = ({ key: start }: Format<unknown>) => Object.keys(texts).filter((key) => key.startsWith(start)).length;
  return { pupils: pupilsIn(texts).length, games: count(LISTED_GAME), tournaments: count(tournaments.TOURNAMENT) };
}

export const pupilsIn = (texts: Texts) => valueIn(PUPILS, texts[PUPILS.key]) ?? [];

export type RestoreRefusal = "damaged" | "newer" | "full";

/** Adds a backup's texts to the device's. Gives the cause if it added none, or else a function that takes them back. */
export function restore(store: Store, backup: Backup): RestoreRefusal | (() => void) {
  const here = soundTexts(store, () => Object.keys(backup.texts));
  const changes: Texts = {};
  for (const [key, text] of Object.entries(backup.texts)) {
    const format = readKey(key)?.format;
    const decoded = format && decode(format, text);
    if (decoded && "trouble" in decoded) return decoded.trouble;
    const known = here[key];
    if (known === undefined) changes[key] = text;
    else if (known !== text) Object.assign(changes, reconcile(store, key, backup));
  }
  if (pupilsIn(changes).length > MOST_PUPILS) return "full";
  const takeBack = store.area("device").setAll(changes);
  if (takeBack) askToPersist();
  return takeBack ?? "full";
}

/** What to store where the device and a backup have different texts under one key. */
function reconcile(store: Store, key: string, { texts, time }: Backup): Texts {
  const restored = texts[key] ?? "";
  const { format, owner = "" } = readKey(key) ?? {};
  if (!format) return key.startsWith(ASIDE) ? {} : { [`${ASIDE}${time}:${key}`]: restored };
  const both = <T>(wanted: Format<T>, at = keysOf(owner) + wanted.key) =>
    [store.area("device").get(at) ?? undefined, texts[at]].map((text) => valueIn(wanted, text));
  const [one, other] = both(format, key);
  if (JSON.stringify(one) === JSON.stringify(other)) return {};
  const merged = format.merge?.(one, other, both);
  if (merged !== undefined) return { [key]: encode(format, merged) };
  // The new id comes from the text, so that restoring twice makes no third.
  return format.isWork && format.key.endsWith(":") ? { [`${key}-${hash(restored)}`]: restored } : {};
}
