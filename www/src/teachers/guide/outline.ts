// The guide's parts, apart from their words. Tests play every example.

import type { NamedRules } from "../../engine/index.ts";
import type { Words } from "../../i18n/index.ts";
import type { QuestionBoard } from "../activity/sessions.ts";
import type { SourceName } from "./sources.ts";

type Guide = Words["guide"];

/** Where the sources are silent or disagree, and the games that each decision of ours holds in. */
export const READINGS: Record<keyof Guide["readings"]["topics"], NamedRules[]> = {
  forfeit: ["oware"],
  single: ["ouri-pt"],
  cycle: ["oware", "ouri-pt"],
  lap: ["mancala", "kalah"],
  capture: ["mancala"],
  ending: ["mancala"],
  early: ["oware", "ouri-pt", "mancala", "kalah"],
};

interface Idea extends QuestionBoard {
  /** Those in which its answer is true. The picture is of the first. */
  games: [NamedRules, ...NamedRules[]];
  sources?: SourceName[];
}

export const IDEAS: Record<keyof Guide["mathematics"]["ideas"], Idea> = {
  counting: { games: ["oware", "ouri-pt"], pits: [3, 0, 2, 5, 1, 4, 4, 3, 1, 5, 0, 2, 10, 8], house: 4 },
  bonds: { games: ["mancala", "kalah"], pits: [2, 1, 4, 0, 2, 3, 3, 1, 0, 4, 2, 3, 6, 5] },
  remainders: { games: ["oware", "ouri-pt"], pits: [1, 0, 2, 1, 0, 14, 3, 4, 0, 2, 3, 1, 9, 8], house: 6 },
  halves: { games: ["oware", "ouri-pt"], pits: [2, 0, 1, 3, 0, 1, 0, 2, 1, 0, 0, 2, 19, 17] },
  marching: {
    games: ["oware", "ouri-pt"],
    pits: [3, 2, 1, 0, 0, 0, 0, 0, 4, 0, 0, 0, 19, 19],
    house: 1,
    sources: ["marching"],
  },
  tree: { games: ["oware"], pits: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 0, 0], sources: ["awari", "solved"] },
};

export const ORIGINS: Record<keyof Guide["origins"]["topics"], SourceName[]> = {
  family: ["britishMuseum", "deVoogt"],
  africa: ["britishMuseum", "barbados", "waterloo", "ouri"],
  atlantic: ["barbados", "stoffle"],
  age: ["deVoogt"],
  schools: ["ouri", "saoPaulo", "festival", "law"],
  kalah: ["champion"],
};
