// A picture for each value of each preference.
import type { Language } from "../../i18n/index.ts";
import type { Settings } from "../../settings/table.ts";
import { type Art, disc } from "../../widgets/art.ts";

const CLOTH = "M3 10h42v28H3Z";

export const FLAGS: Record<Language, Art> = {
  "pt-PT": [
    ["red", CLOTH],
    ["green", "M3 10h17v28H3Z"],
    ["gold", disc(20, 24, 7)],
    ["cream", "M17 20.5h6v5q-3 5-6 0Z"],
  ],
  "pt-BR": [
    ["green", CLOTH],
    ["gold", "M6 24l18-11 18 11-18 11Z"],
    ["blue", disc(24, 24, 6.5)],
  ],
  en: [
    ["blue", CLOTH],
    ["cream", "M3 10h5l37 24v4h-5L3 14ZM45 10v4L8 38H3v-4l37-24Z"],
    ["red", "M21 10h6v11h18v6H27v11h-6V27H3v-6h18Z"],
  ],
};

/** A snail, a tortoise, a hare and a flash. */
export const PACES: Record<Settings["speed"], Art> = {
  slow: [
    ["green", "M2 40q8-6 30-6V22q5-7 10 0v10q0 8-9 8Z"],
    ["wood", disc(19, 24, 12)],
    ["line", "M19 24q4-3 4 2t-7 4-2-10 13-1M35 18l-2-7M39 18l3-7M38 24v1"],
  ],
  normal: [
    ["green", `M8 30h7v10H8ZM24 30h7v10h-7Z${disc(40, 25, 6)}`],
    ["wood", "M2 33q2-21 18-21t17 21Z"],
    ["line", "M12 33l2-11h12l2 11M14 22l-3-7M26 22l3-7M42 23v1"],
  ],
  fast: [
    ["cream", `${disc(7, 22, 3.5)}M31 19Q18 6 24 4q6 0 11 12Q31 2 37 3q4 3 2 14`],
    ["wood", "M9 28q2-12 21-7 8-10 16 2 0 5-9 5l7 8q-3 4-11-3H20L5 41q-4-3 6-8Z"],
    ["line", "M39 21v1"],
  ],
  instant: [["gold", "M29 3 9 28h12l-3 17 21-26H26Z"]],
};

const SPEAKER = ["blue", "M4 18h8l12-10v32L12 30H4Z"] as const;

export const SOUNDS: Record<Settings["sound"], Art> = {
  on: [SPEAKER, ["gold", "M29 17q5 7 0 14l3 2q7-9 0-18ZM36 11q10 13 0 26l3 2q11-15 0-30Z"]],
  off: [SPEAKER, ["red", "M29 19l3-3 5 5 5-5 3 3-5 5 5 5-3 3-5-5-5 5-3-3 5-5Z"]],
};

const TUX_HEAD: Art = [
  ["night", "M2 45V31a15 15 0 0 1 30 0v14Z"],
  ["cream", "M6 45V32q1-12 11-5 10-7 11 5v13Z"],
  ["night", disc(12, 32, 1.2) + disc(22, 32, 1.2)],
  ["gold", "M12 37q5-4 10 0-5 8-10 0Z"],
];

export const VOICES: Record<Settings["voice"], Art> = {
  on: [
    ...TUX_HEAD,
    ["cream", "M29 3h12q5 0 5 5v8q0 5-5 5h-3l-7 7v-7q-7 0-7-5V8q0-5 5-5Z"],
    ["line", "M29 9h12M29 15h8"],
  ],
  off: TUX_HEAD,
};

export const PLAIN_HOUSE: Art = [
  ["wood", "M10 7h28q6 0 6 6v26q0 6-6 6H10q-6 0-6-6V13q0-6 6-6Z"],
  ["hollow", disc(24, 27, 14)],
  ["cream", disc(18, 31, 4) + disc(25, 23, 4)],
  ["gold", disc(27, 33, 4)],
];

/** The same house, marked as the board would mark it. */
export const MARKED_HOUSES: Record<Settings["show"][number], Art> = {
  landing: [...PLAIN_HOUSE, ["blue", "M20 2h8v11h7L24 25 13 13h7Z"]],
  danger: [...PLAIN_HOUSE, ["red", disc(24, 13, 11)], ["cream", `M21.5 5h5l-1 10h-3Z${disc(24, 19, 2.2)}`]],
};
