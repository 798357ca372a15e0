// What is studied: the game on the board, or a position from the editor.
import { lineOfLink } from "../../engine/index.ts";
import type { RecordParts } from "../../engine/record.ts";
import { allowsAid } from "../../play/aids.ts";
import { type Lineup, lineupOf } from "../../settings/lineup.ts";
import { STUDIED_POSITION } from "../../storage/formats/studies.ts";
import { recordToSend, withoutUsualTags } from "../../storage/game-records.ts";
import type { Basics, Play, Pupils } from "../screen.ts";

export interface Subject extends RecordParts {
  lineup: Lineup;
  isPosition: boolean;
  /** Tux's opinion of an unfinished game would be a hint, and trying other moves in it would be an undo. */
  allowsTux: boolean;
  allowsMoves: boolean;
  keep(record: string): void;
  recordToSave(): string;
}

export function gameOnBoard(host: Basics & Play): Subject {
  const { match } = host;
  const [line, { lineup, record }, isOver] = [match.game.line(), match, match.state.outcome !== undefined];
  return {
    ...{ line, record, lineup, isPosition: false },
    allowsTux: isOver || allowsAid(host, "hint"),
    allowsMoves: isOver || allowsAid(host, "undo"),
    keep: (text) => match.annotate(withoutUsualTags(line, text)),
    recordToSave: () => recordToSend({ line, tags: match.tags, record: match.record }, lineup),
  };
}

export function position(host: Basics & Play & Pupils, link: string): Subject {
  const { pupil, activityName, settings } = host;
  const line = lineOfLink(link);
  const kept = (): string | undefined => {
    const found = pupil.store.read(STUDIED_POSITION, activityName);
    return found?.link === link ? found.record : undefined;
  };
  const lineup: Lineup = { ...lineupOf(settings), opponent: "human", seat: undefined };
  return {
    ...{ line, record: kept(), lineup, isPosition: true, allowsTux: allowsAid(host, "hint"), allowsMoves: true },
    keep: (record) => pupil.store.write(STUDIED_POSITION, { link, record }, activityName),
    recordToSave: () => recordToSend({ line, tags: {}, record: kept() }, lineup),
  };
}
