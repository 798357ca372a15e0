// What the board shows of an exercise.
import type { Mark } from "../../board/marks.ts";
import { pitOf } from "../../board/pits.ts";
import type { BoardProps } from "../../board/props.ts";
import type { Answer } from "../../engine/index.ts";
import type { Practice } from "./practice.ts";

type Shown = Omit<BoardProps, "language" | "names">;

export function practiceBoard(practice: Practice, named: readonly number[], pointed: Answer | undefined): Shown {
  const { board, phase, question, shown, demonstration } = practice;
  const isWatched = phase === "showing" || (demonstration === "running" && shown !== undefined);
  const isToPlay = phase === "asking" && question.kind === "play" && (!isWatched || pointed !== undefined);
  return {
    pits: board.pits,
    oasis: board.oasis,
    numbers: practice.numbers,
    panel: "south",
    turn: isToPlay ? "south" : (isWatched && shown?.played?.side) || null,
    playable: isToPlay ? board.legal : [],
    marks: marksOf(practice, named),
    pickPits: phase === "asking" && question.kind === "landing",
    pointAt: pointed && pointed.kind !== "winner" ? { [pointed.kind as "pit"]: pointed.value } : undefined,
  };
}

/** A pit bears one mark: the first here that applies. */
function marksOf({ phase, question, flaw, wrongPits, shown }: Practice, named: readonly number[]): Mark[] {
  const isAsking = phase === "asking";
  const isLanding = question.kind === "landing";
  const marked: [Mark["kind"], readonly (number | false)[]][] = [
    ["landing", [question.kind === "play" && question.goal.kind === "land" && question.goal.pit]],
    ["landing", [isLanding && flaw?.kind === "landed" && flaw.pit]],
    ["start", [isLanding && pitOf("south", question.house)]],
    ["wrong", isAsking ? wrongPits : phase === "wrong" ? wrongPits.slice(-1) : []],
    ["named", named],
    ["last", [isAsking && shown?.played?.side === "north" && pitOf("north", shown.played.house)]],
  ];
  const marks = marked.flatMap(([kind, pits]) => pits.flatMap((pit) => (pit === false ? [] : [{ pit, kind }])));
  return marks.filter((mark) => marks.find(({ pit }) => pit === mark.pit) === mark);
}
