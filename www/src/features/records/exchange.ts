// Games that come from elsewhere, and go there.

import {
  type GameCore,
  isLinkCode,
  type Line,
  lineOfLink,
  type ReadRecord,
  type Rules,
  readRecord,
  recordText,
  recordWith,
} from "../../engine/index.ts";
import { type FriendLink, readFriendLink } from "../../play/friend-link.ts";
import { type Lineup, tuxSide } from "../../settings/lineup.ts";
import { settingsInText } from "../../settings/query.ts";
import { readSettings } from "../../settings/read.ts";
import { LEVELS, type SettingTexts, settingsWhere } from "../../settings/table.ts";
import { NAME_TAGS } from "../../storage/saved-game.ts";

const TUX = "Tux";
const TAG_OR_COMMENT = /["”]\]|\{/;

export type Opened =
  | ({ kind: "record"; lineup: Partial<Lineup> } & ReadRecord)
  | { kind: "link"; line: Line; lineup: Partial<Lineup> }
  | { kind: "letter"; line: Line; letter: FriendLink }
  | { kind: "activity"; settings: SettingTexts }
  | { kind: "several-links" };

/** Reads a record, a link or a link's code. `rules` are those of a record that names none. */
export function readOpened(source: string | Uint8Array, options: { index?: number; rules?: Rules } = {}): Opened {
  const text = recordText(source);
  // A link may come with the rest of its message, but one that a record merely quotes is not the game.
  const [link, another] = TAG_OR_COMMENT.test(text) ? [] : linksIn(text);
  if (another) return { kind: "several-links" };
  if (link?.game) {
    const { opponent, level, seat } = readSettings(link).given;
    const letter = seat && opponent !== "tux" && readFriendLink(link.game, seat, text);
    if (letter) return { kind: "letter", line: letter.line, letter };
    return { kind: "link", line: lineOfLink(link.game), lineup: { opponent, level, ...(seat && { seat }) } };
  }
  if (link) return { kind: "activity", settings: link };
  const record = readRecord(text, options);
  return { kind: "record", ...record, lineup: lineupInTags(record.tags) };
}

/** Each different link to a game or an activity or, failing those, each game's code. */
function linksIn(text: string): SettingTexts[] {
  const isOurs = (texts: SettingTexts) =>
    texts.game || settingsWhere((row) => row.names).some((name) => name in readSettings(texts).given);
  const links = settingsInText(text).filter(isOurs);
  if (links.length > 0) return [...new Map(links.map((link) => [JSON.stringify(link), link])).values()];
  const words =
    text
      .replace(/\p{Cf}/gu, "")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  // A code alone is refused if it is damaged. Among other words, only its check digits can show that it is one.
  const codes = words.filter(
    (word) => isLinkCode(word) && (words.length === 1 || readSettings({ game: word }).given.game),
  );
  return [...new Set(codes)].map((game) => ({ game }));
}

function lineupInTags(tags: Record<string, string>): Partial<Lineup> {
  const level = LEVELS.find((each) => String(each) === tags.Level);
  const side = (["north", "south"] as const).find((each) => tags[NAME_TAGS[each]] === TUX);
  return level && side ? { opponent: "tux", level, ...(side === "south" && { seat: "north" }) } : {};
}

export function recordToSend(game: GameCore, lineup: Lineup): string {
  const side = tuxSide(lineup);
  return recordWith(game, side ? { [NAME_TAGS[side]]: TUX, Level: String(lineup.level) } : {});
}
