// Records as plain data. Nothing that these return needs freeing.
import { mostRecordBytes, openRecord, StudyCore } from "../generated/wasm/full/only.ts";
import type { LeftOut, Line, Rules } from "../generated/wasm/sementes.js";
import { failure } from "./failure.ts";
import { lend } from "./lend.ts";
import { lineOfLink, linkOf } from "./line.ts";
import { decodeText } from "./text.ts";

/** The text of a record. One that is too large is refused before it reaches WebAssembly's memory, which never shrinks. */
export function recordText(source: string | Uint8Array): string {
  const most = mostRecordBytes();
  if (source.length <= most) return typeof source === "string" ? source : decodeText(source);
  const error = failure("record-too-large", `the record is too large: the limit is ${most} bytes`);
  throw Object.assign(error, { limit: "bytes", most });
}

/** A game's moves, with the record whose comments, variations and tags go with them, and `tags` over those. */
export interface RecordParts {
  line: Line;
  record?: string | undefined;
  tags?: Record<string, string>;
}

export function withStudy<Value>({ line, record, tags = {} }: RecordParts, use: (study: StudyCore) => Value): Value {
  return lend(new StudyCore(linkOf(line), record), (study) => {
    for (const [name, value] of Object.entries(tags)) study.setTag(name, value);
    return use(study);
  });
}

export const writeRecord = (parts: RecordParts): string => withStudy(parts, (study) => study.record());

/** The tags that have a value, with `Result` if there is one. */
export const recordTags = (parts: RecordParts): Record<string, string> =>
  withStudy(parts, (study) => Object.fromEntries(study.tags()));

export interface ReadRecord {
  line: Line;
  tags: Record<string, string>;
  /** The same game as we write it. */
  record: string;
  /** False if `line.rules` is the caller's choice, which a person should then be told. */
  namesRules: boolean;
  leftOut: LeftOut[];
}

/** `index` picks one of several games, and `rules` are those of a record that names none. */
export function readRecord(
  source: string | Uint8Array,
  { index, rules }: { index?: number; rules?: Rules } = {},
): ReadRecord {
  const { link, tags, ...rest } = openRecord(recordText(source), index, rules);
  return { line: lineOfLink(link), tags: Object.fromEntries(tags), ...rest };
}
