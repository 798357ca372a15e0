// What the attributes of `<sementes-board>` ask for, as plain data. It needs no DOM.
import type { SurfaceName } from "../board/looks/look.ts";
import type { Mark } from "../board/marks.ts";
import type { Numbering } from "../board/pits.ts";
import type { Speed } from "../board/timeline.ts";
import {
  type GameState,
  type Line,
  lineOfLink,
  newLine,
  readPit,
  ruleSet,
  type Step,
  withLine,
} from "../engine/index.ts";
import { BOARDS, SPEEDS } from "../settings/table.ts";

export const BOARD_ATTRIBUTES = [
  "rules",
  "position",
  "game",
  "moves",
  "move",
  "marks",
  "numbers",
  "board",
  "speed",
  "lang",
  "label",
] as const;

export type BoardAttributes = Partial<Record<(typeof BOARD_ATTRIBUTES)[number], string>>;

/** The board after a move, and what that move did. */
export interface Slide {
  state: GameState;
  steps: Step[];
}

export interface Replay {
  /** A diagram has one. */
  slides: Slide[];
  /** The slide that is shown first, and has the marks. */
  first: number;
  marks: Mark[];
  numbers: Numbering | undefined;
  surface: SurfaceName;
  speed: Speed;
}

export class BadAttribute extends Error {
  readonly attribute: string;
  readonly value: string;

  constructor(attribute: string, value: string, cause?: unknown) {
    super(`${attribute}="${value}" is not valid`);
    this.attribute = attribute;
    this.value = value;
    this.cause = cause;
  }
}

function slidesOf(line: Line): Slide[] {
  return withLine(line, (game) => {
    while (game.undo());
    const slides: Slide[] = [];
    for (let steps: Step[] | undefined = []; steps; steps = game.redo()) slides.push({ state: game.state(), steps });
    return slides;
  });
}

function readMarks(text: string): Mark[] | undefined {
  const pits = [...new Set(text.match(/[^\s,;]+/g)?.map(readPit))];
  return pits.every((pit) => pit !== undefined) ? pits.map((pit) => ({ pit, kind: "marked" })) : undefined;
}

/** A wrong board would mislead its readers, so the first bad attribute throws a `BadAttribute`. */
export function readBoardAttributes(attributes: BoardAttributes): Replay {
  const read = <Value>(name: keyof BoardAttributes, reader: (text: string) => Value | undefined): Value | undefined => {
    const text = attributes[name]?.trim();
    if (!text) return undefined;
    let cause: unknown;
    try {
      const value = reader(text);
      if (value !== undefined) return value;
    } catch (error) {
      cause = error;
    }
    throw new BadAttribute(name, text, cause);
  };
  const oneOf = <const Value extends string>(
    name: keyof BoardAttributes,
    values: readonly Value[],
  ): Value | undefined => read(name, (text) => values.find((value) => value === text.toLowerCase()));

  const setUp = (): Slide[] => {
    const rules = read("rules", (id) => ruleSet(id.toLowerCase()).id) ?? "oware";
    const start = read("position", (position) => newLine({ rules, position })) ?? newLine({ rules });
    return read("moves", (moves) => slidesOf({ ...start, moves })) ?? slidesOf(start);
  };
  const slides = read("game", (code) => slidesOf(lineOfLink(code))) ?? setUp();
  const first = read("move", (text) => {
    const number = text.toLowerCase() === "last" ? slides.length - 1 : Number(text);
    return slides[number] && number;
  });
  const numbers = oneOf("numbers", ["1-6", "1-12", "off"]) ?? "1-6";
  return {
    slides,
    first: first ?? 0,
    marks: read("marks", readMarks) ?? [],
    numbers: numbers === "off" ? undefined : numbers,
    surface: oneOf("board", BOARDS) ?? "wood",
    speed: oneOf("speed", SPEEDS) ?? "normal",
  };
}
