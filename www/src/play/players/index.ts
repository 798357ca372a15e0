import type { Side } from "../../engine/index.ts";
import { type Lineup, type Role, roleOf } from "../../settings/lineup.ts";
import { Friend } from "./friend.ts";
import type { Player } from "./player.ts";
import { tuxPlayer } from "./tux.ts";

const PLAYERS: Record<Role, (lineup: Lineup, side: Side) => Player> = {
  here: () => ({ isHere: true, allowsHelp: true }),
  tux: tuxPlayer,
  friend: (lineup, side) => new Friend(lineup, side),
};

export function playersOf(lineup: Lineup): Record<Side, Player> {
  const player = (side: Side) => PLAYERS[roleOf(lineup, side)](lineup, side);
  return { south: player("south"), north: player("north") };
}
