// How a stored format is declared. The declarations are in `formats/`, and docs/formats.md describes them.
import * as v from "valibot";

/** The data of a stored value or a file. Every later release must read all of its versions. */
export interface Shape<T> {
  /** What the latest version holds. Fields that it does not name are dropped on reading. */
  schema: v.GenericSchema<unknown, T>;
  /** The first turns version 1 into version 2, and so on. One that throws marks the data as damaged. */
  migrations?: ((data: never) => unknown)[];
}

/** Whose a value is, and whether it goes when the tab closes. */
type Scope = "device" | "pupil" | "tab" | "pupil-tab";

/** Who has been deleted: every pupil who is not known. */
export interface Departure {
  isKnown(pupil: string): boolean;
  name?: string | undefined;
}

export interface Format<T> extends Shape<T> {
  /** One that ends in a colon is followed by an id, and has a value for each. */
  key: string;
  scope: Scope;
  /** Whether losing this value would lose someone's work. The browser is then asked to keep the site's storage. */
  isWork?(value: T): boolean;
  /**
   * Joins a backup's value to a different one that the device has. Where there is no joining them, work that has an id
   * is kept twice, and otherwise the device's value stands. `both` gives the two values of another of the pupil's formats.
   * A pupil's value that has this also goes to whoever takes over that pupil's work.
   */
  merge?(here: T, restored: T, both: <Other>(format: Format<Other>) => (Other | undefined)[]): T | undefined;
  /** The value without the deleted pupils, or nothing if it should go too. A pupil's own values always go. */
  forget?(value: T, departure: Departure): T | undefined;
  /** Whether an LMS keeps it between visits, and when it gives way for lack of room: see `suspend.ts`. */
  lms?: "results" | "tries" | "extras";
  /** A smaller value that will do in an LMS that has no room for this one. */
  shorten?(value: T): T;
}

export const format = <T>(declaration: Format<T>): Format<T> => declaration;

/** The formats that these modules export. */
export function formatsIn(...modules: object[]): Format<unknown>[] {
  return modules.flatMap(Object.values).filter((each) => each.key && each.scope && each.schema);
}

export const isOfTab = ({ scope }: Format<unknown>): boolean => scope.endsWith("tab");
export const isOfPupil = ({ scope }: Format<unknown>): boolean => scope.startsWith("pupil");

/** The version that this release writes. */
export const versionOf = ({ migrations = [] }: Shape<unknown>): number => migrations.length + 1;

/** The same data, read through `convert`. If that throws, the data is damaged. */
export function refine<T, Refined>(base: Format<T>, convert: (value: T) => Refined): Format<Refined> {
  const { key, scope, migrations = [] } = base;
  return { key, scope, migrations, schema: v.pipe(base.schema, v.transform(convert)) };
}

export type Decoded<T> = { value: T } | { trouble: "damaged" | "newer" };

export const encode = <T>(shape: Shape<T>, data: T): string => JSON.stringify({ version: versionOf(shape), data });

/** Reads what `encode` wrote, in this release or an earlier one. */
export function decode<T>(shape: Shape<T>, text: string): Decoded<T> {
  try {
    const { version, data } = JSON.parse(text);
    if (!Number.isInteger(version) || version < 1) return { trouble: "damaged" };
    if (version > versionOf(shape)) return { trouble: "newer" };
    const due = shape.migrations?.slice(version - 1) ?? [];
    const latest = due.reduce((earlier, migrate) => migrate(earlier as never), data);
    return { value: v.parse(shape.schema, latest) };
  } catch {
    return { trouble: "damaged" };
  }
}

/** The value that a text holds, if it is there and can be read. */
export function valueIn<T>(shape: Shape<T>, text: string | undefined): T | undefined {
  const decoded = decode(shape, text ?? "");
  return "value" in decoded ? decoded.value : undefined;
}

/** A whole number from `least` to `most`. */
export const whole = (least = 0, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(
    v.number(),
    v.check((number) => Number.isInteger(number) && number >= least && number <= most),
  );

/** Milliseconds since 1970, as far as a `Date` goes. */
export const TIME = whole(0, 8.64e15);

/** Values by name. Valibot's own record also takes an array. */
export const byName = <T>(value: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, Record<string, T>> =>
  v.pipe(
    v.custom<Record<string, unknown>>((data) => !Array.isArray(data)),
    v.record(v.string(), value),
  );

export const TEXTS = byName(v.string());

/** Puts this value last among values by name, and drops the oldest beyond `most`. */
export function withLatest<T>(values: Record<string, T> | undefined, name: string, value: T, most: number) {
  const others = Object.entries(values ?? {}).filter(([other]) => other !== name);
  return Object.fromEntries([...others.slice(1 - most), [name, value]]);
}

/** Joins two copies of values by name, where this device's stand. */
export const mergeByName = <T>(here: Record<string, T>, restored: Record<string, T>) => ({ ...restored, ...here });
