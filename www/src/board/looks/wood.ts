/** The carved board. Light comes from above. */

import { type Drawing, downwards, fill, lower, rounded, SHADOW, stamped, stroke } from "../brush.ts";
import { type Box, grow, mix, noise } from "../maths.ts";
import { crossings, type Slab, THICKNESS } from "../slab.ts";
import type { SeedKind, Surface } from "./surface.ts";

/** Most are the grey-green of the nickernuts that Ouri is played with. */
const NICKERNUTS: SeedKind = {
  shapes: ["M-1.06 0A1.06 .88 0 1 1 1.06 0 1.06 .88 0 1 1-1.06 0", "M-1.08 0C-1.08-1.3 1.08-1 1.08 0S-1.08 1.3-1.08 0"],
  colours: [
    ["#f0f5d8", "#b4c48c", "#5f7447"],
    ["#fffdf2", "#f0dfb8", "#a98a55"],
    ["#e6f2e2", "#9dbba4", "#4d6e5c"],
    ["#fff0b8", "#eebb4f", "#a06c1a"],
    ["#f6f6e6", "#cfd0ae", "#7c7f5c"],
    ["#ffd2b4", "#e5804f", "#96391b"],
    ["#fffaea", "#e9d3a4", "#9c7843"],
  ],
  marking: { path: "M.72-.12v.1", width: 0.16 },
  gloss: 0.7,
};

/** Fibres run along the plank and swerve together, as they do around a knot. */
function grain({ body, unit, isStanding }: Slab, corner: number): Drawing[] {
  const [length, across] = isStanding ? [body.height, body.width] : [body.width, body.height];
  const lines = Math.floor((across / unit - 0.16) * 11);
  return Array.from({ length: lines }, (_, line) => {
    const chance = (which: number) => noise(line, which);
    const base = (0.08 + (line + chance(0)) / 11) * unit;
    const toEdge = Math.min(base, across - base);
    const inset = corner - Math.sqrt(corner ** 2 - Math.max(0, corner - toEdge) ** 2) + 0.12 * unit;
    const points = Array.from({ length: 33 }, (_, point) => {
      const along = mix(inset, length - inset, point / 32);
      const [u, v] = [along / unit, base / unit];
      const swerve = 0.1 * Math.sin(0.8 * u + 1.3 * v) + 0.035 * Math.sin(2.1 * u - 2.4 * v + chance(1));
      const side = base + swerve * Math.min(unit, 2 * toEdge);
      const [x, y] = isStanding ? [side, along] : [along, side];
      return `${(body.x + x).toFixed(1)} ${(body.y + y).toFixed(1)}`;
    });
    const isBroad = chance(2) < 0.25;
    const strength = isBroad ? 0.07 : mix(0.07, 0.18, chance(4));
    return stroke(`M${points}`, chance(3) < 0.3 ? "#ffe2aa" : "#68300c", unit * (isBroad ? 0.07 : 0.01), strength);
  });
}

/** Ever smaller floors round a hollow's wall into a bowl, far more cheaply than a blur. */
export function bowl(hollow: Box, colour: string, opacity: number): Drawing[] {
  return Array.from({ length: 10 }, (_, ring) => {
    const inset = 0.028 * (ring + 1) * Math.min(hollow.width, hollow.height);
    return fill(rounded(lower(grow(hollow, -inset), 0.3 * inset)), colour, opacity);
  });
}

const diamond = (size: number) => `m0 ${-size}l${size} ${size} ${-size} ${size} ${-size} ${-size}Z`;

function draw(slab: Slab): Drawing[] {
  const { body, unit, hollows } = slab;
  const [corner, depth] = [Math.min(0.66 * unit, 0.62 * slab.end), THICKNESS * unit];
  const diamonds = crossings(slab).map(({ x, y }) => `M${x} ${y}${diamond(0.05 * unit)}`);
  const carved = (hollow: Box) => [
    fill(rounded(grow(hollow, 0.028 * unit)), downwards(hollow, "#9a5c28", "#d09452", "#fbdca8")),
    fill(rounded(hollow), downwards(hollow, "#361a09", "#5a2f13", "#94592a")),
  ];
  // Only the lower edge of the shadow and of the side shows, so only that is painted.
  const foot = { ...body, y: body.y + body.height - 2 * corner, height: 2 * corner };
  return [
    ...[1.7, 1.35].map((drop) => fill(rounded(lower(foot, depth * drop), corner), SHADOW, 0.09)),
    fill(rounded(lower(foot, depth), corner), "#7d441c"),
    fill(rounded(body, corner), "#dea55f"),
    ...grain(slab, corner),
    stroke(rounded(grow(body, -0.022 * unit), corner - 0.022 * unit), "#ffe3b0", 0.03 * unit, 0.5),
    stroke(rounded(body, corner), "#6b3a16", Math.max(0.75, 0.009 * unit), 0.6),
    fill(diamonds.join(""), "#7a421a", 0.35),
    ...stamped(hollows, (hollow) => [...carved(hollow), ...bowl(hollow, "#7c461f", 0.17)]),
  ];
}

export const WOOD: Surface = { draw, ink: "#55290b", glow: "#fff0c4", hasCups: false, seeds: NICKERNUTS };
