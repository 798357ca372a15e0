// Games that come from elsewhere, and go there.

import { isLinkCode, type Line, lineOfLink, type Rules } from "../../engine/index.ts";
import { type ReadRecord, readRecord, recordText } from "../../engine/record.ts";
import { type FriendLink, readFriendLink } from "../../play/friend-link.ts";
import type { Lineup } from "../../settings/lineup.ts";
import { type Address, addressesIn, repairLinks } from "../../settings/query.ts";
import { readSettings } from "../../settings/read.ts";
import { type SettingTexts, settingsWhere } from "../../settings/table.ts";
import { lineupInTags } from "../../storage/game-records.ts";

const TAG_OR_COMMENT = /["”]\]|\{/;

export type Opened =
  | ({ kind: "record"; lineup: Partial<Lineup> } & ReadRecord)
  | { kind: "link"; line: Line; lineup: Partial<Lineup> }
  | { kind: "friend"; link: FriendLink }
  | { kind: "activity"; settings: SettingTexts }
  | { kind: "several-links" };

/** Reads a record, a link or a link's code. `rules` are those of a record that names none. */
export function readOpened(source: string | Uint8Array, options: { index?: number; rules?: Rules } = {}): Opened {
  const text = recordText(source);
  // A link may come with the rest of its message, but one that a record merely quotes is not the game.
  const [link, another] = TAG_OR_COMMENT.test(text) ? [] : linksIn(text);
  if (another) return { kind: "several-links" };
  if (link) return readLink(link);
  const record = readRecord(text, options);
  return { kind: "record", ...record, lineup: lineupInTags(record.tags) };
}

function readLink({ settings, friend }: Address): Opened {
  const { game } = settings;
  const { opponent, level, seat } = readSettings(settings).given;
  const link = readFriendLink({ game, seat, opponent }, friend);
  if (link) return { kind: "friend", link };
  if (!game) return { kind: "activity", settings };
  return { kind: "link", line: lineOfLink(game), lineup: { opponent, level, ...(seat && { seat }) } };
}

/** Each different link to a game or an activity or, failing those, each game's code. */
function linksIn(text: string): Address[] {
  const isOurs = ({ settings }: Address) =>
    settings.game || settingsWhere((row) => row.names).some((name) => name in readSettings(settings).given);
  const links = addressesIn(text).filter(isOurs);
  if (links.length > 0) return [...new Map(links.map((link) => [JSON.stringify(link.settings), link])).values()];
  const words =
    repairLinks(text)
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  // A code alone is refused if it is damaged. Among other words, only its check digits can show that it is one.
  const codes = words.filter(
    (word) => isLinkCode(word) && (words.length === 1 || readSettings({ game: word }).given.game),
  );
  return [...new Set(codes)].map((game) => ({ settings: { game } }));
}
