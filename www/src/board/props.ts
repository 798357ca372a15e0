import type { Side } from "../engine/index.ts";
import type { Language } from "../i18n/index.ts";
import type { Mark } from "./marks.ts";
import { turnedPit, turnedPits, turnedSide } from "./orientation.ts";
import type { Mood } from "./tux.ts";

/** All that a board is told. It knows nothing of the game around it. */
export interface BoardProps {
  language: Language;
  /** The 14 counts, at rest. */
  pits: readonly number[];
  /** Whether a store is called an oasis. */
  oasis: boolean;
  names: Record<Side, string>;
  /** The side whose row is at the bottom. Default: South. */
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
  /** Makes all 14 pits buttons that report `onPit`. */
  pickPits?: boolean;
}

export function turnedProps({ bottom = "south", ...props }: BoardProps): BoardProps {
  const side = (each: Side) => turnedSide(each, bottom);
  return {
    ...props,
    pits: turnedPits(props.pits, bottom),
    names: { south: props.names[side("south")], north: props.names[side("north")] },
    panel: side(props.panel),
    turn: props.turn && side(props.turn),
    marks: props.marks?.map((mark) => ({ ...mark, pit: turnedPit(mark.pit, bottom) })),
  };
}
