// Beginning a game, from whichever screen.

import { type GameCore, replayLine } from "../../engine/index.ts";
import { names } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { type Lineup, lineupOf } from "../../settings/lineup.ts";
import { startingLine } from "../../settings/read.ts";
import { LEVELS, type Settings, SIDES } from "../../settings/table.ts";
import { NAME_TAGS } from "../../storage/saved-game.ts";
import type { Host } from "../screen.ts";

export type Cast = Pick<Lineup, "names" | "pupils">;

export function withNames(game: GameCore, names: Cast["names"]): GameCore {
  for (const side of SIDES) game.setTag(NAME_TAGS[side], names?.[side] ?? "");
  return game;
}

export function levelName(level: number, language: Language): string {
  return level === LEVELS.length ? names[language].master : names[language].level(level);
}

/** Puts a new game on the board, as the settings describe it. */
export function resetGame({ match, settings }: Host, { names, pupils }: Cast = {}): void {
  match.begin(withNames(replayLine(startingLine(settings)), names), {
    ...lineupOf(settings),
    ...(pupils && { pupils }),
  });
}

export function startGame(host: Host, changes: Partial<Settings> = {}, cast?: Cast): void {
  host.choose(changes);
  resetGame(host, cast);
  host.go();
}

/** Another game like the one on the board, which may have been opened and so differ from the settings. */
export function playAgain(host: Host, level = host.match.lineup.level): void {
  const { state, lineup } = host.match;
  const otherRules = state.rules !== host.settings.rules && {
    rules: state.rules,
    position: undefined,
    seeds: undefined,
  };
  startGame(host, { ...otherRules, opponent: lineup.opponent, seat: lineup.seat, level }, lineup);
}
