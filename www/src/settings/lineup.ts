// Who plays each side, as the settings say it and as it is stored.
import type { Side } from "../engine/index.ts";
import { type Settings, SIDES } from "./table.ts";

export interface Lineup extends Pick<Settings, "opponent" | "level"> {
  names?: Partial<Record<Side, string>>;
}

/** `here`: a person at this device. */
export type Role = "here" | "tux";

export const lineupOf = ({ opponent, level }: Lineup): Lineup => ({ opponent, level });

export const otherSide = (side: Side): Side => (side === "south" ? "north" : "south");

/** The pupil's side, unless both sides are played here. */
export function ownSide({ opponent }: Lineup): Side | undefined {
  return opponent === "tux" ? "south" : undefined;
}

export function roleOf(lineup: Lineup, side: Side): Role {
  return side === (ownSide(lineup) ?? side) ? "here" : "tux";
}

export const tuxSide = (lineup: Lineup): Side | undefined => SIDES.find((side) => roleOf(lineup, side) === "tux");
