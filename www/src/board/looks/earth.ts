/** The oldest board: holes scooped in the ground, and pebbles. */

import { type Drawing, downwards, fill, lower, placed, stroke } from "../brush.ts";
import { type Box, centre, clamp, grow, noise, type Point } from "../maths.ts";
import type { Slab } from "../slab.ts";
import type { SeedKind, Surface } from "./surface.ts";
import { bowl } from "./wood.ts";

const PEBBLES: SeedKind = {
  shapes: [
    "M-1 .2Q-1.1-.6-.3-.85T.9-.5Q1.2.3.6.75T-1 .2",
    "M-1 .45Q-1-.2-.3-.8.1-1.05.6-.5 1.2.2.9.6 0 1.1-1 .45",
    "M-.95-.5Q-.2-1 .7-.7 1.1-.3.95.5.2 1-.7.7-1.1.3-.95-.5",
  ],
  colours: [
    ["#ffffff", "#e9e6df", "#a39e94"],
    ["#e6ecf0", "#aeb9c2", "#66727d"],
    ["#fff2df", "#e6cba6", "#a08059"],
    ["#f3f3ee", "#c7c8c0", "#7f8179"],
    ["#fbe4da", "#dcab99", "#96624f"],
  ],
  marking: { path: "M-.5.3Q0 .1.55.35", width: 0.06 },
  gloss: 0.15,
};

/** A round-cornered outline made by hand: it strays up to `roughness` from the true one. */
function scooped(area: Box, corner: number, roughness: number, variety: number, steps = 14): string {
  const { x, y } = centre(area);
  const radius = Math.min(corner, area.width / 2, area.height / 2);
  const [straightX, straightY] = [area.width / 2 - radius, area.height / 2 - radius];
  const points = Array.from({ length: steps }, (_, nth): Point => {
    const angle = (2 * Math.PI * (nth + 0.5)) / steps;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const reach = radius + roughness * (2 * noise(variety, nth) - 0.6);
    const along = (part: number) => clamp(1.5 * part, -1, 1);
    return { x: x + along(cos) * straightX + cos * reach, y: y + along(sin) * straightY + sin * reach };
  });
  const halfway = (nth: number) => {
    const [from, to] = [points[nth % steps], points[(nth + 1) % steps]] as [Point, Point];
    return `${(from.x + to.x) / 2} ${(from.y + to.y) / 2}`;
  };
  return `M${halfway(steps - 1)}${points.map((point, nth) => `Q${point.x} ${point.y} ${halfway(nth)}`).join("")}Z`;
}

function grit({ x, y, width, height }: Box, variety: number, count: number): string {
  const speck = (nth: number) => `M${x + noise(nth, variety) * width} ${y + noise(nth, variety + 1) * height}h.1`;
  return Array.from({ length: count }, (_, nth) => speck(nth)).join("");
}

const TUFT = [
  fill("M-3 0Q-6-10-15-14-4-13 0-3 0-15-5-23 5-16 3-3 7-13 16-15 8-9 6 0Z", "#5d8f3e"),
  fill("M-1 0Q-4-8-9-18 0-12 1-4 3-12 9-19 6-8 4 0Z", "#86b556"),
];

function draw({ body, unit, hollows }: Slab): Drawing[] {
  const ground = (by: number, variety: number) => scooped(grow(body, by * unit), 0.5 * unit, 0.045 * unit, variety, 64);
  const hole = (hollow: Box, pit: number) => scooped(hollow, unit, 0.022 * unit, pit, 18);
  const heaped = (hollow: Box, pit: number) =>
    fill(hole(lower(grow(hollow, 0.06 * unit), 0.015 * unit), pit), downwards(hollow, "#f0c896", "#dba672", "#a86c3e"));
  const dug = (hollow: Box, pit: number) => [
    fill(hole(hollow, pit), downwards(hollow, "#2f170c", "#55301a", "#80492a")),
    ...bowl(hollow, "#6b3d22", 0.16),
  ];
  const inside = grow(body, -0.14 * unit);
  const tufts = [
    { x: body.x + 0.17 * unit, y: body.y + 0.26 * unit },
    { x: body.x + body.width - 0.17 * unit, y: body.y + body.height - 0.02 * unit },
    { x: body.x + 0.19 * unit, y: body.y + body.height - 0.04 * unit },
  ];
  return [
    fill(ground(0.02, 1), "#b9793f", 0.55),
    fill(ground(-0.03, 2), "#dca870"),
    stroke(grit(inside, 10, 50), "#c48a52", 0.2 * unit, 0.3),
    ...hollows.map(heaped),
    stroke(grit(inside, 20, 260), "#7a4521", 0.02 * unit, 0.4),
    stroke(grit(inside, 30, 160), "#fbe2b8", 0.024 * unit, 0.6),
    ...hollows.flatMap(dug),
    ...tufts.map((tuft) => placed({ ...tuft, scale: 0.011 * unit }, ...TUFT)),
  ];
}

export const EARTH: Surface = { draw, ink: "#47220b", glow: "#fff0c4", hasCups: false, seeds: PEBBLES };
