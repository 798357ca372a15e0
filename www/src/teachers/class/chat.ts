// The hand-ins in any text, such as a whole chat.
import { codesIn, type Found, type HandIn } from "../../features/hand-in/code.ts";
import { tidyName } from "../names.ts";

/** In characters. */
export const LONGEST_CHAT = 2_000_000;
export const MOST_UNREAD_NAMED = 30;
const LONGEST_CLUE = 80;

export interface Unread {
  fault: "damaged" | "newer";
  /** From 1. */
  line: number;
  /** The names in it, or else the words before it, which in a chat say who sent it. Only the first few have any. */
  whose: string;
}

export function readChat(text: string): { handIns: HandIn[]; unread: Unread[] } {
  const found = codesIn(text);
  const sound = found.filter((each) => "handIn" in each);
  const quoted = quotedStarts(found);
  const faulty = found.filter((each) => "fault" in each).filter(({ characters }) => !quoted.has(characters));
  const cut = [...text.matchAll(/class\.html#(?![^\s#]{0,40}handin\d)/gi)].map(({ index }) => ({
    index,
    fault: "damaged" as const,
    names: [],
  }));
  let [line, counted] = [1, 0];
  const unread = [...faulty, ...cut]
    .sort((one, other) => one.index - other.index)
    .map(({ index, fault, names }, nth) => {
      line += text.slice(counted, index).match(/\r\n?|\n/g)?.length ?? 0;
      counted = index;
      const whose = nth < MOST_UNREAD_NAMED ? tidyName(names.join(", ")) || wordsBefore(text, index) : "";
      return { fault, line, whose };
    });
  return { handIns: sound.map(({ handIn }) => handIn), unread };
}

/** A link's preview, or a reply, quotes only the start of a sound code. In sorted order, that code is the next sound one. */
function quotedStarts(found: Found[]): Set<string> {
  const sound = new Set(found.flatMap((each) => ("handIn" in each ? each.characters : [])));
  const quoted = new Set<string>();
  let next = "";
  for (const code of [...new Set(found.map(({ characters }) => characters))].sort().reverse()) {
    if (sound.has(code)) next = code;
    else if (code.length > 8 && next.startsWith(code)) quoted.add(code);
  }
  return quoted;
}

function wordsBefore(text: string, index: number): string {
  const lines = text
    .slice(Math.max(index - 400, 0), index)
    .replace(/(https?:\/\/|www\.)\S*$/i, "")
    .split(/[\r\n]+/)
    .map(tidyName);
  const clue = lines.filter(Boolean).pop() ?? "";
  return /handin\d|\w{40}/i.test(clue) ? "" : clue.replace(/:$/, "").slice(0, LONGEST_CLUE);
}
