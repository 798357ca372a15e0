// A mark at the end of each script and stylesheet tells the service worker that it has the right file, and all of it.
// It is code, because a host that reformats files drops their comments.
import { createHash } from "node:crypto";

/** The start of one hash of them all. */
export function fingerprint(contents: readonly (string | Uint8Array)[], digits: number): string {
  return contents
    .reduce((hash, content) => hash.update(content), createHash("sha256"))
    .digest("hex")
    .slice(0, digits);
}

export const shortHash = (text: string): string => fingerprint([text], 10);

export function marked(name: string, text: string): string {
  const mark = `sementes-${shortHash(text)}`;
  return text + (name.endsWith(".css") ? `#${mark}{top:0}\n` : `"${mark}"in self;\n`);
}

/** Empty for a file that has none. */
export const markOf = (text: string): string => text.match(/sementes-[\da-f]{10}/g)?.pop() ?? "";
