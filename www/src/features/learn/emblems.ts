// The picture of each lesson, theme of puzzles and player, as paths for `icon`.
import { topicOf } from "../../i18n/lesson-words.ts";
import { ICONS } from "../../widgets/icons.ts";

const seed = (x: number, y: number): string => `M${x - 1} ${y}a1 1 0 102 0 1 1 0 00-2 0`;

const BASKET = `M3.5 12h17l-2.5 8h-12zM9.5 15v2M14.5 15v2${seed(8, 8)}${seed(12, 5.5)}${seed(16, 8)}`;
const SHIELD = "M12 3l7.5 3v5.5c0 4.5-3 7.8-7.5 9.5-4.5-1.7-7.5-5-7.5-9.5V6z";
const CIRCLE = "M3.5 12a8.5 8.5 0 1017 0 8.5 8.5 0 00-17 0";
const BOWL = "M3 15c1 7 17 7 18 0";
const LINKS =
  "M10 14a4 4 0 005.7 0l3.5-3.5a4 4 0 00-5.7-5.7L12 6.3M14 10a4 4 0 00-5.7 0l-3.5 3.5a4 4 0 005.7 5.7l1.5-1.5";

/** By theme, or by a lesson's topic. */
export const EMBLEMS = {
  take: BASKET,
  again: ICONS.redo,
  defend: SHIELD,
  combo: LINKS,
  plan: `M2.5 16c0-10 8.5-10 8.5 0 0-12 9-12 9 0m-2.7-2.5L20 16.5l2.5-3${seed(11, 20)}${seed(20, 20.5)}`,
  ending: ICONS.flag,
  sow: `${BOWL}${seed(7, 4.5)}${seed(10.5, 9)}${seed(13, 14.5)}`,
  count: "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
  harvest: BASKET,
  capture: BASKET,
  chain: LINKS,
  win: ICONS.trophy,
  lap: `M19.5 13A7.7 7.7 0 1117 6.3L19.5 8.5M20 4v5h-5${seed(12, 12)}`,
  forfeit: `${CIRCLE}M6 6l12 12`,
  feed: "M12 20C1 13 3 5 8 5c2 0 3.3 1.2 4 2.5C12.7 6.2 14 5 16 5c5 0 7 8-4 15z",
  cycle: "M12 12c-3-6-9-5-9 0s6 6 9 0 9-5 9 0-6 6-9 0",
  oasis: "M6 21h12M12 21c1-4 1-8 0-12M12 9C10 5 6 5 3.5 8M12 9c2-4 6-4 8.5-1M12 9c-3-1-6 1-6 5M12 9c3-1 6 1 6 5",
  single: `${CIRCLE}${seed(12, 12)}`,
  slam: "M20 3l-7 9M10 10l6 4-3 7c-4 0-8-3-10-6zM8 19l2-3",
  kroo: `${BOWL}${seed(7, 14)}${seed(12, 15)}${seed(17, 14)}${seed(9.5, 9.5)}${seed(14.5, 9.5)}${seed(12, 5)}`,
  shield: `${SHIELD}${seed(12, 11.5)}`,
  reserve: "M6 3h12M6 21h12M7.5 3c0 9 9 9 9 18M16.5 3c0 9-9 9-9 18",
  starve: "M3 11h18c-1 11-17 11-18 0",
  pupil: `${CIRCLE}M9 10v.5M15 10v.5M8.5 14.5q3.5 3.5 7 0`,
  tux: "M4 14a8 10 0 0116 0c0 9-16 9-16 0M5 15c0-8 7-8 7-4 0-4 7-4 7 4M9 13v.1M15 13v.1M10 16h4l-2 2z",
};

export const lessonEmblem = (id: string): string => EMBLEMS[topicOf(id) as keyof typeof EMBLEMS] ?? ICONS.book;
