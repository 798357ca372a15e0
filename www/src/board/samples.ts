/** Small square pictures of a board and of its seeds, to choose them by. Other looks than wood must have been loaded. */
import { canvasOf, type Picture } from "./brush.ts";
import { type FigureProps, figurePicture, figureSlab } from "./figure.ts";
import { type Box, box, grow } from "./maths.ts";

type Look = Pick<FigureProps, "surface" | "seedKind">;

const RATIO = 2;
const SEEDS = [4, 3, 0, 0, 0, 0, 0, 0, 0, 0, 2, 5, 0, 7];

function cutOut(look: Look, area: (slab: ReturnType<typeof figureSlab>) => Box, ratio: number): Picture {
  const props: FigureProps = { ...look, language: "en", pits: SEEDS, counts: false };
  const part = area(figureSlab(props));
  const sample = canvasOf(part, ratio);
  sample.getContext("2d")?.drawImage(figurePicture(props, ratio), -part.x * ratio, -part.y * ratio);
  return sample;
}

/** A store and the four houses next to it. */
export const boardSample = (look: Look): Picture =>
  cutOut(look, ({ body, end, unit }) => grow(box(body.x, body.y + 2, end + 2 * unit - 4, body.height + 4), 4), RATIO);

/** One house. */
export const seedSample = (look: Look): Picture => cutOut(look, ({ hollows }) => hollows[11] as Box, 2 * RATIO);
