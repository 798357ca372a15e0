/** Finds a board and its seeds by name. Only the wood and its own seeds come with the first load. */
import { lateModule } from "../../engine/retry.ts";
import type { Surface } from "./surface.ts";
import { WOOD } from "./wood.ts";

type Others = typeof import("./others.ts");
export type SurfaceName = "wood" | keyof Others["SURFACES"];
export type EarnedSeeds = keyof Others["EARNED_SEEDS"];

const others = lateModule(() => import("./others.ts"));

export const loadLooks = (): Promise<unknown> => others.load();

/** The wood stands in for a look that has yet to load, and `whenLoaded` is called once it has. */
export function look(name: SurfaceName = "wood", seeds?: EarnedSeeds, whenLoaded?: () => void): Surface {
  if (name === "wood" && !seeds) return WOOD;
  if (!others.module) {
    loadLooks().then(whenLoaded);
    return WOOD;
  }
  const surface = name === "wood" ? WOOD : others.module.SURFACES[name];
  return seeds ? { ...surface, seeds: others.module.EARNED_SEEDS[seeds] } : surface;
}
