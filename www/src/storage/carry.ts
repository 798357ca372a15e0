// One pupil's work in the fragment of an address. That is how it leaves a frame whose storage the browser keeps apart.
import * as v from "valibot";
import { type Backup, backupOf, readKey } from "./backup.ts";
import { decode, encode, isOfPupil, TEXTS, TIME } from "./format.ts";
import { LISTED_GAME } from "./formats/games.ts";
import { GAME_FORMATS } from "./formats/index.ts";
import type { Pupil } from "./pupil.ts";
import { WORK_FRAGMENT } from "./risk.ts";

/** Of games. Escaping doubles that, and Firefox takes no address of over a million. */
const MOST_CHARACTERS = 250_000;

/** `game` is the id of the one that was on the board. */
const CARRIED = {
  schema: v.object({
    time: TIME,
    texts: TEXTS,
    pupil: v.pipe(v.string(), v.regex(/^(guest|[a-z\d]{9}-[\w-]+)$/)),
    game: v.string(),
  }),
};
export type Carried = Backup & { pupil: string; game: string };

/** The pupil's own values, and the device's as they would be if every other pupil were deleted. */
export function fragmentOf({ id: pupil, store, games }: Pupil, game: string): string {
  const { time, texts: all } = backupOf(store);
  let room = MOST_CHARACTERS;
  const latestGames = new Set<string>();
  for (const { id } of games.all()) {
    const size = store.size(LISTED_GAME, id);
    if (size > room || !games.get(id)) continue;
    room -= size;
    latestGames.add(id);
  }
  const texts = Object.entries(all).flatMap(([key, text]) => {
    const { format, owner, id = "" } = readKey(key) ?? {};
    if (!format || !GAME_FORMATS.includes(format) || (format === LISTED_GAME && !latestGames.has(id))) return [];
    if (isOfPupil(format)) return owner === pupil ? [[key, text]] : [];
    const value = store.read(format, id);
    const own = format.forget ? format.forget(value, { isKnown: (each) => each === pupil }) : value;
    return own === undefined ? [] : [[key, encode(format, own)]];
  });
  return WORK_FRAGMENT + encodeURIComponent(encode(CARRIED, { time, texts: Object.fromEntries(texts), pupil, game }));
}

export function readFragment(fragment: string): Carried | "damaged" | "newer" {
  const text = new URLSearchParams(`text=${fragment.slice(WORK_FRAGMENT.length)}`).get("text") ?? "";
  const decoded = decode(CARRIED, text);
  return "value" in decoded ? decoded.value : decoded.trouble;
}

/** The same work, as that of another profile. An id is random, so it stands for nothing else in the texts. */
export const asWorkOf = (pupil: string, carried: Carried): Carried =>
  JSON.parse(JSON.stringify(carried).replaceAll(carried.pupil, pupil));
