// A class list, as the fragment of a link carries it to the tablets. docs/formats.md gives the format.
import { CLASS_ID_LENGTH, type ClassList, PUPIL_ID_LENGTH } from "../../storage/formats/class-lists.ts";
import { LONGEST_NAME, MOST_PUPILS } from "../../storage/roster.ts";
import { BitReader, BitWriter } from "./bits.ts";

const VERSION = 1;
const [SECOND_BITS, CHECK] = [33, 30];

export function listCodeOf({ id, name, time, pupils }: ClassList): string {
  const out = new BitWriter();
  out.id(id);
  out.text(name);
  out.fixed(Math.floor(time / 1000), SECOND_BITS);
  out.list(pupils, (pupil) => {
    out.id(pupil.id.slice(CLASS_ID_LENGTH));
    out.text(pupil.name);
  });
  out.check(CHECK);
  return `class${VERSION}${out}`;
}

/** The list in a link, or why it cannot be read. Nothing, if the text has none. */
export function listIn(text: string): ClassList | "damaged" | "newer" | undefined {
  const [, version, characters = ""] = /(?:#|%23)class(\d)([\da-v\s>=\p{Cf}]*)/iu.exec(text) ?? [];
  if (!version) return undefined;
  if (Number(version) > VERSION) return "newer";
  const input = new BitReader(characters.replace(/\W/g, ""));
  try {
    const [id, name, time] = [input.id(CLASS_ID_LENGTH), input.text(LONGEST_NAME), input.fixed(SECOND_BITS) * 1000];
    const pupils = input.list(MOST_PUPILS, () => ({
      id: id + input.id(PUPIL_ID_LENGTH - CLASS_ID_LENGTH),
      name: input.text(LONGEST_NAME),
    }));
    input.check(CHECK);
    return { id, name, time, pupils };
  } catch {
    return "damaged";
  }
}
