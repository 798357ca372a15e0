// The arrangement outlives a visit elsewhere and a reload, for as long as the pupil's game stands where it did.
import { type GameState, ruleSets } from "../../engine/index.ts";
import { SIDES } from "../../settings/table.ts";
import type { Format, Store } from "../../storage/store.ts";
import { Arrangement, type Draft, MOST_SEEDS } from "./arrangement.ts";

interface Kept extends Draft {
  from: string;
}

const KEY = "editor";
const FORMAT: Format<Kept> = {
  version: 1,
  read(data) {
    const { from, rules, pits, turn, typed } = data as Kept;
    const isSound =
      ruleSets().some(({ id }) => id === rules) &&
      SIDES.includes(turn) &&
      pits.length === 14 &&
      pits.every((seeds) => Number.isInteger(seeds) && seeds >= 0 && seeds <= MOST_SEEDS) &&
      ["string", "undefined"].includes(typeof typed);
    return isSound ? { from, rules, pits, turn, typed } : undefined;
  },
};

const origin = ({ rules, position }: GameState): string => `${rules} ${position}`;

/** The one that was kept or else the game's position, unless that game is over. */
export function openArrangement(tab: Store, game: GameState): Arrangement {
  const kept = tab.read(KEY, FORMAT);
  if (kept?.from === origin(game)) return new Arrangement(kept);
  const arrangement = new Arrangement(game);
  if (game.outcome) arrangement.reset();
  return arrangement;
}

export function keepArrangement(tab: Store, game: GameState, { draft }: Arrangement): void {
  tab.write(KEY, FORMAT, { ...draft, from: origin(game) });
}
