/** Which paragraphs each rules page has, and the moves that its pictures show. */
import type { NamedRules } from "../../engine/index.ts";
import type { Words } from "../../i18n/index.ts";

export interface Example {
  /** The start of the game, if absent. */
  position?: string;
  /** The house that South plays. Without one there is a single picture. */
  house?: number;
}

export interface Paragraph {
  topic: keyof Words["rulebook"]["topics"];
  example: Example;
}

const GRAND_SLAM: Example = { position: "4-0-0-0-2-2-1-2-0-0-0-0-18-19-S", house: 6 };
const CAPTURE: Example = { position: "2-1-0-4-0-2-1-3-0-5-2-1-7-8-S", house: 1 };

const OWARE_START: Paragraph[] = [
  { topic: "owareBoard", example: {} },
  { topic: "owareSow", example: { house: 4 } },
  { topic: "harvest", example: { position: "2-2-0-2-0-4-4-1-2-1-5-0-12-13-S", house: 6 } },
];
const FEED: Paragraph = { topic: "feed", example: { position: "3-1-0-0-3-0-0-0-0-0-0-0-20-21-S", house: 5 } };
const OWARE_END: Paragraph[] = [
  { topic: "owareEnd", example: { position: "1-0-1-0-0-2-3-1-1-0-2-0-23-14-S", house: 6 } },
  { topic: "cycle", example: { position: "1-0-0-0-0-0-1-0-0-0-0-0-23-23-S" } },
];

export const RULEBOOKS: Record<NamedRules, Paragraph[]> = {
  oware: [...OWARE_START, { topic: "forfeit", example: GRAND_SLAM }, FEED, ...OWARE_END],
  "ouri-pt": [
    ...OWARE_START,
    FEED,
    { topic: "single", example: { position: "1-3-0-1-0-1-2-0-4-1-0-2-16-17-S", house: 2 } },
    { topic: "takeAll", example: GRAND_SLAM },
    ...OWARE_END,
  ],
  mancala: [
    { topic: "mancalaBoard", example: {} },
    { topic: "oasisSow", example: { house: 6 } },
    { topic: "again", example: { house: 4 } },
    { topic: "mancalaCapture", example: CAPTURE },
    { topic: "mancalaEnd", example: { position: "4-0-0-0-0-1-0-0-0-0-0-0-15-16-S" } },
    { topic: "mancalaScore", example: { position: "0-0-0-0-0-1-2-0-3-0-1-0-15-14-S", house: 6 } },
  ],
  kalah: [
    { topic: "kalahBoard", example: {} },
    { topic: "oasisSow", example: { house: 5 } },
    { topic: "again", example: { house: 3 } },
    { topic: "kalahCapture", example: CAPTURE },
    { topic: "kalahEnd", example: { position: "0-0-0-0-0-1-2-0-3-0-1-0-22-19-S", house: 6 } },
  ],
};
