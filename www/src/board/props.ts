import type { Side } from "../engine/index.ts";
import type { Language } from "../i18n/index.ts";
import type { EarnedSeeds, SurfaceName } from "./looks/look.ts";
import type { Mark } from "./marks.ts";
import { turnedPit, turnedPits, turnedSide } from "./orientation.ts";
import type { Numbering } from "./pits.ts";
import type { Mood } from "./tux-drawing.ts";

/** What a house is worth to the player to move. */
export interface Worth {
  pit: number;
  /** A few characters, such as "+3". */
  text: string;
  /** The same in full, for a screen reader. */
  label: string;
  isProved?: boolean;
  isBest?: boolean;
}

/** All that a board is told. It knows nothing of the game around it. */
export interface BoardProps {
  language: Language;
  /** The 14 counts, at rest. */
  pits: readonly number[];
  /** Whether a store is called an oasis. */
  oasis: boolean;
  names: Record<Side, string>;
  /** The side whose row is at the bottom, or on the left of a board on end. Default: South. */
  bottom?: Side;
  /** Whose houses the six numbers stand for. */
  panel: Side;
  /** `null` when the game is over. */
  turn: Side | null;
  /** The other houses look disabled but still report presses, so that the page can say why. */
  playable: readonly number[];
  marks?: readonly Mark[];
  /** Without a mood there is no Tux. He sits at the top. */
  tux?: Mood;
  /** Gives Tux the look of that level. */
  level?: number;
  /** Makes Tux a button. */
  onTux?: { label: string; press(): void };
  /** A hand that says "press here", on one of the six numbers or on a pit. */
  pointAt?: { house: number } | { pit: number };
  /** `false` hides the counts, except from a screen reader. */
  counts?: boolean;
  /** Makes all 14 pits buttons that report `onPit`. */
  pickPits?: boolean;
  /** The far player sits opposite, with their numbers and name on their own edge and the right way up. */
  facing?: boolean;
  surface?: SurfaceName;
  /** In place of the surface's own seeds. */
  seedKind?: EarnedSeeds;
  numbers?: Numbering;
  /** The time that each has left, beside their name. */
  clocks?: Partial<Record<Side, { text: string; isLow?: boolean }>>;
  worths?: readonly Worth[];
}

export function turnedProps(props: BoardProps): BoardProps {
  const { bottom = "south", pointAt } = props;
  const side = (each: Side) => turnedSide(each, bottom);
  return {
    ...props,
    pits: turnedPits(props.pits, bottom),
    names: { south: props.names[side("south")], north: props.names[side("north")] },
    clocks: props.clocks && { south: props.clocks[side("south")], north: props.clocks[side("north")] },
    worths: props.worths?.map((worth) => ({ ...worth, pit: turnedPit(worth.pit, bottom) })),
    panel: side(props.panel),
    turn: props.turn && side(props.turn),
    pointAt: pointAt && "pit" in pointAt ? { pit: turnedPit(pointAt.pit, bottom) } : pointAt,
    marks: props.marks?.map((mark) => ({ ...mark, pit: turnedPit(mark.pit, bottom) })),
  };
}
