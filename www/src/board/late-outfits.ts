import { lateModule } from "../engine/retry.ts";
import { CHICK, type Outfit, SCARF } from "./outfit.ts";

const outfits = lateModule(() => import("./tux-outfits.ts"));

/** Tux wears his scarf until the outfit of his level has loaded, and `whenLoaded` is called once it has. */
export function outfit(whenLoaded: () => void, level = 0): Outfit {
  if (level > 1 && !outfits.module) outfits.load().then(whenLoaded);
  return (outfits.module?.OUTFITS ?? [CHICK])[level - 1] ?? SCARF;
}
