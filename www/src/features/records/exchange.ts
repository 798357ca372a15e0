// Games that come from elsewhere, and go there.
import { GameCore, recordText, recordWith, tagsOf } from "../../engine/index.ts";
import { LEVELS, readSettings, type Settings, startingGame } from "../../settings/settings.ts";
import type { Players } from "../game/match.ts";

const TUX = "Tux";
const CODE = /^\s*[1-9][0-3][03-6][0-7]\w{3,}\s*$/;
const TAG_OR_COMMENT = /["”]\]|\{/;

export interface Opened {
  game: GameCore;
  /** Who was playing, where the text says so. */
  players: Partial<Players>;
}

/** Opens a record, a link or a link's code. */
export function openGame(source: string | Uint8Array, index?: number): Opened {
  const text = recordText(source);
  if (CODE.test(text)) return { game: GameCore.fromLink(text), players: {} };
  const [query, another] = text.match(/\?\S+/g)?.filter((each) => /[?&]game=/.test(each)) ?? [];
  // A link may come with the rest of its message, but one that a record merely quotes is not the game.
  if (query && !another && !TAG_OR_COMMENT.test(text)) {
    const settings = Object.fromEntries(new URLSearchParams(query.replace(/#.*|\W$/g, "")));
    return { game: GameCore.fromLink(settings.game ?? ""), players: readSettings(settings).given };
  }
  const game = GameCore.fromRecord(text, index);
  const { North, Level } = tagsOf(game);
  const level = LEVELS.find((each) => String(each) === Level);
  return { game, players: North === TUX && level ? { opponent: "tux", level } : {} };
}

/** An opened game is between two people, unless it says otherwise or the teacher does. */
export function playersFor(players: Partial<Players>, { lock, opponent, level }: Settings): Players {
  return {
    opponent: lock.includes("opponent") ? opponent : (players.opponent ?? "human"),
    level: lock.includes("level") ? level : (players.level ?? level),
  };
}

/** Whether `game` has the rules and the start that the teacher has locked, if any. */
export function keepsLocks(game: GameCore, settings: Settings): boolean {
  const isLocked = (name: Settings["lock"][number]) => settings.lock.includes(name);
  const assigned = startingGame(settings);
  const [wanted, found] = [assigned.line(), game.line()];
  assigned.free();
  const [wantedSeeds, foundSeeds] = [wanted, found].map(({ start }) => start.slice(0, -1));
  const hasSeeds = wantedSeeds === foundSeeds && wanted.rules === found.rules;
  const hasFirst = wanted.start.slice(-1) === found.start.slice(-1);
  return (
    (!isLocked("rules") || wanted.rules === found.rules) &&
    (!isLocked("seeds") || hasSeeds) &&
    (!isLocked("first") || hasFirst) &&
    (!isLocked("position") || (hasSeeds && hasFirst))
  );
}

export function recordToSend(game: GameCore, { opponent, level }: Players): string {
  return recordWith(game, opponent === "tux" ? { North: TUX, Level: String(level) } : {});
}

/** The settings that open `game` with the same kind of players. Names stay out of links. */
export function linkSettings(game: GameCore, { opponent, level }: Players): Record<string, string> {
  return { game: game.toLink(), ...(opponent === "tux" && { opponent, level: String(level) }) };
}
