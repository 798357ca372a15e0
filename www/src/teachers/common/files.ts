// Files that a teacher saves and opens again. Each holds a stored format's data, and says what kind it is.
import { html, type TemplateResult } from "lit/html.js";
import { decode, type Shape, versionOf } from "../../storage/format.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import { nameKey } from "./names.ts";

export interface FileType<T> {
  kind: string;
  format: Shape<T>;
  /** In bytes. */
  largest: number;
}

export type FileRefusal = "tooLarge" | "otherKind" | "newer" | "damaged";

export const LATEST_TIME = 8.64e15;

export const isWithin = (value: unknown, least: number, most: number): boolean =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
export const isText = (value: unknown, longest: number): boolean =>
  typeof value === "string" && value.length <= longest;

export function fileText<T>({ kind, format }: FileType<T>, data: T): string {
  return JSON.stringify({ kind, version: versionOf(format), data });
}

export async function readFile<T extends object>(type: FileType<T>, file: Blob): Promise<T | FileRefusal> {
  if (file.size > type.largest) return "tooLarge";
  let text = "";
  try {
    text = await file.text();
    if (JSON.parse(text).kind !== type.kind) return "otherKind";
    const decoded = decode(type.format, text);
    return "value" in decoded ? decoded.value : decoded.trouble;
  } catch {
    return text.includes(type.kind) ? "damaged" : "otherKind";
  }
}

/** A name that every system accepts. */
export function fileName(title: string, extension: string): string {
  return `${["sementes", ...(nameKey(title).match(/[a-z\d]+/g) ?? [])].join("-")}.${extension}`;
}

/** It has no `accept`, because tablets grey out files whose type they do not know. */
export function filePicker(label: string, open: (file: File) => Promise<void>): TemplateResult {
  const pick = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) await open(input.files[0]);
    // So that the same file can be picked again.
    input.value = "";
  };
  return html`<label class="option"><input type="file" @change=${pick} /><span>${icon(ICONS.folder)}${label}</span></label>`;
}
