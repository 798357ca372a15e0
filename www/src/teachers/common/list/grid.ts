// Pasted text as rows of cells. No row that holds anything is dropped here.
import Papa from "papaparse";
import { nameKey, tidyName } from "../../names.ts";
import { isGivenName, isHeading, isNumbered, kindOf, mayBeName, share, startsWithGivenName, wordsOf } from "./cells.ts";

export interface Grid {
  /** All of one length. */
  rows: string[][];
  /** The cells were parted by ", ", as a person writes "Silva, Ana" and a spreadsheet does not. */
  isTyped: boolean;
}

/** Far beyond any name or class list. They bound the work on text of another kind. */
const [LONGEST_CELL, MOST_COLUMNS] = [300, 60];
/** The rarest in names come first. */
const DELIMITERS = ["\t", ";", "|", ","];
/** Those that end a name such as "Rui Costa e Silva". */
const AFTER_E =
  /^(silva|sousa|souza|sa|costa|castro|melo|mello|cunha|lima|santos|almeida|abreu|brito|faro|horta|moura|menezes|meneses|oliveira|pereira|albuquerque|vasconcelos)\b/;

export function gridOf(text: string): Grid {
  const lines = text
    .replace(/\p{Cf}/gu, "")
    // A word processor's bullet
    .replace(/^[\p{Co}•·▪◦●*-]\t/gmu, "")
    .split(/[\n\r\v\f\u2028\u2029]+/)
    .flatMap(withoutAddresses)
    // Turma A: Ana, Rui
    .flatMap((line) =>
      /^(?!prof|teacher)[^:\t;,"]+: [^\t]*[,;] ./i.test(line) ? line.replace(": ", ":\n").split("\n") : line,
    )
    .filter((line) => line.trim());
  const delimiter = delimiterOf(lines);
  const parsed = delimiter ? parse(lines, delimiter) : splitAtSpaces(lines);
  const rows = parsed
    .map((row) => row.map((cell) => tidyName(cell).slice(0, LONGEST_CELL)))
    .filter((row) => row.some(Boolean));
  const isTyped = delimiter === "," && share(lines, (line) => /,\S/.test(line)) < 0.5;
  const listed = isRunningList(rows, delimiter) ? rows.flatMap((row) => itemsOf(row, rows)) : undefined;
  return { rows: listed?.map((item) => [item]) ?? stacked(squared(rows.map(narrowed))), isTyped };
}

/** A message's recipients: Ana <ana@example.org>, "Sá, Rui" <rui@example.org>. Each address ends a pupil. */
function withoutAddresses(line: string): string[] {
  const address = /([^\s,;]) ?<[^\s<>@]+@[^\s<>]+>([,;]? *)/g;
  const areSeveral = (line.match(address)?.length ?? 0) > 1 && !line.includes("\t");
  return line
    .replace(address, areSeveral ? "$1\n" : "$1$2")
    .replace(/(@[^\s,;@]+)[,;] */g, areSeveral ? "$1\n" : "$&")
    .replace(/([,;]) +"/g, '$1"')
    .replace(/^(to|cc|para): /i, "$1:\n")
    .split("\n");
}

function delimiterOf(lines: string[]): string | undefined {
  const shares = DELIMITERS.map((each) => share(lines, (line) => line.replace(/"[^"]*"/g, "").includes(each)));
  const isQuoted = lines.some((line) => line.startsWith('"'));
  return DELIMITERS.find((_, nth) => (shares[nth] ?? 0) > 0.6 * Math.max(...shares)) ?? (isQuoted ? "," : undefined);
}

function parse(lines: string[], delimiter: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(lines.join("\n"), { delimiter, newline: "\n" });
  // Quotation marks that are not a spreadsheet's belong to a name: "Zé" Silva.
  return errors.length > 0 ? lines.map((line) => line.split(delimiter)) : data;
}

/** Columns lined up with spaces, or "1. Ana 2. Rui". */
function splitAtSpaces(lines: string[]): string[][] {
  const isLinedUp = share(lines, (line) => /\S {2,}\S/.test(line)) > 0.6;
  return lines.map((line) => {
    if (isLinedUp) return line.trim().split(/ {2,}/);
    return isNumbered(line) ? line.replace(/(\p{L}{2}) (?=\d\d?[.)]? \p{Lu}\p{L})/gu, "$1\t").split("\t") : [line];
  });
}

/** Whether the names run on, line after line, and so stand in no columns. */
function isRunningList(rows: string[][], delimiter: string | undefined): boolean {
  const isHeadingRow = (row: string[]) =>
    row.filter(Boolean).length > 1 && row.some(isHeading) && !row.some(isGivenName);
  if (rows.some(isHeadingRow)) return false;
  if (rows.length === 1) return true;
  const parted = rows.filter((row) => row.length > 1 && row.some(mayBeName));
  if (delimiter === "\t" || !delimiter || parted.length === 0) return false;
  const cells = parted.flat().filter(Boolean);
  if (!cells.every((cell) => kindOf(cell) === "words")) return false;
  const named = rows.filter((row) => row.some(mayBeName));
  const isWrapped = named.some((row) => !row[row.length - 1]) && new Set(named.map((row) => row.length)).size > 1;
  if (isWrapped || parted.length < Math.max(2, named.length / 2)) return true;
  // In a table of words alone, some column repeats itself or holds surnames.
  const later = parted.flatMap((row) => row.slice(2)).filter(Boolean);
  const isRagged = new Set(parted.map((row) => row.length)).size > 1;
  return later.length > 0 && (isRagged || later.some(startsWithGivenName));
}

/** The names on a line of a running list. Among lines with a name each, "Sá, Rui" is one. */
function itemsOf(row: string[], rows: string[][]): string[] {
  const cells = row.filter(Boolean);
  if (/[:!?]$/.test(cells.join())) return [cells.join(", ")];
  const isAlone = rows.length === 1;
  const last = (cells.pop() ?? "").replace(/^(e|and) |(?<end>\p{Ll}{2})\.$/gu, "$<end>");
  const items = [...cells, ...splitAtAnd(last, cells.length > 0 || (!isAlone && (rows[0]?.length ?? 0) > 2))];
  const [first = "", second = ""] = items;
  const isOnePupil =
    row.length === 2 &&
    !row.some((cell) => cell.includes(",")) &&
    items.length === 2 &&
    !startsWithGivenName(first) &&
    (!isAlone || wordsOf(first).length > 1) &&
    isGivenName(wordsOf(second).pop());
  return isOnePupil ? [items.join(", ")] : items;
}

/** A list may end "João Pedro e Inês", but "Rui Costa e Silva" is one name. */
function splitAtAnd(last: string, endsList: boolean): string[] {
  const [, one, and, other] = /^(.+) (e|and|&) (.+)$/.exec(last) ?? [];
  if (!one || !other) return [last];
  if (and !== "e" || startsWithGivenName(other)) return [one, other];
  return endsList && !AFTER_E.test(nameKey(other)) ? [one, other] : [last];
}

/** What is beyond the last column goes into it. */
const narrowed = (row: string[]): string[] => [
  ...row.slice(0, MOST_COLUMNS),
  tidyName(row.slice(MOST_COLUMNS).join(" ")).slice(0, LONGEST_CELL),
];

/** With rows of one length, and no column that is empty. */
function squared(rows: string[][]): string[][] {
  const used = new Set(rows.flatMap((row) => row.flatMap((cell, column) => (cell ? column : []))));
  const columns = [...used].sort((one, other) => one - other);
  return rows.map((row) => columns.map((column) => row[column] ?? ""));
}

/** Where a table goes on beside itself, to fit a page, the later parts go under the first. */
function stacked(rows: string[][]): string[][] {
  const heading = rows.find((row) => row.filter(isHeading).length > 1);
  const repeated = repeatedHeadings(heading?.map(nameKey) ?? []);
  const starts = repeated.length > 0 ? repeated : numberedParts(rows);
  if (starts.length < 2) return rows;
  // The columns on either side of the parts go with each of them.
  const [first = 0, second = 0] = starts;
  const end = Math.max(...starts) + second - first;
  const parts = starts.flatMap((start, nth) =>
    rows.flatMap((row) => {
      const part = row.slice(start, starts[nth + 1] ?? end);
      return nth === 0 || part.some(Boolean) ? [[...row.slice(0, first), ...part, ...row.slice(end)]] : [];
    }),
  );
  return squared(parts.filter((row) => row.some(Boolean)));
}

/** The columns at which the same headings start again. */
function repeatedHeadings(keys: string[]): number[] {
  const comesAgain = (key: string) => key && keys.indexOf(key) !== keys.lastIndexOf(key);
  if (!keys.some((key) => comesAgain(key) && isHeading(key))) return [];
  const first = keys.find(comesAgain);
  return keys.flatMap((key, column) => (key === first ? column : []));
}

/** The columns of pupils' numbers, each before its names, if they count on from one to the next. */
function numberedParts(rows: string[][]): number[] {
  const body = rows.filter((row) => row.some(mayBeName));
  const numberAt = (row: string[], column: number): number[] => {
    const cell = row[column] ?? "";
    const leads = /^\d+\W*$/.test(cell) ? mayBeName(row[column + 1] ?? "") : isNumbered(cell) && mayBeName(cell);
    return leads ? [Number.parseInt(cell, 10)] : [];
  };
  const columns = (rows[0] ?? []).map((_, column) => body.flatMap((row) => numberAt(row, column)));
  const numbers = columns.flat();
  const countsOn = new Set(numbers).size === numbers.length && numbers.every((each) => each <= 2 * numbers.length);
  return countsOn ? columns.flatMap((each, column) => (each.length > 0 ? column : [])) : [];
}
