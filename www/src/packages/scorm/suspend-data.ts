// What the browser's storage would hold, packed into `cmi.suspend_data`. See docs/formats.md.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** Texts by storage key. */
export type Entries = Record<string, string>;

const VERSION = 1;
/** An LMS may cut off the rest without a word. */
const MOST_CHARACTERS = 4096;

/** `activity` is the identifier of the package that wrote it. Release 0.1.0 wrote none. */
interface Saved {
  activity?: string;
  entries: Entries;
}

/** The first of these that fits. */
export function pack(activity: string, choices: Iterable<Entries>): string {
  for (const entries of choices) {
    const packed = encode({ activity, ...entries });
    if (packed.length <= MOST_CHARACTERS) return packed;
  }
  return encode({ activity });
}

export function unpack(text: string): Saved | "damaged" | "newer" {
  if (text === "") return { entries: {} };
  const [, version, body = ""] = /^(\d+):(.*)$/s.exec(text) ?? [];
  if (Number(version) > VERSION) return "newer";
  try {
    const { activity, ...entries } = JSON.parse(strFromU8(inflateSync(strToU8(atob(body), true))));
    return Object.values(entries).every((value) => typeof value === "string") ? { activity, entries } : "damaged";
  } catch {
    return "damaged";
  }
}

function encode(entries: Entries): string {
  return `${VERSION}:${btoa(strFromU8(deflateSync(strToU8(JSON.stringify(entries))), true))}`;
}
