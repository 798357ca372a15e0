/** The small pictures that go on the board: seeds, counts, arrows, rings, signs and callouts. */
import {
  CREAM,
  centred,
  circle,
  fill,
  INK,
  outwards,
  type Picture,
  picture,
  placed,
  rounded,
  SHADOW,
  stroke,
  text,
} from "./brush.ts";
import type { SeedKind } from "./looks/surface.ts";
import { MARK_STYLES, type Mark } from "./marks.ts";
import { grow, noise, type Size } from "./maths.ts";

/** How many different seeds of a kind there are. */
export const SEED_LOOKS = 14;

const square = (side: number): Size => ({ width: side, height: side });

export function seed(
  { shapes, colours, marking, gloss }: SeedKind,
  look: number,
  radius: number,
  ratio: number,
): Picture {
  const [light = "", body = "", shade = ""] = colours[look % colours.length] ?? [];
  const shape = shapes[look % shapes.length] ?? "";
  const angle = 360 * noise(look, 1);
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
  return picture(square(3 * radius), ratio, drawing);
}

/** A count that is only cut into the board. */
export const quietCount = (count: number, size: number, ink: string, angle: number, ratio: number): Picture =>
  picture(
    { width: 1.6 * size, height: 1.2 * size },
    ratio,
    placed({ angle }, text(count, size, ink, 500, 1.12 * size)),
  );

/** A count that matters now: pale on dark. */
export function loudCount(count: number, size: number, angle: number, ratio: number): Picture {
  const area = centred({ width: size * (count > 9 ? 1.75 : 1.35), height: 1.2 * size });
  return picture(
    grow(area, 1),
    ratio,
    placed({ angle }, fill(rounded(area), INK), text(count, size, CREAM, 700, 1.3 * size)),
  );
}

/** A house's number, with a ground of its own, to be read on any page. */
export function tag(number: number, size: number, colour: string, isLit: boolean, ratio: number): Picture {
  const area = centred({ width: 1.9 * size, height: 1.3 * size });
  const outline = rounded(area, 0.35 * size);
  const [ground, ink] = isLit ? [colour, CREAM] : [CREAM, colour];
  return picture(
    grow(area, 1),
    ratio,
    fill(outline, ground),
    stroke(outline, colour, 0.8),
    text(number, size, ink, 700),
  );
}

export const arrow = (unit: number, angle: number, colour: string, isLit: boolean, ratio: number): Picture =>
  picture(
    square(0.2 * unit),
    ratio,
    placed({ scale: 0.013 * unit, angle }, stroke("M-2.5-5 2.5 0-2.5 5", colour, isLit ? 3.4 : 2.2, isLit ? 1 : 0.3)),
  );

export interface RingStyle {
  colour: string;
  dashes: number[];
}

export function ring(hollow: Size, style: RingStyle, width: number, ratio: number): Picture {
  const area = grow(centred(hollow), width * 0.3);
  const [outline, dashes] = [rounded(area), style.dashes.map((dash) => dash * width)];
  const lines = [stroke(outline, INK, 1.5 * width, 0.55, dashes), stroke(outline, style.colour, width, 1, dashes)];
  return picture(grow(area, width * 1.5), ratio, ...lines);
}

export function sign(kind: Mark["kind"], size: number, ratio: number): Picture {
  const { colour, sign: shape } = MARK_STYLES[kind];
  const drawing = placed(
    { scale: size / 26 },
    fill(circle(13), colour),
    stroke(circle(13), INK, 1.6),
    fill(shape, INK),
  );
  return picture(square(1.2 * size), ratio, drawing);
}

export function callout(words: string, colour: string, size: number, angle: number, ratio: number): Picture {
  const area = centred({ width: size * (1.2 + 0.56 * words.length), height: 1.6 * size });
  const outline = rounded(area);
  const label = text(words, size, INK, 700, area.width - 0.8 * size);
  return picture(
    grow(area, 0.1 * size),
    ratio,
    placed({ angle }, fill(outline, colour), stroke(outline, INK, 0.09 * size), label),
  );
}
