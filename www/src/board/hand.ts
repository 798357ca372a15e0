/** The open hand that carries the seeds, and Tux's flipper. The palm is the picture's centre. */
import type { Side } from "../engine/index.ts";
import { type Brush, blend, CREAM, fill, INK, type Picture, picture, rounded, SIDE_PAINT, stroke } from "./brush.ts";
import { box } from "./maths.ts";

/** The radius of the palm in the drawings below, and in seed radii on the board. */
const DRAWN_PALM = 30;
export const PALM = 3.3;

/** Each hand reaches in from its player's right. */
export const HAND_ANGLE: Record<Side, number> = { south: -0.8, north: Math.PI - 0.8 };

const HAND = `M-19 44C-22 34-30 26-34 14C-37 6-38-4-37-12L-37-36C-37-46-24-47-23-37L-22-50
C-21-61-7-61-6-51L-5-56C-4-67 11-67 11-56L12-49C14-59 27-57 27-46L28-14C29-8 32-8 35-13L41-23
C47-32 59-25 54-15C50-6 46 6 41 16C36 27 24 34 21 44Z`;
const CREASES = "M-23-37-21-20M-6-51-6-25M11-56 11-26M28-12C20-2 17 10 20 22M-27-6Q-10-16 12-13";
const FLIPPER = `M-21 50C-26 38-38 24-39 2C-40-30-14-60 20-70C31-73 35-66 32-57C27-42 30-30 34-14
C40 10 30 34 22 50Z`;
const SHEEN = "M-31-4C-29-28-12-48 12-59";

const SKIN = {
  south: ["#fbd9b8", "#eab58a", "#c98a5e"],
  north: ["#e2ab80", "#bd7f52", "#8f5632"],
};
const FEATHERS = ["#454d5e", "#232833"];

function limb(brush: Brush, outline: Path2D, colours: string[], edge: string): void {
  const shading = brush.createRadialGradient(0, 0, 14, 0, -4, 62);
  fill(brush, outline, blend(shading, ...colours));
  stroke(brush, outline, edge, 2.2);
}

/** It reaches in from `side` of the drawing, and has the colours of `owner`. */
export function hand(side: Side, owner: Side, flipper: boolean, seedRadius: number, ratio: number): Picture {
  const scale = (PALM * seedRadius) / DRAWN_PALM;
  const outline = new Path2D(flipper ? FLIPPER : HAND);
  return picture({ width: 170 * scale, height: 170 * scale }, ratio, (brush) => {
    brush.scale(scale, scale);
    brush.save();
    brush.translate(5, 9);
    brush.rotate(HAND_ANGLE[side]);
    fill(brush, outline, "rgba(24,10,2,.25)");
    brush.restore();
    brush.rotate(HAND_ANGLE[side]);
    if (flipper) {
      limb(brush, outline, FEATHERS, "#aab4c8");
      stroke(brush, new Path2D(SHEEN), "#69758f", 3.5);
    } else {
      limb(brush, outline, SKIN[owner], "#5c2f14");
      stroke(brush, new Path2D(CREASES), "#5c2f1490", 1.8);
    }
    const cuff = rounded(box(-26, 42, 53, 20), 7);
    fill(brush, cuff, SIDE_PAINT[owner]);
    stroke(brush, cuff, INK, 2.2);
    stroke(brush, new Path2D("M-18 55l6-6 6 6 6-6 6 6 6-6 6 6"), CREAM, 2);
  });
}
