/** The board that a class makes for itself: a box for a dozen eggs, a paper cup at each end, and beans. */

import { circle, type Drawing, downwards, fill, lower, placed, rounded, SHADOW, stamped, stroke } from "../brush.ts";
import { type Box, box, centre, grow, noise } from "../maths.ts";
import { crossings, type Slab, THICKNESS } from "../slab.ts";
import type { SeedKind, Surface } from "./surface.ts";
import { bowl } from "./wood.ts";

const BEANS: SeedKind = {
  shapes: ["M-1.1 0C-1.1-.7-.6-.85-.25-.62-.1-.53.1-.53.25-.62.6-.85 1.1-.7 1.1 0 1.1 1-1.1 1-1.1 0"],
  colours: [
    ["#d6705c", "#96261f", "#530f10"],
    ["#6e6a78", "#302c36", "#131116"],
    ["#d99a5e", "#96552a", "#572b12"],
    ["#c95a58", "#7f1c25", "#460b14"],
    ["#b9794a", "#74401f", "#42200d"],
  ],
  marking: { path: "M-.16-.36h.32", width: 0.17, colour: "#fff6e0" },
  gloss: 0.4,
};

/** Short fibres of the paper that the box was pressed from. */
function flecks({ x, y, width, height }: Box, unit: number, variety: number): string {
  return Array.from({ length: 130 }, (_, nth) => {
    const chance = (which: number) => noise(nth + 1000 * variety, which);
    const [right, down] = [2, 3].map((which) => (chance(which) - 0.5) * 0.09 * unit);
    return `M${x + chance(0) * width} ${y + chance(1) * height}l${right} ${down}`;
  }).join("");
}

/** One of the cones between four eggs, seen from above. */
const POST = [
  fill("M0-19Q4-5 17 0 4 5 0 19-4 5-17 0-4-5 0-19Z", "#8d9a93", 0.75),
  fill("M0-19Q4-5 17 0H-17Q-4-5 0-19Z", "#f1f4ec"),
  fill(circle(5.5), "#e6ebe1"),
  stroke(circle(5.5), "#97a39b", 1),
  fill(circle(2.2), "#6b7871"),
];

/** A cup seen from almost above: its striped side shows under the rolled rim. */
const cup = (mouth: Box, colour: string): Drawing =>
  placed(
    { ...centre(mouth), scale: mouth.width / 100 },
    fill(circle(44, 3, 29), SHADOW, 0.14),
    fill("M-52 10-40 42A42 38 0 0 0 40 42L52 10Z", colour),
    stroke("M-33 44l3 8M-12 54l1 10M12 54l-1 10M33 44l-3 8", "#fff", 6, 0.9),
    fill(circle(51), downwards(box(0, -50, 0, 100), "#bdb5a2", "#e9e3d3", "#fffdf5")),
    stroke(circle(51), "#a8a294", 7.5),
    stroke(circle(51), "#fff", 5.5),
    fill(circle(33, 0, 9), "#f3eee1"),
    stroke(circle(33, 0, 9), "#cfc7b4", 1.5),
  );

function draw(slab: Slab): Drawing[] {
  const { rows, unit, hollows, isStanding } = slab;
  const houses = hollows.slice(0, 12);
  const tray = isStanding ? box(rows.x, rows.y - 0.03 * unit, rows.width, rows.height) : grow(rows, 0.02 * unit);
  const [corner, depth] = [0.3 * unit, THICKNESS * unit];
  const feet = houses.map((house) => rounded(lower(grow(house, -0.06 * unit), 0.34 * unit), corner));
  const cell = (house: Box) => rounded(house, 0.42 * Math.min(house.width, house.height));
  return [
    fill(rounded(lower(tray, 1.9 * depth), corner), SHADOW, 0.12),
    fill(isStanding ? "" : feet.join(""), "#8b9890"),
    fill(rounded(lower(tray, 0.6 * depth), corner), "#9aa69d"),
    fill(rounded(tray, corner), "#d8dfd4"),
    stroke(rounded(grow(tray, -0.05 * unit), corner - 0.05 * unit), "#f4f7f0", 0.025 * unit, 0.8),
    stroke(rounded(tray, corner), "#78867d", Math.max(0.75, 0.012 * unit)),
    ...stamped(houses, (house) => [
      fill(cell(grow(house, 0.025 * unit)), "#eef2e9"),
      fill(cell(house), downwards(house, "#7d8b84", "#a9b5ac", "#d3dbd0")),
      ...bowl(house, "#ccd5c9", 0.2),
    ]),
    stroke(flecks(grow(tray, -0.12 * unit), unit, 0), "#5f6d64", 0.01 * unit, 0.35),
    stroke(flecks(grow(tray, -0.12 * unit), unit, 1), "#fff", 0.012 * unit, 0.5),
    ...crossings(slab).map((post) => placed({ ...post, scale: 0.0125 * unit }, ...POST)),
    cup(hollows[12] as Box, "#e9a820"),
    cup(hollows[13] as Box, "#3f9a62"),
  ];
}

export const EGG_BOX: Surface = { draw, ink: "#33423a", glow: "#ffc933", hasCups: true, seeds: BEANS };
