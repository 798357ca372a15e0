export interface Mark {
  pit: number;
  /** Each has one meaning, which is said beside its style. */
  kind: "hint" | "named" | "start" | "landing" | "danger" | "last" | "wrong" | "selected" | "marked";
}

interface MarkStyle {
  colour: string;
  /** A path to fill, in a square from -10 to 10. Each kind has its own, for colour is not enough. */
  sign: string;
  /** The ring's dashes, in line widths; none for an unbroken ring. */
  dashes: number[];
}

export const MARK_STYLES: Record<Mark["kind"], MarkStyle> = {
  /** A bulb: this is a good move. */
  hint: {
    colour: "#ffd84a",
    sign: "M-3.5 4.5C-3.5 2-7 1-7-3A7 7 0 0 1 7-3C7 1 3.5 2 3.5 4.5V8L2 10H-2L-3.5 8ZM-1.5 3.5H1.5C1.5 1 5 0 5-3A5 5 0 0 0-5-3C-5 0-1.5 1-1.5 3.5Z",
    dashes: [],
  },
  /** A speech bubble: the words are about this pit. It alone stays while seeds move. */
  named: { colour: "#ffffff", sign: "M-5-7H5q3 0 3 3v5q0 3-3 3H1l-5 5V4h-1q-3 0-3-3v-5q0-3 3-3Z", dashes: [] },
  /** A hop: count from here. */
  start: { colour: "#e2c4ff", sign: "M-9 5C-9-8 5-10 7-1h3L5.5 6 0-1h3C1-6-5-4-5 5Z", dashes: [] },
  /** The last seed falls here. */
  landing: { colour: "#8fe6ff", sign: "M-2.5-8h5v7h5L0 8-7.5-1h5Z", dashes: [1.4, 2] },
  /** These seeds can be captured. */
  danger: {
    colour: "#ffa45c",
    sign: "M-2.4-8h4.8L1.5 2h-3ZM0 3.8a2.2 2.2 0 1 0 .01 0Z",
    dashes: [3.5, 2],
  },
  /** The last move was made here. */
  last: { colour: "#f6e7c8", sign: "M0-4.5a4.5 4.5 0 1 0 .01 0Z", dashes: [0, 2.2] },
  /** Tried, and not the answer. */
  wrong: {
    colour: "#ff8f87",
    sign: "M-7-4.5-4.5-7 0-2.5 4.5-7 7-4.5 2.5 0 7 4.5 4.5 7 0 2.5-4.5 7-7 4.5-2.5 0Z",
    dashes: [],
  },
  /** A star: whoever made the diagram wants this pit looked at. */
  marked: {
    colour: "#ffd84a",
    sign: "M0-9.5 2.7-3.4 9.3-2.8 4.3 1.6 5.8 8 0 4.7-5.8 8-4.3 1.6-9.3-2.8-2.7-3.4Z",
    dashes: [],
  },
  /** The pupil chose this pit, so a quick second press on it is meant. */
  selected: { colour: "#a8f0a0", sign: "M-8 .5-5.5-2-2.5 1 5.5-7 8-4.5-2.5 6Z", dashes: [] },
};
