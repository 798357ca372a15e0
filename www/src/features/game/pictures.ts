// The pictures by which a game, an opponent and a side are chosen.

import type { TemplateResult } from "lit/html.js";
import { tux } from "../../board/tux.ts";
import { type Rules, ruleSet, type Side } from "../../engine/index.ts";
import { type Art, art, disc } from "../../widgets/art.ts";

const BASKET: Art = [
  ["wood", "M5 27h38l-5 17H10Z"],
  ["line", "M8 35h32M17 27l1 17M31 27l-1 17"],
];

const RULES: Partial<Record<Rules, Art>> = {
  oware: [["green", disc(14.5, 23, 6)], ["red", disc(33.5, 23, 6)], ["gold", disc(24, 14, 6)], ...BASKET],
  "ouri-pt": [["gold", disc(24, 14, 11)], ["red", "M19 10l5-3h2.5v14h-4v-9l-2.5 1Z"], ...BASKET],
  mancala: [
    ["gold", "M2 44q4-14 22-14t22 14Z"],
    ["blue", "M19 39q0-4 10-4t10 4-10 3-10-3Z"],
    ["wood", "M11 37q6-11 7-23h4q0 14-5 23Z"],
    ["green", "M20 13Q9 12 5 22 2 8 16 9 14 5 8 4q10-4 13 5 4-9 15-4-7 1-10 5 13 0 11 14-5-11-17-11Z"],
  ],
  kalah: [
    ["wood", "M2 9h30q14 0 14 15T32 39H2Z"],
    ["hollow", `${disc(11, 16.5, 5)}${disc(11, 31.5, 5)}M24 20a8 8 0 0116 0v8a8 8 0 01-16 0Z`],
    ["gold", disc(11, 31.5, 2.8) + disc(30, 28, 3.2)],
    ["green", disc(11, 16.5, 2.8) + disc(34, 21, 3.2)],
  ],
};

/** A rule set without a picture has that of its course. */
export const rulesPicture = (rules: Rules): TemplateResult =>
  art(RULES[rules] ?? RULES[ruleSet(rules).nearest] ?? BASKET);

const child = (x: number, paint: "red" | "blue"): Art => [
  [paint, `M${x - 10} 42q0-16 10-16t10 16Z`],
  ["wood", disc(x, 18, 8)],
  ["line", `M${x - 3} 16v1M${x + 3} 16v1M${x - 3} 21q3 3 6 0`],
];

const PEOPLE: Record<"human" | "friend", Art> = {
  human: [...child(12.5, "red"), ...child(35.5, "blue")],
  friend: [
    ...child(12.5, "blue"),
    ["cream", "M21 18h25v18H21Z"],
    ["line", "M21 18l12.5 10L46 18"],
    ["red", disc(33.5, 28, 3)],
  ],
};

export const opponentPicture = (opponent: "tux" | keyof typeof PEOPLE): TemplateResult =>
  opponent === "tux" ? tux("idle") : art(PEOPLE[opponent]);

const row = (y: number): string => [11, 24, 37].map((x) => disc(x, y, 5.4)).join("");

/** A board with that side's row in its colour. */
export const sidePicture = (side: Side): TemplateResult =>
  art([
    ["wood", "M11 8h26q9 0 9 9v14q0 9-9 9H11q-9 0-9-9V17q0-9 9-9Z"],
    [side === "north" ? "blue" : "hollow", row(17)],
    [side === "south" ? "red" : "hollow", row(31)],
  ]);
