// What the study board says of the place where it stands, and the pits that it marks meanwhile.
import type { Mark } from "../../board/marks.ts";
import { pitOf } from "../../board/pits.ts";
import type { Mood } from "../../board/tux.ts";
import type { Advice, Hint, HouseValue, KeyMove, Side } from "../../engine/index.ts";
import { narration } from "../../generated/words.ts";
import { whyNotCounted } from "../../play/fair-win.ts";
import { describeEnding, describeMove, describeResult, who } from "../../play/narration.ts";
import { tuxSide } from "../../settings/lineup.ts";
import { describeHint, describeStanding, hintAsShown, pitsNamedBy } from "../coach/coaching.ts";
import type { StudyController as Study } from "./controller.ts";

export interface Remark {
  heading: string;
  text: string;
  marks: Mark[];
  /** Tux's, where the words are his. */
  mood?: Mood;
  tone?: "good" | "even";
}

export const sentences = (...parts: unknown[]): string => parts.filter(Boolean).join(" ");

export function remarkOn(study: Study): Remark {
  if (study.keyMove) return onKeyMove(study, study.keyMove);
  if (study.opinion.advice) return onAdvice(study, study.opinion.advice);
  if (study.path !== undefined && study.node.parent) return onLastMove(study);
  const { path, words, report, progress } = study;
  if (path !== undefined) return { heading: `${words.beginning}.`, text: invitation(study), marks: [] };
  const mood = report ? "encouraging" : progress === undefined ? undefined : "thinking";
  return { heading: result(study), text: summary(study), marks: [], mood };
}

export function sowing(study: Study, side: Side, house: number): string {
  const { language } = study.host;
  return narration[language].sowed(who(side, study.subject.lineup, language), [study.number(side, house)]);
}

/** Like every move, it goes by its row on the score sheet. */
function onLastMove(study: Study): Remark {
  const { state, node, words, subject, host } = study;
  const { lastMove, outcome } = state;
  const told = lastMove
    ? describeMove(state, subject.lineup, host.language, study.number(lastMove.side, lastMove.house))
    : outcome && describeEnding(outcome, state, host.language);
  const lost = study.lostBy(node);
  const text = sentences(told, lost > 0 && words.cost(lost), result(study));
  const marks: Mark[] = lastMove ? [{ pit: pitOf(lastMove.side, lastMove.house), kind: "named" }] : [];
  const better = study.keyMoveAt(node.parent?.children[0])?.better;
  if (better && better.house === lastMove?.house)
    return { heading: words.found, text, marks, mood: "cheering", tone: "good" };
  return { heading: node.isPlayed ? `${words.move(node.move?.row ?? 0)}.` : words.whatIf, text, marks };
}

function onKeyMove(study: Study, { side, played, gives, better }: KeyMove): Remark {
  const { words, current } = study;
  // `avoids` has a figure of its own for the same loss.
  const loss = gives && better.reason.kind !== "avoids" && words.gives(gives);
  const [wrong, hint] = [pitOf(side, played), onHint(study, better)];
  return {
    heading: `${words.move(current.move?.row ?? 0)}.`,
    text: sentences(sowing(study, side, played), loss, words.better(hint.text)),
    marks: [{ pit: wrong, kind: "wrong" }, ...hint.marks.filter(({ pit }) => pit !== wrong)],
    mood: "encouraging",
    tone: "even",
  };
}

/** What he first said gives way to what he has proved since, which the board shows beside it. */
function onAdvice(study: Study, { hint, standing }: Advice): Remark {
  const { opinion, state, subject, host, words } = study;
  const [best] = opinion.values;
  const advised = opinion.values.find(({ house }) => house === hint.house);
  const worth = (value: HouseValue) => words.worth({ ...value, house: study.number(state.turn, value.house) });
  if (best?.proved && advised?.margin !== best.margin) {
    return {
      heading: "",
      text: worth(best),
      marks: [{ pit: pitOf(state.turn, best.house), kind: "hint" }],
      mood: "idle",
    };
  }
  const isGuess = standing.verdict.kind === "ahead" || standing.verdict.kind === "level";
  const outlook =
    advised?.proved && isGuess ? worth(advised) : describeStanding(standing, subject.lineup, host.language);
  const { text, marks } = onHint(study, hint);
  return { heading: "", text: `${text} ${outlook}`, marks, mood: "idle" };
}

function onHint({ state: { turn, oasis }, host }: Study, hint: Hint): Pick<Remark, "text" | "marks"> {
  const named = pitsNamedBy(hint, turn).map((pit): Mark => ({ pit, kind: "named" }));
  return {
    text: describeHint(hintAsShown(hint, turn, host.settings.numbers), oasis, host.language),
    marks: [{ pit: pitOf(turn, hint.house), kind: "hint" }, ...named],
  };
}

const result = ({ state: { outcome }, subject, host }: Study): string =>
  outcome ? describeResult(outcome, subject.lineup, host.language) : "";

const invitation = ({ showsTux, subject, words }: Study): string =>
  showsTux ? words.worths : subject.allowsMoves ? words.tryAMove : "";

function summary(study: Study): string {
  const { host, subject, report, words, tree, opinion } = study;
  if (!subject.allowsTux) return words.afterTheGame;
  if (!tree.end.parent)
    return opinion.isThinking && subject.isPosition ? narration[host.language].thinking : invitation(study);
  if (study.progress !== undefined) return words.studying;
  if (!report)
    return sentences(words.goOver, tuxSide(subject.lineup) && !whyNotCounted(host.match) && words.askingCosts);
  const last = tree.played[report.standings.length - 1];
  return sentences(
    words.keyMovesFound(report.keyMoves.length),
    last !== tree.end && words.onlyFirstMoves(last?.move?.row ?? 0),
  );
}
