// Games that come from elsewhere, and go there.
import { GameCore, isLinkCode, recordText, recordWith, tagsOf } from "../../engine/index.ts";
import type { Lineup } from "../../settings/lineup.ts";
import { readSettings } from "../../settings/read.ts";
import { LEVELS } from "../../settings/table.ts";

const TUX = "Tux";
const TAG_OR_COMMENT = /["”]\]|\{/;

export interface Opened {
  game: GameCore;
  /** Who was playing, where the text says so. */
  lineup: Partial<Lineup>;
}

/** Opens a record, a link or a link's code. */
export function openGame(source: string | Uint8Array, index?: number): Opened {
  const text = recordText(source);
  if (isLinkCode(text)) return { game: GameCore.fromLink(text), lineup: {} };
  const [query, another] = text.match(/\?\S+/g)?.filter((each) => /[?&]game=/.test(each)) ?? [];
  // A link may come with the rest of its message, but one that a record merely quotes is not the game.
  if (query && !another && !TAG_OR_COMMENT.test(text)) {
    const settings = Object.fromEntries(new URLSearchParams(query.replace(/#.*|\W$/g, "")));
    const { opponent, level, seat } = readSettings(settings).given;
    return { game: GameCore.fromLink(settings.game ?? ""), lineup: { opponent, level, ...(seat && { seat }) } };
  }
  const game = GameCore.fromRecord(text, index);
  const { North, Level } = tagsOf(game);
  const level = LEVELS.find((each) => String(each) === Level);
  return { game, lineup: North === TUX && level ? { opponent: "tux", level } : {} };
}

export function recordToSend(game: GameCore, { opponent, level }: Lineup): string {
  return recordWith(game, opponent === "tux" ? { North: TUX, Level: String(level) } : {});
}

/** The settings that open `game` with the same kind of players. Names stay out of links. */
export function linkSettings(game: GameCore, { opponent, level }: Lineup): Record<string, string> {
  return { game: game.toLink(), ...(opponent === "tux" && { opponent, level: String(level) }) };
}
