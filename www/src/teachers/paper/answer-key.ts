// What the answer sheet says of a puzzle. The engine plays every line of it.
import { type Numbering, pitOf, STORE, shownNumber } from "../../board/pits.ts";
import {
  ExerciseCore,
  lend,
  type Move,
  newLine,
  type PuzzleEntry,
  positionText,
  puzzleSolution,
  stateOf,
  withLine,
} from "../../engine/index.ts";
import { board, paper } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";

/** The house to play, and why. */
export function answerKey(puzzle: PuzzleEntry, language: Language, numbers?: Numbering) {
  const { id, rules, pits, goal } = puzzle;
  const words = paper[language];
  const { seeds } = board[language];
  const moves = puzzleSolution(id);
  const start = newLine({ rules, position: positionText(pits, "south") });
  const { outcome, pits: after } = withLine(start, (game) => {
    for (const { house } of moves) game.play(house);
    return game.state();
  });
  const shown = ({ side, house }: Move) => shownNumber(pitOf(side, house), numbers);

  /** A defence wins nothing, so its reason is what the costliest other move would lose. */
  const threat = (): string | undefined => {
    const losses = stateOf(start).legal.flatMap((house) => {
      const { judgement, moves = [] } = lend(ExerciseCore.puzzle(id) as ExerciseCore, (core) => core.play(house)) ?? {};
      const replies = moves.flatMap(({ played }) => (played?.side === "north" ? shown(played) : []));
      return judgement?.kind === "wrong" && judgement.flaw.kind === "exposed"
        ? { house, replies, lost: judgement.flaw.seeds }
        : [];
    });
    const [worst] = losses.sort((one, other) => other.lost - one.lost);
    return worst && words.threat(worst.house, worst.replies.join(", "), seeds(worst.lost));
  };
  const steps = moves.slice(1).map((move) => words.moves[move.side](shown(move)));
  const gained = (after[STORE.south] ?? 0) - (pits[STORE.south] ?? 0);
  const gain = gained > 0 && words.gained(seeds(gained));
  const result = goal.kind.startsWith("win") && outcome ? words.finalScore(outcome.south, outcome.north) : gain;
  const reason = [
    steps.length > 0 && words.afterwards(steps.join(", ")),
    ...(goal.kind === "leave-nothing" ? [words.safe, threat()] : [result]),
  ];
  return { house: moves[0]?.house ?? 0, reason: reason.filter(Boolean).join(" ") };
}
