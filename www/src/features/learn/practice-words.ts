// Puts the state of an exercise into Tux's words.

import { houseOf, isStore, sideOf } from "../../board/pits.ts";
import type { Flaw, Outcome } from "../../engine/index.ts";
import { learn } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { explainSteps, who } from "../game/narration.ts";
import type { Practice } from "./practice.ts";

export const PUPIL_AND_TUX = { opponent: "tux", level: 1 } as const;

function describeLanding(pit: number, language: Language): string {
  const words = learn[language];
  return isStore(pit) ? words.fellInOasis : words.fellIn[sideOf(pit)](houseOf(pit));
}

const describeOutcome = ({ winner, south, north }: Outcome, language: Language): string =>
  learn[language].outcomes[winner](south, north);

export function describeFlaw(flaw: Flaw, oasis: boolean, language: Language): string {
  const words = learn[language].flaws;
  switch (flaw.kind) {
    case "refused":
      return { empty: words.empty, "must-feed": words.mustFeed, "single-seed": words.singleSeed }[flaw.reason];
    case "landed":
      return describeLanding(flaw.pit, language);
    case "not-two-or-three":
    case "too-few":
    case "exposed":
      return words[flaw.kind](flaw.seeds, oasis);
    case "falls-short":
      return words[flaw.kind](flaw.seeds, flaw.needed);
    case "turn-ends":
      return words[flaw.kind](flaw.count, flaw.needed);
    case "ends":
      return describeOutcome(flaw.outcome, language);
    default:
      return words[flaw.kind];
  }
}

/** The last move shown, with what it took. A miss goes unmentioned: early lessons come before harvests. */
export function describeShown({ shown, board }: Practice, language: Language): string {
  if (!shown?.played) return "";
  const { side, house } = shown.played;
  const told = side === "south" ? shown.steps.filter(({ kind }) => kind !== "miss") : [];
  const taken = explainSteps(told, who(side, PUPIL_AND_TUX, language), board.oasis, language);
  return taken || learn[language].sowed[side](house);
}

/** What the pupil has just achieved. */
export function describeSuccess(practice: Practice, language: Language): string {
  const { question, board, shown } = practice;
  const words = learn[language];
  const goal = question.kind === "play" ? question.goal.kind : "land";
  const landing = shown?.steps.filter((step) => step.kind === "drop").pop();
  if (board.outcome) return describeOutcome(board.outcome, language);
  if (goal === "leave-nothing") return words.safe;
  if (goal === "repeat") return words.repeated;
  const isPlain = !shown?.steps.some(({ kind }) => ["harvest", "forfeit", "extra-turn"].includes(kind));
  return isPlain && landing ? describeLanding(landing.pit, language) : describeShown(practice, language);
}
