import { nameKey } from "./names.ts";

export { type FileRefusal, type FileType, fileText, readFile } from "../../storage/file.ts";
export { filePicker } from "../../widgets/file-picker.ts";

export const LATEST_TIME = 8.64e15;

export const isWithin = (value: unknown, least: number, most: number): boolean =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
export const isText = (value: unknown, longest: number): boolean =>
  typeof value === "string" && value.length <= longest;

/** A name that every system accepts. */
export function fileName(title: string, extension: string): string {
  return `${["sementes", ...(nameKey(title).match(/[a-z\d]+/g) ?? [])].join("-")}.${extension}`;
}
