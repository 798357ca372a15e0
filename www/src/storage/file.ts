// Files that are saved and opened again. Each is JSON that says what kind it is, and which version.
import { decode, type Shape, versionOf } from "./format.ts";

export interface FileType<T> {
  kind: string;
  format: Shape<T>;
  /** In bytes. */
  largest: number;
}

export type FileRefusal = "tooLarge" | "otherKind" | "newer" | "damaged";

export function fileText<T>({ kind, format }: FileType<T>, data: T): string {
  return JSON.stringify({ kind, version: versionOf(format), data });
}

export async function readFile<T extends object>(type: FileType<T>, file: Blob): Promise<T | FileRefusal> {
  if (file.size > type.largest) return "tooLarge";
  const text = await file.text().catch(() => "");
  // The kind is looked for in the text, so that a file which was cut short is still known.
  if (!new RegExp(`"kind"\\s*:\\s*"${type.kind}"`).test(text)) return "otherKind";
  const decoded = decode(type.format, text);
  return "value" in decoded ? decoded.value : decoded.trouble;
}
