// What the study board says of the place where it stands, and the pits that it marks meanwhile.
import type { Mark } from "../../board/marks.ts";
import { type Numbering, pitOf, shownNumber } from "../../board/pits.ts";
import type { Advice, GameState, Hint, HouseValue, KeyMove, Move } from "../../engine/index.ts";
import { narration, review } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { describeEnding, describeMove, describeResult, who } from "../../play/narration.ts";
import type { Lineup } from "../../settings/lineup.ts";
import { describeHint, describeStanding, hintAsShown, pitsNamedBy } from "../coach/coaching.ts";

export interface Remark {
  heading: string;
  text: string;
  marks: Mark[];
}

export class Commentary {
  readonly #lineup: Lineup;
  readonly #language: Language;
  readonly #numbers: Numbering;

  constructor(lineup: Lineup, language: Language, numbers: Numbering) {
    this.#lineup = lineup;
    this.#language = language;
    this.#numbers = numbers;
  }

  number({ side, house }: Move): number {
    return shownNumber(pitOf(side, house), this.#numbers);
  }

  sowing(move: Move): string {
    return narration[this.#language].sowed(who(move.side, this.#lineup, this.#language), [this.number(move)]);
  }

  result({ outcome }: GameState): string {
    return outcome ? describeResult(outcome, this.#lineup, this.#language) : "";
  }

  /** The action that led to `state`. Like every move, it goes by its `row` on the score sheet. */
  lastMove(state: GameState, isInGame: boolean, row = 0): Remark {
    const words = review[this.#language];
    const { lastMove, outcome, played } = state;
    const told = lastMove
      ? describeMove(state, this.#lineup, this.#language, this.number(lastMove))
      : outcome && describeEnding(outcome, state, this.#language);
    return {
      heading: `${played === 0 ? words.beginning : isInGame ? words.move(row) : words.whatIf}${isInGame ? "." : ""}`,
      text: `${told ?? ""} ${this.result(state)}`.trim(),
      marks: lastMove ? [{ pit: pitOf(lastMove.side, lastMove.house), kind: "named" }] : [],
    };
  }

  /** `state` is the position just before it. */
  keyMove({ side, played, gives, better }: KeyMove, state: GameState, row = 0): Remark {
    const words = review[this.#language];
    // `avoids` has a figure of its own for the same loss.
    const loss = gives && better.reason.kind !== "avoids" ? `${words.gives(gives)} ` : "";
    const wrong = pitOf(side, played);
    return {
      heading: `${words.move(row)}.`,
      text: `${this.sowing({ side, house: played })} ${loss}${words.better(this.#hint(better, state))}`,
      marks: [{ pit: wrong, kind: "wrong" }, ...hintMarks(better, state).filter(({ pit }) => pit !== wrong)],
    };
  }

  /** What he first said gives way to what he has proved since, which the board shows beside it. */
  advice({ hint, standing }: Advice, values: readonly HouseValue[], state: GameState): Remark {
    const [best] = values;
    const advised = values.find(({ house }) => house === hint.house);
    const worth = (value: HouseValue) =>
      review[this.#language].worth({ ...value, house: this.number({ side: state.turn, house: value.house }) });
    if (best?.proved && advised?.margin !== best.margin) {
      return { heading: "", text: worth(best), marks: [{ pit: pitOf(state.turn, best.house), kind: "hint" }] };
    }
    const isGuess = standing.verdict.kind === "ahead" || standing.verdict.kind === "level";
    const outlook =
      advised?.proved && isGuess ? worth(advised) : describeStanding(standing, this.#lineup, this.#language);
    return { heading: "", text: `${this.#hint(hint, state)} ${outlook}`, marks: hintMarks(hint, state) };
  }

  #hint(hint: Hint, { turn, oasis }: GameState): string {
    return describeHint(hintAsShown(hint, turn, this.#numbers), oasis, this.#language);
  }
}

function hintMarks(hint: Hint, { turn }: GameState): Mark[] {
  const named = pitsNamedBy(hint, turn).map((pit): Mark => ({ pit, kind: "named" }));
  return [{ pit: pitOf(turn, hint.house), kind: "hint" }, ...named];
}
