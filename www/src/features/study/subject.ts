// What is studied: the game on the board, or a position from the editor.
import { type Line, lineOfLink, linkOf } from "../../engine/index.ts";
import { allowsAid } from "../../play/aids.ts";
import { type Lineup, lineupOf } from "../../settings/lineup.ts";
import { withLatest } from "../../storage/format.ts";
import { MOST_POSITIONS, STUDIED_POSITIONS } from "../../storage/formats/studies.ts";
import { withoutUsualTags } from "../../storage/game-records.ts";
import type { Host } from "../screen.ts";

export interface Subject {
  /** Tells it from any other, and a game from itself some moves ago. */
  name: string;
  line: Line;
  lineup: Lineup;
  isPosition: boolean;
  /** Tux's opinion of an unfinished game would be a hint, and trying other moves in it would be an undo. */
  allowsTux: boolean;
  allowsMoves: boolean;
  /** The record that holds its variations and comments, if it has any. */
  kept(): string | undefined;
  keep(record: string): void;
  /** The names and the date, which are kept beside the record. */
  tags: Record<string, string>;
}

export function gameOnBoard(host: Host<"match" | "pupil">): Subject {
  const { match } = host;
  const { id, lineup, state } = match;
  const [line, isOver] = [match.game.line(), state.outcome !== undefined];
  const game: Subject = {
    name: `${id}.${state.played}`,
    line,
    lineup,
    isPosition: false,
    allowsTux: isOver || allowsAid(host, "hint"),
    allowsMoves: isOver || allowsAid(host, "undo"),
    kept: () => match.record,
    keep: (record) => match.annotate(withoutUsualTags(line, record)),
    tags: match.tags,
  };
  // A game is not in My games before its first move, so what is tried then is kept with its position.
  return state.played === 0 && !match.record ? { ...game, ...keptByPosition(host, line) } : game;
}

export function position(host: Host<"match" | "pupil">, link: string): Subject {
  const line = lineOfLink(link);
  const lineup: Lineup = { ...lineupOf(host.settings), opponent: "human", seat: undefined };
  const allowsTux = allowsAid(host, "hint");
  return {
    name: link,
    line,
    lineup,
    isPosition: true,
    allowsTux,
    allowsMoves: true,
    tags: {},
    ...keptByPosition(host, line),
  };
}

function keptByPosition({ pupil: { store } }: Host<"pupil">, line: Line) {
  const link = linkOf(line);
  return {
    kept: () => store.read(STUDIED_POSITIONS)?.[link],
    keep: (record: string) =>
      store.write(STUDIED_POSITIONS, withLatest(store.read(STUDIED_POSITIONS), link, record, MOST_POSITIONS)),
  };
}
