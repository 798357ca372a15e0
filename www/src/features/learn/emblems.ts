// The picture of each lesson and each theme of puzzles, as paths for `icon`.
import type { Theme } from "../../engine/index.ts";
import { ICONS } from "../../widgets/icons.ts";

const seed = (x: number, y: number): string => `M${x - 1} ${y}a1 1 0 102 0 1 1 0 00-2 0`;

const BASKET = `M3.5 12h17l-2.5 8h-12zM9.5 15v2M14.5 15v2${seed(8, 8)}${seed(12, 5.5)}${seed(16, 8)}`;
const SHIELD = "M12 3l7.5 3v5.5c0 4.5-3 7.8-7.5 9.5-4.5-1.7-7.5-5-7.5-9.5V6z";
const BULB = "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4";
const LINKS =
  "M10 14a4 4 0 005.7 0l3.5-3.5a4 4 0 00-5.7-5.7L12 6.3M14 10a4 4 0 00-5.7 0l-3.5 3.5a4 4 0 005.7 5.7l1.5-1.5";

export const THEME_EMBLEMS: Record<Theme, string> = {
  take: BASKET,
  again: ICONS.redo,
  defend: SHIELD,
  combo: LINKS,
  plan: BULB,
  ending: ICONS.flag,
};

/** By the part of a lesson's id that follows its rules. */
const LESSON_EMBLEMS: Record<string, string> = {
  ...THEME_EMBLEMS,
  sow: `M3 15c1 7 17 7 18 0${seed(7, 4.5)}${seed(10.5, 9)}${seed(13, 14.5)}`,
  count: "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
  harvest: BASKET,
  capture: BASKET,
  chain: LINKS,
  win: ICONS.trophy,
  lap: `M19.5 13A7.7 7.7 0 1117 6.3L19.5 8.5M20 4v5h-5${seed(12, 12)}`,
  forfeit: "M4 12a8 8 0 1016 0 8 8 0 00-16 0M6.5 6.5l11 11",
  feed: "M12 20C1 13 3 5 8 5c2 0 3.3 1.2 4 2.5C12.7 6.2 14 5 16 5c5 0 7 8-4 15z",
  cycle: "M12 12c-3-6-9-5-9 0s6 6 9 0 9-5 9 0-6 6-9 0",
  oasis: "M6 21h12M12 21c1-4 1-8 0-12M12 9C10 5 6 5 3.5 8M12 9c2-4 6-4 8.5-1M12 9c-3-1-6 1-6 5M12 9c3-1 6 1 6 5",
};

export const lessonEmblem = (id: string): string => LESSON_EMBLEMS[id.slice(id.indexOf("-") + 1)] ?? ICONS.book;
