// A language with several regions is written once in full. Each other region says only where it differs.
import type { Words } from "../generated/sections.ts";

const MAIN_REGIONS: Record<string, string> = { pt: "pt-PT" };

/** The region that is written in full for a tag such as "pt-AO". Where there is only one, the tag itself. */
export const mainRegionOf = (tag: string): string => MAIN_REGIONS[tag.split("-")[0] ?? ""] ?? tag;

/** A list is replaced whole, like a text. */
type Phrase = string | RegExp | readonly unknown[] | ((...given: never[]) => unknown);
type Some<Phrases> = Phrases extends Phrase ? Phrases : { [Key in keyof Phrases]?: Some<Phrases[Key]> };

export type Differences<Section extends keyof Words> = Some<Words[Section]>;

export const isGroup = (words: unknown): words is Record<string, unknown> => words?.constructor === Object;

function adapted(main: unknown, own: unknown): unknown {
  if (main === own || !isGroup(main) || !isGroup(own)) return own;
  return { ...main, ...Object.fromEntries(Object.keys(own).map((key) => [key, adapted(main[key], own[key])])) };
}

/** A section as each language's file has it, with every region's made whole. */
export function completed(section: Record<string, unknown>): unknown {
  return Object.fromEntries(
    Object.keys(section).map((tag) => [tag, adapted(section[mainRegionOf(tag)], section[tag])]),
  );
}
