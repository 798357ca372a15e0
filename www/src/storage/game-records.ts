// A game as a record, and a record as a game. The first screen needs neither.

import { compareLines, type Line, lineAt, stateOf } from "../engine/index.ts";
import { type ReadRecord, readRecord, writeRecord } from "../engine/record.ts";
import { type Lineup, tuxSide } from "../settings/lineup.ts";
import { LEVELS } from "../settings/table.ts";
import { type Games, lineOf } from "./games.ts";
import { NAME_TAGS, type SavedGame } from "./saved-game.ts";

const TUX = "Tux";
/** These are kept beside a record's text, and take the place of its own. */
const NO_TAGS = { Date: "", South: "", North: "", TimeControl: "" };

type Parts = { line: Line } & Pick<SavedGame, "tags" | "record">;

const write = ({ tags, ...parts }: Parts): string => writeRecord({ ...parts, tags: { ...NO_TAGS, ...tags } });

/** A record for others to open also says who Tux was. */
export function recordToSend({ line, tags, record }: Parts, lineup: Lineup): string {
  const side = tuxSide(lineup);
  return write({ line, record, tags: { ...tags, ...(side && { [NAME_TAGS[side]]: TUX, Level: `${lineup.level}` }) } });
}

export function lineupInTags(tags: Record<string, string>): Partial<Lineup> {
  const level = LEVELS.find((each) => String(each) === tags.Level);
  const side = (["north", "south"] as const).find((each) => tags[NAME_TAGS[each]] === TUX);
  return level && side ? { opponent: "tux", level, ...(side === "south" && { seat: "north" }) } : {};
}

/** A record's text as it is stored. There is none unless it says more than its moves and the usual tags. */
export function withoutUsualTags(line: Line, record: string): string | undefined {
  const rest = write({ line, record, tags: {} });
  return rest === write({ line, tags: {} }) ? undefined : rest;
}

export function partsOf({ line, tags, record }: ReadRecord): Parts {
  const usual = Object.fromEntries(Object.entries(tags).filter(([name]) => name in NO_TAGS));
  return { line, tags: usual, record: withoutUsualTags(line, record) };
}

export const partsOfText = (record: string): Parts => partsOf(readRecord(record));

/** The game from which a record was saved: now, or some moves ago. */
export function gameRecordedIn({ line, tags, record }: ReadRecord, games: Games): SavedGame | undefined {
  const { played } = stateOf(line);
  const isRecorded = (game: SavedGame): boolean => {
    const parts = { ...game, line };
    const isSameLine = compareLines(lineAt(lineOf(game), played), line) === "same";
    return isSameLine && [write(parts), recordToSend(parts, game.lineup)].includes(record);
  };
  return games
    .all()
    .filter((game) => game.played >= played && game.tags.Date === tags.Date)
    .flatMap(({ id }) => games.get(id) ?? [])
    .sort((one, other) => one.played - other.played)
    .find(isRecorded);
}
