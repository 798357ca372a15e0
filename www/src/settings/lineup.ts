// Who plays each side, as the settings say it and as it is stored.
import type { Side } from "../engine/index.ts";
import { type Settings, SIDES } from "./table.ts";

export interface Lineup extends Pick<Settings, "opponent" | "level" | "seat"> {
  names?: Partial<Record<Side, string>>;
  /** The ids of this device's pupils who sit at the board, in a game for two. */
  pupils?: Partial<Record<Side, string>>;
}

/** `here` is a person at this device, and `elsewhere` one at another. */
export type Role = "here" | "tux" | "elsewhere";

export const lineupOf = ({ opponent, level, seat }: Lineup): Lineup => ({ opponent, level, ...(seat && { seat }) });

export const otherSide = (side: Side): Side => (side === "south" ? "north" : "south");

/** The pupil's side, unless both sides are played here. */
export function ownSide({ opponent, seat }: Lineup): Side | undefined {
  return seat ?? (opponent === "tux" ? "south" : undefined);
}

export function roleOf(lineup: Lineup, side: Side): Role {
  if (side === (ownSide(lineup) ?? side)) return "here";
  return lineup.opponent === "tux" ? "tux" : "elsewhere";
}

export const tuxSide = (lineup: Lineup): Side | undefined => SIDES.find((side) => roleOf(lineup, side) === "tux");
