// Which columns hold the names and which rows are pupils. These are proposals: the teacher sees and mends them.
import { nameKey } from "../../names.ts";
import {
  isCaption,
  isGivenName,
  isHeading,
  isNumbered,
  kindOf,
  mayBeName,
  share,
  startsWithGivenName,
  stripped,
  wordsOf,
} from "./cells.ts";
import type { Grid } from "./grid.ts";

/** What a row's ticked cells are, where there are several. */
export const JOINS = ["given-first", "surname-first", "apart"] as const;

export interface Ticks {
  columns: number[];
  join: (typeof JOINS)[number];
  rows: boolean[];
}

type Cells = readonly string[];
type Columns = Omit<Ticks, "rows">;

// These are tried on a heading's `nameKey`.
const SURNAME = /sobrenome|apelido|surname|ultimo|last|family/;
const GIVEN = /proprio|primeiro|first|given|fore/;
const FULL = /completo|full/;
const SOMETHING_ELSE =
  /\b(escola|school|turma|class|curso|course|grupo|group|prof|teacher|enc|ee\b|respons|mae\b|pai\b|parent|guardian|mother|father|user|utilizador|usuario|nick|middle|situacao|status)/;

const cellsOf = (rows: readonly Cells[], column: number): string[] => rows.map((row) => row[column] ?? "");
const filled = (row: Cells): number => row.filter(Boolean).length;

export function proposeTicks({ rows, isTyped }: Grid): Ticks {
  const heading = headingOf(rows);
  const candidates = rows.slice(heading + 1).filter((row) => row.some(mayBeName));
  // Titles and totals are narrower than the table, and would blur what its columns hold.
  const widest = Math.max(0, ...candidates.map(filled));
  const wide = candidates.filter((row) => filled(row) > widest / 2);
  const body = wide.length > 1 && wide.length >= candidates.length / 2 ? wide : candidates;
  const chosen = byHeading(rows[heading], body) ?? byContent(body, rows, isTyped);
  const pupils = pupilRows(candidates, chosen.columns);
  return { ...chosen, rows: rows.map((row) => pupils.has(row)) };
}

/** The widest row that names a column of names, if it is about as wide as the table. Otherwise -1. */
function headingOf(rows: readonly Cells[]): number {
  // A column may say "Student" in every row.
  const roles = (rows[0] ?? []).map((_, column) => rows.length > 1 && share(cellsOf(rows, column), isHeading) === 1);
  const isRole = (column: number) => roles[column];
  const isHeadingRow = (row: Cells) =>
    row.some((cell, column) => isHeading(cell) && !/\d/.test(cell) && !isRole(column)) &&
    !row.some(startsWithGivenName);
  const width = Math.max(0, ...rows.filter(isHeadingRow).map(filled));
  const index = rows.findIndex((row) => isHeadingRow(row) && filled(row) === width);
  const named = (part: readonly Cells[]) => part.filter((row) => filled(row) >= width && row.some(mayBeName));
  const [above, below] = [named(rows.slice(0, index)), named(rows.slice(index + 1))];
  // "Alunos novos" may stand in the middle of a list, and "Total de alunos" at its end.
  const isInside =
    above.length > below.length ||
    above.some((row) => row.some((cell) => startsWithGivenName(stripped(cell))) && width === 1);
  return index < 0 || isInside ? -1 : index;
}

function byHeading(heading: Cells | undefined, body: readonly Cells[]): Columns | undefined {
  if (!heading || filled(heading) < 2) return undefined;
  const holdsNames = (column: number) => share(cellsOf(body, column), mayBeName) >= 0.5;
  const named = heading
    .map((cell, column) => ({ cell, column, key: nameKey(cell).replace(/_/g, " ") }))
    .filter(({ cell, column, key }) => isHeading(cell) && !SOMETHING_ELSE.test(key) && holdsNames(column));
  // In Brazil an "apelido" is a nickname, so any other word for a surname comes first.
  const surnames = named.filter(
    ({ key }) => SURNAME.test(key) && !GIVEN.test(key) && !/\bnome\b.*(apel|sobre)|(apel|sobre).*\bnome\b/.test(key),
  );
  const surname = surnames.find(({ key }) => !key.includes("apelido")) ?? surnames[0];
  const others = named.filter((each) => !surnames.includes(each));
  const given = (surname && others.find(({ key }) => GIVEN.test(key))) ?? others[0];
  if (!given) return undefined;
  const isWhole = (row: Cells) => {
    const words = wordsOf(row[given.column] ?? "");
    return (
      (words.length > 2 && !GIVEN.test(given.key)) ||
      (words.length > 1 && words.includes(row[surname?.column ?? -1] ?? ""))
    );
  };
  if (!surname || FULL.test(given.key) || share(body, isWhole) > 0.5)
    return { columns: [given.column], join: "given-first" };
  return given.column < surname.column
    ? { columns: [given.column, surname.column], join: "given-first" }
    : { columns: [surname.column, given.column], join: "surname-first" };
}

/** What a column of words is like, each as a share of its cells. */
function profile(body: readonly Cells[], column: number) {
  const names = cellsOf(body, column).filter(mayBeName).map(stripped);
  return {
    column,
    names: names.length / Math.max(1, body.length),
    varied: new Set(names).size / Math.max(1, names.length),
    long: share(names, (name) => wordsOf(name).length > 1),
    startsGiven: share(names, (name) => startsWithGivenName(name.replace(/.*, /, ""))),
    endsGiven: share(names, (name) => isGivenName(wordsOf(name).pop())),
  };
}

/** The columns that hold varied words in most rows, and how the first two go together. */
function byContent(body: readonly Cells[], rows: readonly Cells[], isTyped: boolean): Columns {
  const all = (body[0] ?? []).map((_, column) => profile(body, column));
  const varied = all.filter(
    ({ names, varied, startsGiven }) => names >= 0.5 && (varied > 0.5 || startsGiven > 0 || isTyped),
  );
  // A comma on every line is likeliest the one in "Silva Costa, Ana".
  if (isTyped && varied.length === 2 && varied[0]?.startsGiven === 0 && all.length === 2)
    return { columns: [0, 1], join: "surname-first" };
  const lead = varied.find(({ startsGiven }) => startsGiven > 0) ?? varied[0] ?? all.find(({ names }) => names > 0);
  if (!lead) return { columns: [], join: "given-first" };
  const alone: Columns = { columns: [lead.column], join: "given-first" };
  const beside = (step: number) => varied.find(({ column }) => column === lead.column + step);
  const isBare = lead.long < 0.5 || lead.endsGiven >= 0.5;
  const [one, other] = (isBare || isTyped) && !beside(1) && beside(-1) ? [beside(-1), lead] : [lead, beside(1)];
  if (!one || !other) return alone;

  const columns = [one.column, other.column];
  const isOneARow = all.length > varied.length || body.some((row) => isNumbered(row[one.column] ?? ""));
  const surnameOf = (cell = "") => nameKey(wordsOf(cell).pop() ?? "");
  const areFamily = share(body, (row) => surnameOf(row[one.column]) === surnameOf(row[other.column])) >= 0.5;
  const areWholeNames = [one, other].every(({ long, endsGiven }) => long > 0.5 && endsGiven < 0.5);
  const areClasses = rows.some((row) =>
    columns.every((column) => row[column] && (isCaption(row[column]) || kindOf(row[column]) === "data")),
  );
  if (
    areWholeNames ||
    (one.startsGiven >= 0.5 && other.startsGiven >= 0.5 && one.long - other.long < 0.7) ||
    (areClasses && !isOneARow)
  ) {
    if (isTyped && isOneARow && all.length === 2) return { columns, join: "surname-first" };
    return isOneARow || areFamily ? alone : { columns: varied.map(({ column }) => column), join: "apart" };
  }
  if (other.startsGiven > one.startsGiven || (isTyped && one.long > other.long))
    return { columns, join: "surname-first" };
  return one.long > 0.5 && one.endsGiven < 0.5 ? alone : { columns, join: "given-first" };
}

/** The run of rows that are alike. One that differs is left out only at either end, or if it reads as a heading. */
function pupilRows(candidates: readonly Cells[], columns: readonly number[]): Set<Cells> {
  const namesOf = (row: Cells) => columns.map((column) => row[column] ?? "").filter(Boolean);
  const rows = candidates.filter((row) => {
    const names = namesOf(row);
    return names.some(mayBeName) && !names.some((cell) => isCaption(cell) || isHeading(cell)) && !row[0]?.endsWith(":");
  });
  const textOf = (row: Cells) => namesOf(row).join(", ");
  /** Whether most of the other rows have what `row` lacks. */
  const lacks = (row: Cells, has: (row: Cells) => unknown) =>
    !has(row) && rows.filter(has).length >= Math.max(2, (rows.length - 1) * 0.6);

  const hasNumber = (row: Cells) => isNumbered(row[0] ?? "") || /^\d{1,3}[.)ºª]*$/.test(row[0] ?? "");
  const isPlain = (row: Cells) => !/\d{4}|\d\D+\d|\d\.?[ºª°]/.test(textOf(row).replace(/^\W*\d+/, ""));
  const smallWords = (row: Cells) => textOf(row).match(/(^| )(?!d[aeo']s?\b|e\b|v[ao]n\b)\p{Ll}/gu)?.length ?? 0;
  const others = (rows[0] ?? []).map((_, column) => column).filter((column) => !columns.includes(column));
  const isOdd = (row: Cells, isFirst: boolean): boolean => {
    const isOrdinal = columns.includes(0) && /^\d+\.?[ºª°] \p{Ll}/u.test(row[0] ?? "");
    if (isOrdinal) return true;
    if (hasNumber(row) && others.every((column) => !lacks(row, (each) => each[column]))) return false;
    if (lacks(row, (each) => smallWords(each) < 3)) return true;
    // Words in a column of numbers are its heading, or the label of a line under the table.
    const lacksData = others.filter((column) => lacks(row, (each) => kindOf(each[column] ?? "") === "data"));
    const wordy = lacksData.filter((column) => kindOf(row[column] ?? "") === "words");
    if (!isFirst && wordy.includes(0)) return true;
    const startsGiven = namesOf(row).some((name) =>
      name.split(/, /).some((part) => startsWithGivenName(stripped(part))),
    );
    if (startsGiven || (hasNumber(row) && (!isFirst || Number.parseInt(row[0] ?? "", 10) === 1))) return false;
    if (lacks(row, hasNumber) || lacks(row, isPlain)) return true;
    const isShort = (each: Cells) => namesOf(each).every((name) => wordsOf(name).length === 1);
    const isLoneWord = isShort(row) && rows.filter(isShort).length === 1 && (rows.length - 1) * columns.length > 3;
    if (isFirst && (wordy.length > 0 || isLoneWord)) return true;
    const gaps = others.filter((column) => lacks(row, (each) => each[column])).length;
    const lacksPart = columns.length > 1 && lacks(row, (each) => namesOf(each).length > 1);
    if (isFirst && (lacksPart || lacks(row, (each) => smallWords(each) === 0))) return true;
    const differs =
      lacksPart ||
      lacks(row, (each) => textOf(each).includes(",")) ||
      lacks(row, (each) => wordsOf(textOf(each)).length > 1);
    return gaps > 0 && (differs || (gaps >= 2 && (isFirst || filled(row) > namesOf(row).length)));
  };
  let [first, last] = [0, rows.length - 1];
  while (first < last && isOdd(rows[first] as Cells, true)) first++;
  while (last > first && isOdd(rows[last] as Cells, false)) last--;
  return new Set(rows.slice(first, last + 1));
}

/** The pupils of each row, given name first. A name that comes again is numbered, since a class may have two Anas. */
export function pupilsOf(
  rows: readonly Cells[],
  { columns, join, rows: ticked }: Ticks,
  isVerbatim = false,
): string[][] {
  const seen = new Map<string, number>();
  const unique = (name: string): string => {
    let [candidate, count] = [name, seen.get(nameKey(name)) ?? 1];
    while (seen.has(nameKey(candidate))) candidate = `${name} (${++count})`;
    seen.set(nameKey(candidate), 1).set(nameKey(name), count);
    return candidate;
  };
  const nameIn = (cell: string) =>
    isVerbatim ? cell : (stripped(cell) || cell).replace(/^([^,]+?) ?, ?([^,]+)$/, "$2 $1");
  return rows.map((row, index) => {
    const parts = ticked[index] ? columns.map((column) => nameIn(row[column] ?? "")).filter(Boolean) : [];
    if (join === "surname-first") parts.unshift(...parts.splice(-1));
    return (join === "apart" || parts.length === 0 ? parts : [parts.join(" ")]).map(unique);
  });
}
