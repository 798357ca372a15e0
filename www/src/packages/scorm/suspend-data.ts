// What the browser's storage would hold, packed into `cmi.suspend_data`. See docs/formats.md.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** Texts by storage key. */
export type Entries = Record<string, string>;

const VERSION = 1;
/** An LMS may cut off the rest without a word. */
const MOST_CHARACTERS = 4096;

const isCurrentGame = (key: string): boolean => key.startsWith("sementes:tab:");
/** Earlier games, and data that was set aside, last only for the visit. */
const isForThisVisit = (key: string): boolean => /^sementes:(game|aside):/.test(key);

/** To make room, the game gives up its past moves through `shorten`, then its place, and the progress goes last. */
export function pack(entries: Entries, shorten: (record: string) => string): string {
  const whole = Object.entries(entries).filter(([key]) => !isForThisVisit(key));
  const shortened = (text: string): string => {
    const { version, data } = JSON.parse(text);
    return JSON.stringify({ version, data: { ...data, record: shorten(data.record) } });
  };
  const choices = [
    () => whole,
    () => whole.map(([key, text]) => [key, isCurrentGame(key) ? shortened(text) : text]),
    () => whole.filter(([key]) => key === "sementes:progress"),
  ];
  for (const choose of choices) {
    const packed = encode(Object.fromEntries(choose()));
    if (packed.length <= MOST_CHARACTERS) return packed;
  }
  return encode({});
}

export function unpack(text: string): Entries | "damaged" | "newer" {
  if (text === "") return {};
  const [, version, body = ""] = /^(\d+):(.*)$/s.exec(text) ?? [];
  if (Number(version) > VERSION) return "newer";
  try {
    const entries = JSON.parse(strFromU8(inflateSync(strToU8(atob(body), true))));
    return Object.values(entries).every((value) => typeof value === "string") ? entries : "damaged";
  } catch {
    return "damaged";
  }
}

function encode(entries: Entries): string {
  return `${VERSION}:${btoa(strFromU8(deflateSync(strToU8(JSON.stringify(entries))), true))}`;
}
