// Who plays each side, as the settings say it and as it is stored.
import type { Side } from "../engine/index.ts";
import { type Settings, SIDES } from "./table.ts";

/** The endings that both players must agree to. */
export const OFFERS = ["counted", "agreed-cycle"] as const;
export type Offer = (typeof OFFERS)[number];
export const THREAD = /^[a-z\d]{12}$/;

/** How a game by link stands between the two friends. */
export interface Correspondence {
  /** With the round, it names the game on both devices. A rematch is the same thread's next round. */
  thread: string;
  round: number;
  offer?: { by: Side; ending: Offer };
  isSent?: boolean;
}

export interface Lineup extends Pick<Settings, "opponent" | "level" | "seat"> {
  names?: Partial<Record<Side, string>>;
  /** The ids of this device's pupils who sit at the board, in a game for two. */
  pupils?: Partial<Record<Side, string>>;
  /** Only a game by link has it. It keeps the name under which it is stored. */
  post?: Correspondence;
}

/** `here` is a person at this device, and `friend` one at another. */
export type Role = "here" | "friend" | Exclude<Settings["opponent"], "human">;

export const lineupOf = ({ opponent, level, seat }: Lineup): Lineup => ({ opponent, level, ...(seat && { seat }) });

export const otherSide = (side: Side): Side => (side === "south" ? "north" : "south");

/** The pupil's side, unless both sides are played here. */
export function ownSide({ opponent, seat }: Lineup): Side | undefined {
  return seat ?? (opponent === "human" ? undefined : "south");
}

export function roleOf(lineup: Lineup, side: Side): Role {
  if (side === (ownSide(lineup) ?? side)) return "here";
  return lineup.opponent === "human" ? "friend" : lineup.opponent;
}

export const isByLink = ({ opponent, seat }: Lineup): boolean => opponent === "human" && seat !== undefined;

export const tuxSide = (lineup: Lineup): Side | undefined => SIDES.find((side) => roleOf(lineup, side) === "tux");
