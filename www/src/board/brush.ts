/** What all the painting shares. Lengths are CSS pixels; only a picture knows the device's. */
import { type Box, centre, grow, type Point, type Size } from "./maths.ts";

type Brush = CanvasRenderingContext2D;
export type Picture = HTMLCanvasElement;
export type Drawing = (brush: Brush) => void;
type Paint = string | ((brush: Brush) => CanvasGradient);

export const INK = "#33190a";
export const CREAM = "#fff6e0";
export const SHADOW = "#180a02";
/** Paint on the board and on sleeves, which is the same on a light page and a dark one. */
export const SIDE_PAINT = { south: "#b5431f", north: "#24528f" };

export function canvasOf(size: Size, ratio: number): Picture {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.floor(size.width * ratio));
  canvas.height = Math.max(1, Math.floor(size.height * ratio));
  return canvas;
}

export function paint(canvas: Picture, drawing: Drawing): void {
  const brush = canvas.getContext("2d");
  if (!brush) return;
  Object.assign(brush, { lineCap: "round", lineJoin: "round", textAlign: "center" });
  drawing(brush);
}

/** A picture that has yet to be painted: its size, and its drawings round the origin. */
export type Sketch = [size: Size, ...drawings: Drawing[]];

/** Paints a picture once, with the origin at its centre, to be stamped many times. */
export function paintSketch([size, ...drawings]: Sketch, ratio: number): Picture {
  const canvas = canvasOf(size, ratio);
  paint(canvas, placed({ x: canvas.width / 2, y: canvas.height / 2, scale: ratio }, ...drawings));
  return canvas;
}

let scratch: Picture | undefined;

/** Has the browser paint it now. Browsers put that off until a picture is used, and then do it all in one long task. */
export function flush(painted: Picture): void {
  scratch ??= document.createElement("canvas");
  scratch.width = scratch.height = 1;
  scratch.getContext("2d")?.drawImage(painted, 0, 0);
  // Clearing lets go of the picture's pixels, which would otherwise be copied at its next stroke.
  scratch.width = 1;
}

/** The drawings moved, scaled and turned. `angle` is in degrees. */
export const placed =
  (
    { x = 0, y = 0, scale = 1, angle = 0 }: Partial<Point & { scale: number; angle: number }>,
    ...drawings: Drawing[]
  ): Drawing =>
  (brush) => {
    brush.save();
    brush.translate(x, y);
    brush.scale(scale, scale);
    brush.rotate((angle * Math.PI) / 180);
    for (const drawing of drawings) drawing(brush);
    brush.restore();
  };

/** The same drawing on each of these boxes. It is painted once for each size, and then copied. */
export function stamped(areas: readonly Box[], draw: (area: Box) => Drawing[]): Drawing[] {
  const stamps = new Map<string, Picture>();
  return areas.map((area) => (brush) => {
    const [ratio, size] = [brush.getTransform().a, `${area.width} ${area.height}`];
    const stamp = stamps.get(size) ?? paintSketch([grow(area, 0.06 * area.width), ...draw(centred(area))], ratio);
    stamps.set(size, stamp);
    const { x, y } = centre(area);
    const [left, top] = [Math.round(x * ratio - stamp.width / 2), Math.round(y * ratio - stamp.height / 2)];
    brush.globalAlpha = 1;
    brush.drawImage(stamp, left / ratio, top / ratio, stamp.width / ratio, stamp.height / ratio);
  });
}

/** Paths are written as in SVG. */
export const fill =
  (path: string, colour: Paint, opacity = 1): Drawing =>
  (brush) => {
    brush.globalAlpha = opacity;
    brush.fillStyle = typeof colour === "string" ? colour : colour(brush);
    brush.fill(new Path2D(path));
  };

export const stroke =
  (path: string, colour: string, width: number, opacity = 1, dashes: number[] = []): Drawing =>
  (brush) => {
    Object.assign(brush, { globalAlpha: opacity, strokeStyle: colour, lineWidth: width });
    brush.setLineDash(dashes);
    brush.stroke(new Path2D(path));
  };

/** Centred on the origin, and squeezed if it is wider than `width`. */
export const text =
  (words: string | number, size: number, colour: string, weight: number, width?: number): Drawing =>
  (brush) => {
    Object.assign(brush, {
      globalAlpha: 1,
      fillStyle: colour,
      font: `${weight} ${size}px ui-rounded, system-ui, sans-serif`,
    });
    brush.fillText(String(words), 0, 0.36 * size, width);
  };

function blend(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  for (const [nth, colour] of colours.entries()) gradient.addColorStop(nth / (colours.length - 1), colour);
  return gradient;
}

export const downwards =
  ({ y, height }: Box, ...colours: string[]): Paint =>
  (brush) =>
    blend(brush.createLinearGradient(0, y, 0, y + height), colours);

export const outwards =
  ({ x, y }: Point, radius: number, ...colours: string[]): Paint =>
  (brush) =>
    blend(brush.createRadialGradient(x, y, 0, x / 3, y / 3, radius), colours);

export const centred = ({ width, height }: Size): Box => ({ x: -width / 2, y: -height / 2, width, height });

export const lower = (area: Box, by: number): Box => ({ ...area, y: area.y + by });

/** The outline of a box with round corners; by default as round as they can be. */
export function rounded({ x, y, width, height }: Box, corner = Number.POSITIVE_INFINITY): string {
  const radius = Math.max(0, Math.min(corner, width / 2, height / 2));
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const arc = (right: number, below: number) => `a${radius} ${radius} 0 0 1 ${right * radius} ${below * radius}`;
  return `M${x + radius} ${y}h${across}${arc(1, 1)}v${down}${arc(-1, 1)}h${-across}${arc(-1, -1)}v${-down}${arc(1, -1)}Z`;
}

export const circle = (radius: number, x = 0, y = 0): string =>
  rounded({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius });
