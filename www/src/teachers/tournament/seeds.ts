// The seeds of a game, as the teacher types them.
import { ruleSet, ruleSets } from "../../engine/index.ts";
import type { BoardResult, Game, Seat, Tournament } from "./tournament.ts";

/** The most that the two stores can hold together. A tournament of version 1 may be of any game. */
export function mostSeeds({ rules }: Pick<Tournament, "rules">): number {
  return Math.max(...(rules ? [ruleSet(rules)] : ruleSets()).map((each) => each.mostSeeds));
}

export const areTooMany = ({ firstSeeds = 0, secondSeeds = 0 }: Game, most: number): boolean =>
  firstSeeds + secondSeeds > most;

/** The result that the seeds point to, once both are known and possible. */
export function resultOfSeeds(game: Game, most: number): BoardResult | undefined {
  const { firstSeeds, secondSeeds } = game;
  if (firstSeeds === undefined || secondSeeds === undefined || areTooMany(game, most)) return undefined;
  if (firstSeeds === secondSeeds) return "draw";
  return firstSeeds > secondSeeds ? "first" : "second";
}

/** A result that the seeds gave goes when they no longer give it. */
export function setSeeds(game: Game, side: Seat, seeds: number | undefined, most: number): void {
  if (game.result === resultOfSeeds(game, most)) game.result = undefined;
  game[`${side}Seeds`] = seeds;
  const result = resultOfSeeds(game, most);
  if (result) Object.assign(game, { result, isForfeit: undefined });
}
