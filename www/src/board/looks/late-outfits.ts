import { untilFetched } from "../../engine/retry.ts";
import { CHICK, type Outfit, SCARF } from "../outfit.ts";

let outfits: readonly Outfit[] = [CHICK];
let loading: Promise<void> | undefined;

/** Tux wears his scarf until the outfit of his level has loaded, and `whenLoaded` is called once it has. */
export function outfit(level: number | undefined, whenLoaded: () => void): Outfit {
  if (level && level > 1 && outfits.length === 1) {
    loading ??= untilFetched(() => import("../tux-outfits.ts")).then(({ OUTFITS }) => {
      outfits = OUTFITS;
    });
    loading.then(whenLoaded);
  }
  return outfits[(level ?? 0) - 1] ?? SCARF;
}
