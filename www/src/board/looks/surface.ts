/** What a board is made of, and what is sown on it. */
import type { Drawing } from "../brush.ts";
import type { Slab } from "../slab.ts";

export interface SeedKind {
  /** Outlines around the origin, about 1 in radius. */
  shapes: readonly string[];
  /** Light, body and shade. */
  colours: readonly (readonly [string, string, string])[];
  /** A line on each seed, in the colour given or else in its shade. */
  marking: { path: string; width: number; colour?: string };
  /** From 0 for matt to 1 for glass. */
  gloss: number;
}

export interface Surface {
  /** From the bottom layer to the top. */
  draw(slab: Slab): Drawing[];
  /** The colour of the counts and arrows, and of the ring round a house that can be played. */
  ink: string;
  glow: string;
  hasCups: boolean;
  seeds: SeedKind;
}
