/** The small pictures that go on the board: seeds, counts, arrows, rings, signs and callouts. */
import {
  CREAM,
  centred,
  circle,
  fill,
  INK,
  outwards,
  placed,
  rounded,
  SHADOW,
  type Sketch,
  stroke,
  text,
} from "./brush.ts";
import type { SeedKind } from "./looks/surface.ts";
import { MARK_STYLES, type Mark } from "./marks.ts";
import { grow, noise, type Size } from "./maths.ts";

/** How many different seeds of a kind there are. */
export const SEED_VARIETIES = 14;

const square = (side: number): Size => ({ width: side, height: side });

export function seed({ shapes, colours, marking, gloss }: SeedKind, variety: number, radius: number): Sketch {
  const [light = "", body = "", shade = ""] = colours[variety % colours.length] ?? [];
  const shape = shapes[variety % shapes.length] ?? "";
  const angle = 360 * noise(variety, 1);
  // The light stays at the top left, however the seed lies.
  const lit = ((230 - angle) * Math.PI) / 180;
  const glow = outwards({ x: 0.5 * Math.cos(lit), y: 0.5 * Math.sin(lit) }, 1.3, light, body, shade);
  const drawing = placed(
    { scale: radius },
    placed({ x: 0.08, y: 0.2, angle }, fill(shape, SHADOW, 0.25), stroke(shape, SHADOW, 0.2, 0.12)),
    placed(
      { angle },
      fill(shape, glow),
      stroke(shape, "#281406", 0.09, 0.7),
      stroke(marking.path, marking.colour ?? shade, marking.width, 0.85),
    ),
    stroke("M-.42-.3l.18-.13", "#fff", 0.22, gloss),
  );
  return [square(3 * radius), drawing];
}

/** A count that is only cut into the board. */
export function quietCount(count: number, size: number, ink: string, angle: number): Sketch {
  return [{ width: 1.6 * size, height: 1.2 * size }, placed({ angle }, text(count, size, ink, 500, 1.12 * size))];
}

/** A count that matters now: pale on dark. */
export function loudCount(count: number, size: number, angle: number): Sketch {
  const area = centred({ width: size * (count > 9 ? 1.75 : 1.35), height: 1.2 * size });
  return [grow(area, 1), placed({ angle }, fill(rounded(area), INK), text(count, size, CREAM, 700, 1.3 * size))];
}

/** A house's number, with a ground of its own, to be read on any page. */
export function tag(number: number, size: number, colour: string, isLit: boolean): Sketch {
  const area = centred({ width: 1.9 * size, height: 1.3 * size });
  const outline = rounded(area, 0.35 * size);
  const [ground, ink] = isLit ? [colour, CREAM] : [CREAM, colour];
  return [grow(area, 1), fill(outline, ground), stroke(outline, colour, 0.8), text(number, size, ink, 700)];
}

export function arrow(unit: number, angle: number, colour: string, isLit: boolean): Sketch {
  const chevron = stroke("M-2.5-5 2.5 0-2.5 5", colour, isLit ? 3.4 : 2.2, isLit ? 1 : 0.3);
  return [square(0.2 * unit), placed({ scale: 0.013 * unit, angle }, chevron)];
}

/** Round a hollow of this width and height. `pattern` gives the dashes, in multiples of its `thickness`. */
export function ring(width: number, height: number, thickness: number, colour: string, pattern: number[]): Sketch {
  const area = grow(centred({ width, height }), thickness * 0.3);
  const [outline, dashes] = [rounded(area), pattern.map((dash) => dash * thickness)];
  const edge = stroke(outline, INK, 1.5 * thickness, 0.55, dashes);
  return [grow(area, thickness * 1.5), edge, stroke(outline, colour, thickness, 1, dashes)];
}

export function sign(kind: Mark["kind"], size: number): Sketch {
  const { colour, sign: shape } = MARK_STYLES[kind];
  const disc = [fill(circle(13), colour), stroke(circle(13), INK, 1.6)];
  return [square(1.2 * size), placed({ scale: size / 26 }, ...disc, fill(shape, INK))];
}

export function callout(words: string, colour: string, size: number, angle: number): Sketch {
  const area = centred({ width: size * (1.2 + 0.56 * words.length), height: 1.6 * size });
  const outline = rounded(area);
  const label = text(words, size, INK, 700, area.width - 0.8 * size);
  return [grow(area, 0.1 * size), placed({ angle }, fill(outline, colour), stroke(outline, INK, 0.09 * size), label)];
}
