// Pupils' names, from whatever a teacher pastes: a column, a table, a numbered list, or a line with commas.
import Papa from "papaparse";

export const LONGEST_NAME = 80;
/** Callers refuse a longer text. */
export const LONGEST_LIST = 100_000;

/** One way to understand a text. */
export interface Reading {
  /** In the text's order. A name that comes again is numbered, since a class may have two Anas: "Ana (2)". */
  names: string[];
  /** Those of `names` that were numbered. */
  repeated: string[];
  /** The lines that gave no name, such as a title or a header. */
  leftOut: string[];
}

/** Takes the names out of a row of cells. */
type Picker = (row: string[], index: number) => string[];

// These three are tried on a `nameKey`.
const NAME_HEADER =
  /^(n(\.? ?[o°]|um(ero)?)\.? )?((nomes?|names?)( completos?| proprio)?( d[oa]s?\b(?!.*\b(escola|turma|prof|enc|ee\b|respons|mae|pai\b)).*)?|(first|given|full|student|pupil|player)('?s)? ?names?|primeiro nome|(alun[oa]|estudante|participante|student|pupil|player)s?( ?[(/].*)?|jogador(a|es)?):?$/;
const SURNAME_HEADERS = [/^(sobrenomes?|surnames?|ultimo nome|(last|family) ?names?)$/, /^apelidos?$/];
const CAPTION =
  /^(#|sep=|(turma|class|lista|list|escola|agrupamento|school|total|prof(essor)?a?|teacher|ano le[c]?tivo|(alunos|nome) d[oa]s?)\b|\d+\W*[oa]? ?(ano|serie)\b)|:$/;

const LIST_MARK =
  /^(?:(?:n\.?[º°o]\.? ?)?\(?\d+(?:\.?[º°ª])?(?: ?[.):–—-]+ ?| |(?=\p{Lu}\p{Ll}))|[a-z]\) |[-–—*•·▪◦●] ?)/u;

/** A table copied from a PDF has only spaces between columns: a pupil's number before the name, a date after it. */
const PDF_COLUMNS = /^\d{3,} | \d{1,4}[/-]\d\d?[/-]\d{2,4}\b.*/g;

/** As it is shown and stored: composed accents, single spaces, nothing invisible. */
export function tidyName(text: string): string {
  return text
    .replace(/[\p{Cf}\p{Cs}\p{Co}]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");
}

/** The same for spellings that differ only in accents, case or spaces: "Inês" and "ines". */
export function nameKey(name: string): string {
  return tidyName(name).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** The ways to understand `text`, the likeliest first. Show it to the teacher, and offer any others. */
export function readNames(text: string): [Reading, ...Reading[]] {
  const delimiter = delimiterOf(text);
  const rows = rowsOf(text, delimiter);
  const readings = (underHeader(rows) ?? underTitle(rows, withoutHeader(rows, delimiter))).map((pick) =>
    read(rows, pick),
  );
  const different = new Map(readings.map((reading) => [reading.names.join("\n"), reading]));
  const [likeliest, ...others] = [...different.values()].filter(({ names }) => names.length > 0);
  return [likeliest ?? read(rows, () => []), ...others];
}

/** A header shows which it is. Otherwise it is the rarest in names. */
function delimiterOf(text: string): string {
  const used = ["\t", ";", "|", ","].filter((each) => text.includes(each));
  const [top = ""] = text.trim().split(/[\n\r]/);
  return used.find((each) => top.includes(each) && top.split(each).some(isHeader)) ?? used[0] ?? ",";
}

function rowsOf(text: string, delimiter: string): string[][] {
  const lines = text
    .split(/[\n\r\v\f\u2028\u2029]+/)
    .map((line) => line.replace(/\p{Cf}/gu, ""))
    // "Turma A: Ana, Rui"
    .map((line) => line.replace(/^[^:\t;,]+: (?=.*[,;])/, (label) => (/^prof|^teacher/i.test(label) ? label : "")))
    // "1. Ana 2. Rui"
    .flatMap((line) => (/^1[.)] /.test(line) ? line.split(/ (?=\d+[.)] )/) : line));
  const whole = Papa.parse<string[]>(lines.join("\n"), { delimiter, newline: "\n" });
  // Quotation marks that are not a spreadsheet's belong to a name: "Zé" Silva.
  const rows = whole.errors.length > 0 ? lines.map((line) => line.split(delimiter)) : whole.data;
  return rows.map((row) => row.map(tidyName)).filter((row) => row.some(Boolean));
}

const isHeader = (cell: string): boolean => NAME_HEADER.test(nameKey(cell));
const isCaption = (cell = ""): boolean => CAPTION.test(nameKey(cell));
const wordCount = (name: string): number => name.split(" ").length;

/** The name in a cell, or "" if it holds a number, a date, an address, a class such as "5.º A", or a caption. */
function nameIn(cell = ""): string {
  const name = cell
    .replace(LIST_MARK, "")
    .replace(PDF_COLUMNS, "")
    .replace(/^["“]([^"“”]*)["”]$|[,;]$/, "$1");
  const hasWord = /(?![ºª])\p{L}(?![ºª])[\p{L}\p{M}]/u.test(name);
  return hasWord && !/\S@\S/.test(name) && !isCaption(cell) && !isHeader(cell) ? name : "";
}

function underHeader(rows: string[][]): Picker[] | undefined {
  const start = rows.findIndex((row) => row.some(isHeader));
  const header = rows[start];
  if (!header) return undefined;
  const surname = SURNAME_HEADERS.map((form) => header.findIndex((cell) => form.test(nameKey(cell)))).find(
    (column) => column >= 0,
  );
  const columns = header.flatMap((cell, column) => (isHeader(cell) ? [column] : []));
  const below =
    (pick: (row: string[]) => string[]): Picker =>
    (row, index) =>
      index > start && !row[0]?.endsWith(":") ? pick(row) : [];
  if (header.length === 1) {
    // A lone heading says nothing of how the lines under it are written.
    const pickers = withoutHeader(rows.slice(start + 1), ",");
    return pickers.map((pick) => below((row) => pick(row, 0)));
  }
  return [
    ...columns.map((column) => below((row) => [`${nameIn(row[column])} ${nameIn(row[surname ?? -1])}`])),
    below((row) => columns.map((column) => nameIn(row[column]))),
  ];
}

/** What stands above a list that begins at 1 is likeliest its title, such as the school's name. */
function underTitle(rows: string[][], pickers: Picker[]): Picker[] {
  const start = rows.findIndex((row) => /^0?1\b(?!.?[ºª°])/.test(row[0] ?? ""));
  const isNumbered = start > 0 && rows.slice(start).some((row) => /^0?2\b/.test(row[0] ?? ""));
  const below = pickers.map(
    (pick): Picker =>
      (row, index) =>
        index < start ? [] : pick(row, index),
  );
  return isNumbered ? [...below, ...pickers] : pickers;
}

function withoutHeader(rows: string[][], delimiter: string): Picker[] {
  const namesIn = (row: string[]) => row.map(nameIn).filter(Boolean);
  const everyCell = (row: string[]) => namesIn(row).flatMap(splitAtAnd(namesIn(row).length > 1));
  const filled = rows.filter((row) => namesIn(row).length > 0);
  const widest = filled.reduce((most, row) => Math.max(most, namesIn(row).length), 0);
  if (filled.length < 2 || widest < 2) return [everyCell];

  const wholeLine = (row: string[]) => [namesIn(row).join(" ")];
  const surnameFirst = (row: string[]) => [namesIn(row).reverse().join(" ")];
  const columns = Array.from({ length: Math.min(widest, 6) }, (_, column) => (row: string[]) => [
    namesIn(row)[column] ?? "",
  ]);
  const others = [everyCell, wholeLine, surnameFirst, ...columns];
  const isNumbered = filled.every((row) => /^\d/.test(row[0] ?? ""));
  const isTable = delimiter === "\t" || isNumbered || filled.every((row) => namesIn(row).length === widest);
  const hasFullNames = filled.every((row) => wordCount(namesIn(row)[0] ?? "") > 1);
  const wrapsAtComma = filled.some((row) => row[row.length - 1] === "");

  if (delimiter === "," && widest === 2 && !wrapsAtComma && !hasFullNames) return [surnameFirst, ...others];
  if (!isTable || (delimiter === "," && !isNumbered)) return others;
  return [...(hasFullNames || widest > 2 ? columns : [wholeLine]), ...others];
}

/** A list may end "Rui e Inês". "Rui Costa e Silva", whose halves differ in length, is one name. */
function splitAtAnd(isList: boolean): (name: string, index: number, all: string[]) => string[] {
  return (name, index, all) => {
    if (!isList || index < all.length - 1) return [name];
    const last = name.replace(/^(e|and) |(?<end>\p{Ll}{2})\.$/gu, "$<end>");
    const [one = "", other, more] = last.split(/ (?:e|and|&) /);
    return other && !more && wordCount(one) === wordCount(other) ? [one, other] : [last];
  };
}

function read(rows: string[][], pick: Picker): Reading {
  const reading: Reading = { names: [], repeated: [], leftOut: [] };
  const seen = new Map<string, number>();
  rows.forEach((row, index) => {
    const found = pick(row, index).map(givenNameFirst).filter(Boolean);
    if (found.length === 0) reading.leftOut.push(row.filter(Boolean).join(" "));
    for (const name of found) {
      let unique = name;
      let count = seen.get(nameKey(name)) ?? 1;
      while (seen.has(nameKey(unique))) unique = `${name} (${++count})`;
      seen.set(nameKey(unique), 1).set(nameKey(name), count);
      reading.names.push(unique);
      if (unique !== name) reading.repeated.push(unique);
    }
  });
  return reading;
}

/** "Silva, Ana" is Ana Silva. */
function givenNameFirst(name: string): string {
  return name.trim().replace(/^([^,]+?) ?, ?([^,]+)$/, "$2 $1");
}
