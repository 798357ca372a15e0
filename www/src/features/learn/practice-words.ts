// Puts the state of an exercise into Tux's words.

import { isStore, type Numbering, pitOf, shownNumber, sideOf } from "../../board/pits.ts";
import { type Feat, type Outcome, type ShownMove, seedsTaken } from "../../engine/index.ts";
import { learn } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { stageText } from "../../i18n/lesson-words.ts";
import type { Practice } from "./practice.ts";

export interface Sentence {
  text: string;
  /** The pits that it speaks of. */
  named?: readonly number[];
}

export interface Utterance extends Sentence {
  /** A few words in bold, before the rest. */
  lead: string;
}

/** A lesson's own sentence for a stage, which counts from 0 and marks the pits `named`. */
export function describeStage(
  lesson: string,
  stage: number,
  named: readonly number[],
  numbers: Numbering,
  language: Language,
): Sentence {
  return { text: stageText(lesson, stage, shownNumber(named[0] ?? 0, numbers), language), named };
}

/** `prompt` puts the question, and `turn` varies the praise. */
export function speechOf(practice: Practice, prompt: Sentence, turn: number, language: Language): Utterance {
  const { phase, flaw, feat, shown, demonstration } = practice;
  const words = learn[language];
  if (demonstration === "running") return { lead: words.look, ...prompt };
  if (feat) return { lead: words.praise[turn % words.praise.length] ?? "", ...describeFeat(feat, practice, language) };
  if (phase === "showing") return { lead: practice.isRefuting ? words.watch : "", ...describeMove(practice, language) };
  if (flaw) {
    const why = describeFlaw(flaw, practice, language);
    if (flaw.kind === "whose-house") return { lead: "", ...why };
    return phase === "wrong" ? { lead: words.notYet, ...why } : { lead: why.text, ...prompt };
  }
  return { lead: practice.isUnderWay && shown ? words.goOn : demonstration ? words.nowYou : "", ...prompt };
}

/** `isNamesake`: the pupil meant the other row's house of the same number. */
function describeLanding(pit: number, numbers: Numbering, language: Language, isNamesake = false): Sentence {
  const words = learn[language];
  const fellIn = isNamesake ? words.fellInOther : words.fellIn;
  return { text: isStore(pit) ? words.fellInOasis : fellIn[sideOf(pit)](shownNumber(pit, numbers)), named: [pit] };
}

const describeOutcome = ({ winner, south, north }: Outcome, language: Language): Sentence => ({
  text: learn[language].outcomes[winner](south, north),
});

function lastSeed(move: ShownMove | undefined): number[] {
  return move?.steps.flatMap((step) => (step.kind === "drop" ? [step.pit] : [])).slice(-1) ?? [];
}

function describeFlaw(
  flaw: NonNullable<Practice["flaw"]>,
  { board, shown, isRefuting, question, wrongPits, numbers }: Practice,
  language: Language,
): Sentence {
  const words = learn[language].flaws;
  const named = isRefuting ? [] : lastSeed(shown);
  switch (flaw.kind) {
    case "refused":
      return { text: words[flaw.reason] };
    case "landed": {
      const goal = question.kind === "play" ? question.goal : undefined;
      const aim = goal ? goal.kind === "land" && goal.pit : wrongPits[wrongPits.length - 1];
      const isNamesake =
        typeof aim === "number" && !isStore(aim) && shownNumber(aim, numbers) === shownNumber(flaw.pit, numbers);
      return describeLanding(flaw.pit, numbers, language, isNamesake);
    }
    case "whose-house":
      return { text: words[flaw.kind](flaw.house), named: [pitOf("south", flaw.house), pitOf("north", flaw.house)] };
    case "too-slow":
      return { text: words[flaw.kind](flaw.count) };
    case "not-two-or-three":
      return { text: words[flaw.kind](flaw.seeds), named };
    case "own-row":
    case "not-empty":
    case "nothing-opposite":
      return { text: words[flaw.kind], named };
    case "too-few":
    case "exposed":
      return { text: words[flaw.kind](flaw.seeds, board.oasis) };
    case "falls-short":
      return { text: words[flaw.kind](flaw.seeds, flaw.needed) };
    case "turn-ends":
    case "runs-out":
      return { text: words[flaw.kind](flaw.count, flaw.needed) };
    case "ends":
      return describeOutcome(flaw.outcome, language);
    default:
      return { text: words[flaw.kind] };
  }
}

/** What a move has taken is told only once the seeds have arrived. */
function describeMove({ shown, board, isMoving, numbers }: Practice, language: Language): Sentence {
  if (!shown?.played) return { text: "" };
  const { side, house } = shown.played;
  const words = learn[language];
  const taken = seedsTaken(shown.steps);
  if (taken > 0 && !isMoving) return { text: words.took[side](taken, board.oasis) };
  const pit = pitOf(side, house);
  return { text: words.sowed[side](shownNumber(pit, numbers)), named: [pit] };
}

function describeFeat(feat: Feat, { board: { oasis }, shown, numbers }: Practice, language: Language): Sentence {
  const { feats, took, flaws } = learn[language];
  switch (feat.kind) {
    case "landed":
      return describeLanding(feat.pit, numbers, language);
    case "ends":
      return describeOutcome(feat.outcome, language);
    case "took":
      return { text: took.south(feat.seeds, oasis) };
    case "stored": {
      // Where a capture was asked for, it is praised first.
      const taken = seedsTaken(shown?.steps ?? []);
      return { text: taken ? `${took.south(taken, oasis)} ${feats.inAll(feat.seeds)}` : feats.stored(feat.seeds) };
    }
    case "played-again":
      return { text: feats.playedAgain(feat.count) };
    case "forfeited":
      return { text: flaws.forfeited };
    default:
      return { text: feats[feat.kind] };
  }
}
