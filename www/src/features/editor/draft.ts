// The arrangement outlives a visit elsewhere and a reload, for as long as the pupil's game stands where it did.
import { type GameState, ruleSets } from "../../engine/index.ts";
import { SIDES } from "../../settings/table.ts";
import type { Format } from "../../storage/store.ts";
import type { Basics, Play, Pupils } from "../screen.ts";
import { Arrangement, type Draft, MOST_SEEDS } from "./arrangement.ts";

type Host = Basics & Pupils & Play;

interface Kept extends Draft {
  from: string;
}

const KEY = "editor:";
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
export function openArrangement({ pupil, activityName, match: { state: game } }: Host): Arrangement {
  const kept = pupil.tab.read(KEY + activityName, FORMAT);
  if (kept?.from === origin(game)) return new Arrangement(kept);
  const arrangement = new Arrangement(game);
  if (game.outcome) arrangement.reset();
  return arrangement;
}

export function keepArrangement({ pupil, activityName, match }: Host, { draft }: Arrangement): void {
  pupil.tab.write(KEY + activityName, FORMAT, { ...draft, from: origin(match.state) });
}
