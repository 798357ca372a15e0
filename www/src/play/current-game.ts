// The one owner of the game on the board. Screens ask it for another game.
import { type GameCore, type Line, replayLine } from "../engine/index.ts";
import { type Lineup, lineupOf } from "../settings/lineup.ts";
import { startingLine } from "../settings/read.ts";
import { type Settings, SIDES } from "../settings/table.ts";
import { NAME_TAGS, type SavedGame } from "../storage/saved-game.ts";
import { type Match, withAid } from "./match.ts";

export type Seating = Pick<Lineup, "names" | "pupils">;

export function withNames(game: GameCore, names: Seating["names"]): GameCore {
  for (const side of SIDES) game.setTag(NAME_TAGS[side], names?.[side] ?? "");
  return game;
}

interface Surroundings {
  readonly match: Match;
  readonly settings: Settings;
  choose(changes: Partial<Settings>): void;
  resume(saved: SavedGame): void;
}

export class CurrentGame {
  readonly #around: Surroundings;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  /** A new game as the settings describe it, once the pupil's `changes` are made. */
  start(changes: Partial<Settings> = {}, { names, pupils }: Seating = {}): void {
    this.#around.choose(changes);
    const { match, settings } = this.#around;
    const lineup = { ...lineupOf(settings), ...(pupils && { pupils }) };
    match.begin(withNames(replayLine(startingLine(settings)), names), lineup);
  }

  /** One of the pupil's games. */
  continue(saved: SavedGame): void {
    this.#around.resume(saved);
  }

  /** Plays on from a position that was studied or set up, in a game of its own. */
  playFrom(line: Line, lineup = this.#around.match.lineup): void {
    const { match } = this.#around;
    match.begin(withNames(replayLine(line), lineup.names), lineup, { merit: withAid(match.merit) });
  }
}
