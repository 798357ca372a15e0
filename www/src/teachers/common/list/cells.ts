// What one cell of a class list holds.
import { nameKey } from "../../names.ts";

// These are tried on a `nameKey`. A column's shape tells more than its heading, so the lists stay short.
const NAME_WORD = /\b(nomes?|(first|last|full|fore|sur|user|nick)?names?|sobrenomes?|apelidos?)\b|^(first|last)$/;
const PUPIL_WORD = /\b(alun[oa]|estudante|participante|jogador(a|e)?|student|pupil|player|learner)s?\b(?! \w{1,3}$)/;
const CAPTION =
  /^(#|```|sep=|(turma|classe?|grupo|group|lista?|escola|colegio|agrupamento|total|media|average|(pagina|page) \d+|prof(essor)?a?|teacher|diretora?|mrs?|ms|ano (le\w+|escolar|\d+))\b|\d+\W*[oa]? ?(ano|serie)\b)|\bschool\b|[:!?]$|: /;

const LIST_MARK =
  /^(?:(?:n\.?[º°o]\.? ?)?\(?\d+(?:\.?[º°ª])?(?: ?[.):–—-]+ ?| |(?=\p{Lu}\p{Ll}))|[a-z]\) |[-–—*•·▪◦●] ?)/u;
/** Text from a PDF has only spaces between its columns: a pupil's number before the name, a date or a class after it. */
const DATA_AROUND = /^\d{3,} |( [-–—])? (\d{1,4}[/.-]\d\d?[/.-]\d{2,4}\b|\d{3,}\b|\S+@\S+|\(?\d\.?[º°ª]? ?[A-Z]\b).*/g;

/** Common in our schools. They only settle which of two columns holds the given names. */
const GIVEN_NAMES = new Set(
  `afonso alice ana andre anna antonio arthur beatriz ben benedita bento bernardo bia bruna bruno caio camila carlos
  carolina catarina clara daniel davi david diana diogo dora duarte eduarda eduardo emily emma enzo eva felipe filipa
  filipe francisca francisco gabriel gabriela gil goncalo guilherme gustavo harry heitor helena henrique ines isabel
  isabela jack james joana joao john jose julia lara laura leonor lia lucas luis luisa luiz luiza madalena manuel
  manuela marco margarida maria mariana marta martim mary mateus matheus matilde miguel noah oliver olivia paulo pedro
  rafael rafaela ricardo rita rodrigo rui samuel santiago sara sarah sofia sophia tiago tom tomas valentina vicente
  vitor vitoria ze`.split(/\s+/),
);

export const wordsOf = (name: string): string[] => name.split(" ");
export const isGivenName = (word = ""): boolean => GIVEN_NAMES.has(nameKey(word));

export const startsWithGivenName = (name: string): boolean => isGivenName(wordsOf(name)[0]);

/** Such as "Nome do aluno". */
export function isHeading(cell: string): boolean {
  const key = nameKey(cell).replace(/_/g, " ");
  return !startsWithGivenName(cell) && !/\S@\S/.test(key) && (NAME_WORD.test(key) || PUPIL_WORD.test(key));
}

/** Such as "Turma 5.º A", or "Total: 24". */
export const isCaption = (cell: string): boolean =>
  CAPTION.test(nameKey(cell)) && (!startsWithGivenName(cell) || /[:!?]/.test(cell));

/** Whether it starts with a number, as in "3. Ana". */
export const isNumbered = (cell: string): boolean => /\d/.test(LIST_MARK.exec(cell)?.[0] ?? "");

/** A cell's text without a list's number, or a date or address beside it. */
export function stripped(cell: string): string {
  return cell
    .replace(LIST_MARK, "")
    .replace(DATA_AROUND, "")
    .replace(/^["“]([^"“”]*)["”]$|[,;]$/, "$1");
}

/** `data` is a number, a date, an address or a code such as "5.º A". */
type CellKind = "empty" | "words" | "data";

export function kindOf(cell: string): CellKind {
  if (!cell) return "empty";
  const text = stripped(cell);
  const hasWord = /(?![ºª])\p{L}(?![ºª])[\p{L}\p{M}]/u.test(text);
  return hasWord && !/\S@\S|^\/|:\/\/|^\p{L}*\d+[\p{L}\d]*$|^\d/u.test(text) ? "words" : "data";
}

export const mayBeName = (cell: string): boolean => kindOf(cell) === "words" && !isCaption(cell) && !isHeading(cell);

/** The share of `items` that fit, from 0 to 1. */
export function share<Item>(items: readonly Item[], fits: (item: Item) => unknown): number {
  return items.filter(fits).length / Math.max(1, items.length);
}
