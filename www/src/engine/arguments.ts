// WebAssembly would turn 1.5, 257 and "1" into 1, so the public API checks each argument before it crosses.
import { failure } from "./failure.ts";

export function wholeNumber(name: string, value: unknown, least: number, most: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  throw badArgument(name, `a whole number from ${least} to ${most}`, value);
}

export function text(name: string, value: unknown): string {
  if (typeof value === "string") return value;
  throw badArgument(name, "a string", value);
}

export function side(name: string, value: unknown): "south" | "north" {
  if (value === "south" || value === "north") return value;
  throw badArgument(name, '"south" or "north"', value);
}

/** Also takes bytes from another frame, where `instanceof` would fail. */
export function textOrBytes(name: string, value: unknown): string | Uint8Array {
  if (typeof value === "string") return value;
  try {
    if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    return new Uint8Array(new DataView(value as ArrayBuffer).buffer);
  } catch {
    throw badArgument(name, "a string, a Uint8Array or an ArrayBuffer", value);
  }
}

export function object<Value>(name: string, value: Value): Value & object {
  // A Map or a Promise would pass for an object with nothing in it.
  if (Object.prototype.toString.call(value) === "[object Object]") return value as Value & object;
  throw badArgument(name, "a plain object", value);
}

/** Refuses unknown keys too, so that a misspelt option is not silently ignored. */
export function options<Options extends object>(value: Options, ...known: (keyof Options & string)[]): Options {
  const unknown = Object.keys(object("options", value)).find((key) => !(known as string[]).includes(key));
  if (unknown !== undefined) throw failure("bad-options", `unknown option "${unknown}": use ${known.join(", ")}`);
  return value;
}

export function badArgument(name: string, expected: string, value: unknown): Error {
  return failure(`bad-${name}`, `${name} must be ${expected}, not ${describe(value)}`);
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "an array" : "an object";
  return String(value);
}
