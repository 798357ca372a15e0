import { strToU8, zipSync } from "fflate";

/** A fixed date, so that the same files always make the same zip. */
const MODIFIED = new Date(2026, 0, 1, 12);

/** Contents by file name. */
export type Files = Record<string, string | Uint8Array>;

export function zip(files: Files): Uint8Array<ArrayBuffer> {
  const entries = Object.entries(files).map(([name, body]) => [name, typeof body === "string" ? strToU8(body) : body]);
  return new Uint8Array(zipSync(Object.fromEntries(entries), { mtime: MODIFIED }));
}
