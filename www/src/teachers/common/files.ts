import { nameKey } from "./names.ts";

/** A name that every system accepts. */
export function fileName(title: string, extension: string): string {
  return `${["sementes", ...(nameKey(title).match(/[a-z\d]+/g) ?? [])].join("-")}.${extension}`;
}
