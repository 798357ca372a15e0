/** Tux's portrait. The first screen draws him from `tux-drawing.ts`, so as not to carry every outfit. */
import type { TemplateResult } from "lit/html.js";
import { SCARF } from "./outfit.ts";
import { drawTux, type Mood } from "./tux-drawing.ts";
import { OUTFITS } from "./tux-outfits.ts";

export type { Mood };

/** Without a level he is the teacher, in his scarf. */
export const tux = (mood: Mood, level = 0): TemplateResult => drawTux(mood, OUTFITS[level - 1] ?? SCARF);
