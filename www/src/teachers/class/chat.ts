// The hand-ins in any text, such as a whole chat.
import { codesIn, type HandIn } from "../../features/hand-in/code.ts";
import { tidyName } from "../common/names.ts";

/** In characters. */
export const LONGEST_CHAT = 2_000_000;
const LONGEST_CLUE = 80;

export interface Unread {
  fault: "damaged" | "newer";
  /** From 1. */
  line: number;
  /** The names in it, or else the words before it, which in a chat say who sent it. */
  whose: string;
}

export function readChat(text: string): { handIns: HandIn[]; unread: Unread[] } {
  const found = codesIn(text);
  const sound = found.filter((each) => "handIn" in each);
  // A link's preview, or a reply, quotes only its start.
  const isQuoted = (start: string) => start.length > 8 && sound.some(({ characters }) => characters.startsWith(start));
  const faulty = found.filter((each) => "fault" in each).filter((each) => !isQuoted(each.characters));
  const cut = [...text.matchAll(/class\.html#(?![^\s#]{0,40}handin\d)/gi)].map(({ index }) => ({
    index,
    fault: "damaged" as const,
    names: [],
  }));
  let [line, counted] = [1, 0];
  const unread = [...faulty, ...cut]
    .sort((one, other) => one.index - other.index)
    .map(({ index, fault, names }) => {
      line += text.slice(counted, index).match(/\r\n?|\n/g)?.length ?? 0;
      counted = index;
      return { fault, line, whose: tidyName(names.join(", ")) || wordsBefore(text, index) };
    });
  return { handIns: sound.map(({ handIn }) => handIn), unread };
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
