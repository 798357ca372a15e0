/** The carved board. Light comes from the top left. */
import type { Side } from "../engine/index.ts";
import {
  type Brush,
  centred,
  downwards,
  dry,
  fill,
  type Picture,
  picture,
  rounded,
  SIDE_PAINT,
  stroke,
  type Work,
} from "./brush.ts";
import { type Layout, THICKNESS } from "./geometry.ts";
import { type Box, centre, grow, mix, noise, type Size } from "./maths.ts";
import { turnedSide } from "./orientation.ts";

const lower = (area: Box, by: number): Box => ({ ...area, y: area.y + by });

/** Fibres run along the plank and swerve together, as they do around a knot. */
function* grain(brush: Brush, area: Box, unit: number, variety: number): Work {
  const lines = Math.ceil((area.height / unit + 0.6) * 13);
  const points = Math.ceil((area.width / unit) * 5);
  for (let line = 0; line < lines; line++) {
    const chance = (which: number) => noise(line + variety * 100, which);
    const base = (line + chance(0)) / 13 - 0.3;
    const path = new Path2D();
    for (let point = 0; point <= points; point++) {
      const along = (point / points) * (area.width / unit);
      const swerve =
        0.1 * Math.sin(along * 0.8 + base * 1.3 + variety) +
        0.035 * Math.sin(along * 2.1 - base * 2.4) +
        0.012 * Math.sin(along * 3.7 + chance(1) * 6);
      path.lineTo(area.x + along * unit, area.y + (base + swerve) * unit);
    }
    const broad = chance(2) < 0.22;
    const tint = chance(3) < 0.3 ? "255,226,170" : "104,48,12";
    const strength = broad ? 0.07 : mix(0.07, 0.2, chance(4));
    stroke(brush, path, `rgba(${tint},${strength})`, unit * (broad ? 0.08 : 0.009));
    if (line % 4 === 3) yield;
  }
}

function* slab(brush: Brush, area: Box, unit: number, variety: number): Work {
  const corner = variety === 0 && area.width < 7 * unit ? 0.42 * unit : 0.66 * unit;
  const depth = THICKNESS * unit;
  // Only the lower edge of the shadow and of the side shows, so only that is painted.
  const foot = { ...area, y: area.y + area.height - 2 * corner, height: 2 * corner };
  const edge = area.height > 2 * corner ? foot : area;
  for (const drop of [1.8, 1.5, 1.25]) {
    fill(brush, rounded(lower(edge, depth * drop), corner), "rgba(40,18,4,.07)");
  }
  yield;
  const side = lower(edge, depth);
  fill(brush, rounded(side, corner), downwards(brush, side, "#9a5a28", "#8a4c20", "#663514"));
  yield;
  const top = rounded(area, corner);
  fill(brush, top, downwards(brush, area, "#e0a862", "#d2944e", "#c5823f"));
  yield;
  brush.save();
  brush.globalCompositeOperation = "source-atop";
  brush.beginPath();
  brush.rect(area.x, area.y, area.width, area.height);
  brush.clip();
  yield* grain(brush, area, unit, variety);
  brush.restore();
  const bevel = downwards(brush, area, "#ffe3b0b0", "#ffdca040", "#ffd69a70");
  stroke(brush, rounded(grow(area, -0.022 * unit), corner - 0.022 * unit), bevel, 0.03 * unit);
  stroke(brush, top, "#6b3a1699", Math.max(0.75, 0.009 * unit));
}

function hollow(size: Size, unit: number, ratio: number): Picture {
  const area = centred(size);
  const lip = 0.03 * unit;
  return picture(grow(area, 2 * lip), ratio, (brush) => {
    const rim = downwards(brush, area, "#7a421a80", "#c88a4860", "#ffe6b8d0");
    fill(brush, rounded(grow(area, lip)), rim);
    fill(brush, rounded(area), downwards(brush, area, "#361a09", "#5a2f13", "#94592a"));
    // Ever smaller and fainter floors round the wall into a bowl, far more cheaply than a blur.
    const wall = 0.3 * Math.min(size.width, size.height);
    for (let ring = 1; ring <= 12; ring++) {
      const inset = (wall * ring) / 12;
      fill(brush, rounded(lower(grow(area, -inset), inset * 0.3)), "rgba(124,70,31,.15)");
    }
    stroke(brush, rounded(area), downwards(brush, area, "#2a1305", "#5e321499"), 0.01 * unit);
  });
}

/** Cut into the wood and filled with paint: the lower wall of the cut catches the light. */
function inlay(brush: Brush, shape: string, colour: string, x: number, y: number, scale: number) {
  const path = new Path2D(shape);
  brush.save();
  brush.translate(x, y);
  brush.scale(scale, Math.abs(scale));
  brush.translate(0, 0.9);
  fill(brush, path, "#ffe6b8a0");
  brush.translate(0, -0.9);
  fill(brush, path, colour);
  brush.restore();
}

const ARROW = "M-7-5h4l4 5-4 5h-4l4-5ZM0-5h4l4 5-4 5h-4l4-5Z";
const DIAMONDS = "M0-9 6 0 0 9-6 0ZM8 0l3-4 3 4-3 4ZM-8 0l-3-4-3 4 3 4Z";

/** Diamonds part the rows, and arrows in each side's colour show which way the seeds go. */
function ornaments(brush: Brush, { hollows, unit, slabs: [rows] }: Layout, bottom: Side): void {
  if (!rows) return;
  for (const house of hollows.slice(0, 5)) {
    const x = centre(house).x + unit / 2;
    const edge = 0.17 * unit;
    inlay(brush, DIAMONDS, "#7a421ab0", x, centre(rows).y, 0.0105 * unit);
    inlay(brush, ARROW, SIDE_PAINT[bottom], x, rows.y + rows.height - edge, 0.013 * unit);
    inlay(brush, ARROW, SIDE_PAINT[turnedSide("north", bottom)], x, rows.y + edge, -0.013 * unit);
  }
}

function* everything(brush: Brush, layout: Layout, ratio: number, bottom: Side): Work {
  const { unit, slabs, hollows } = layout;
  brush.scale(ratio, ratio);
  for (const [nth, area] of slabs.entries()) yield* slab(brush, area, unit, nth);
  ornaments(brush, layout, bottom);
  brush.resetTransform();
  for (const alike of [hollows.slice(0, 12), hollows.slice(12)]) {
    yield;
    const stamp = hollow(alike[0] as Box, unit, ratio);
    for (const { x, y } of alike.map(centre)) {
      brush.drawImage(stamp, Math.round(x * ratio - stamp.width / 2), Math.round(y * ratio - stamp.height / 2));
      yield;
    }
  }
}

export function* carve(layout: Layout, ratio: number, bottom: Side): Work<Picture> {
  const wood = picture(layout, ratio);
  const brush = wood.getContext("2d");
  for (const _ of brush ? everything(brush, layout, ratio, bottom) : []) yield dry(wood);
  return wood;
}
