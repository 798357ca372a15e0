import { decodeRecord, GameCore, type Line, mostRecordBytes, type Rules } from "../generated/wasm/sementes.js";
import { endEarly, lend, movesOf, replayLine, withLine } from "./line.ts";

/**
 * The text of a record. Of one that is too large, only enough to be refused is copied into
 * WebAssembly's memory, which never shrinks.
 */
export function recordText(source: string | Uint8Array): string {
  const enough = mostRecordBytes() + 1;
  return typeof source === "string" ? source.slice(0, enough) : decodeRecord(source.subarray(0, enough));
}

export function tagsOf(game: GameCore): Record<string, string> {
  return Object.fromEntries(game.tags().map(({ name, value }) => [name, value]));
}

/** The game's record, with these tags in place of its own. */
export function recordWith(game: GameCore, tags: Record<string, string>): string {
  return lend(game.copy(), (copy) => {
    for (const [name, value] of Object.entries(tags)) copy.setTag(name, value);
    return copy.toRecord();
  });
}

/** A game whose record is put together from its parts: `record` keeps what it says of the moves that `line` shares. */
export function withRecord<Result>(
  { line, tags, record }: { line: Line; tags: Record<string, string>; record?: string },
  use: (game: GameCore) => Result,
): Result {
  return lend(record ? GameCore.fromRecord(record) : replayLine(line), (game) => {
    const { relation, sharedMoves } = withLine(line, (played) => played.overlap(game));
    if (relation !== "same") {
      while (game.state().played > sharedMoves) game.undo();
      game.playAll(Uint8Array.from(movesOf(line).slice(sharedMoves), ({ house }) => house));
      if (line.ending) endEarly(game, line.ending);
    }
    for (const [name, value] of Object.entries(tags)) game.setTag(name, value);
    return use(game);
  });
}

/** A record as plain data. */
export interface ReadRecord {
  line: Line;
  tags: Record<string, string>;
  /** One for each action. Most are empty. */
  comments: string[];
  /** False if `line.rules` is the caller's choice, which a person should then be told. */
  namesRules: boolean;
  /** The same game as we write it, with its tags and comments. */
  record: string;
}

/** `index` picks one of several games, and `rules` are those of a record that names none. */
export function readRecord(
  source: string | Uint8Array,
  { index, rules }: { index?: number; rules?: Rules } = {},
): ReadRecord {
  return lend(GameCore.fromRecord(recordText(source), index, rules), (game) => ({
    line: game.line(),
    tags: tagsOf(game),
    comments: game.comments(),
    namesRules: game.namesRules(),
    record: game.toRecord(),
  }));
}
