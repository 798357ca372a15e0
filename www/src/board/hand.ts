/** The open hand that carries the seeds, and Tux's flipper. The palm is the picture's centre. */
import type { Side } from "../engine/index.ts";
import { CREAM, fill, INK, outwards, placed, rounded, SHADOW, SIDE_PAINT, type Sketch, stroke } from "./brush.ts";
import { box } from "./maths.ts";

/** The radius of the palm in the drawings below, and in seed radii on the board. */
const DRAWN_PALM = 30;
export const PALM = 3.3;

const HAND = `M-19 44C-22 34-30 26-34 14C-37 6-38-4-37-12L-37-36C-37-46-24-47-23-37L-22-50
C-21-61-7-61-6-51L-5-56C-4-67 11-67 11-56L12-49C14-59 27-57 27-46L28-14C29-8 32-8 35-13L41-23
C47-32 59-25 54-15C50-6 46 6 41 16C36 27 24 34 21 44Z`;
const CREASES = "M-23-37-21-20M-6-51-6-25M11-56 11-26M28-12C20-2 17 10 20 22M-27-6Q-10-16 12-13";
const FLIPPER = `M-21 50C-26 38-38 24-39 2C-40-30-14-60 20-70C31-73 35-66 32-57C27-42 30-30 34-14
C40 10 30 34 22 50Z`;
const SHEEN = "M-31-4C-29-28-12-48 12-59";

const CUFF = rounded(box(-26, 42, 53, 20), 7);

const SKIN = {
  south: ["#fbd9b8", "#eab58a", "#c98a5e"],
  north: ["#e2ab80", "#bd7f52", "#8f5632"],
};
const FEATHERS = ["#454d5e", "#232833"];

/** It reaches upwards, turned by `angle` degrees, and has the colours of `owner`. */
export function hand(owner: Side, isFlipper: boolean, angle: number, seedRadius: number): Sketch {
  const scale = (PALM * seedRadius) / DRAWN_PALM;
  const [outline, colours, edge] = isFlipper ? [FLIPPER, FEATHERS, "#aab4c8"] : [HAND, SKIN[owner], "#5c2f14"];
  return [
    { width: 170 * scale, height: 170 * scale },
    placed({ x: 5 * scale, y: 9 * scale, scale, angle }, fill(outline, SHADOW, 0.25)),
    placed(
      { scale, angle },
      fill(outline, outwards({ x: 0, y: 0 }, 66, ...colours)),
      stroke(outline, edge, 2.2),
      isFlipper ? stroke(SHEEN, "#69758f", 3.5) : stroke(CREASES, edge, 1.8, 0.55),
      fill(CUFF, SIDE_PAINT[owner]),
      stroke(CUFF, INK, 2.2),
      stroke("M-18 55l6-6 6 6 6-6 6 6 6-6 6 6", CREAM, 2),
    ),
  ];
}
