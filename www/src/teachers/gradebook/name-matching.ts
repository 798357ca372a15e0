// What a typed name can say about who a child is, and how little of a name tells a class apart.
import { numbered } from "../../features/pupils/names.ts";
import { LONGEST_NAME } from "../../storage/roster.ts";
import { nameKey, tidyName } from "../names.ts";

export type NameWords = readonly string[];

export const nameWords = (name: string): NameWords => nameKey(name).match(/[\p{L}\p{N}]+/gu) ?? [name];

const begins = (word: string, start: string): boolean =>
  word === start || (word.startsWith(start) && !/\d/.test(start));

/** Each of the short name's words begins one of the full name's, in order. */
function abbreviates(short: NameWords, full: NameWords): boolean {
  let found = 0;
  for (const word of full) if (found < short.length && begins(word, short[found] as string)) found++;
  return found === short.length;
}

/** "ines" and "Inês C." both fit "Inês Maria Costa". */
export const fits = (typed: NameWords, listed: NameWords): boolean =>
  typed[0] === listed[0] && abbreviates(typed, listed);

/** Wider than `fits`: "Isa" may be "Isabella Rocha", "Pedro" may be "João Pedro", and "Ana Sá" may be "Ana". */
export const mayBe = (typed: NameWords, listed: NameWords): boolean =>
  abbreviates(typed, listed) || fits(listed, typed);

const isParticle = (word: string): boolean => /^(d[aeo]s?|e)$/i.test(word);
const initialOf = (word: string): string => `${[...word][0]}.`;

/** From the shortest: "Maria", "Maria S.", "Maria C.", "Maria Souza", "Maria Clara", "Maria Clara Souza", then any middle name. */
function shortForms(name: string): string[] {
  const [first = "", ...others] = name.split(" ");
  const proper = others.filter((word) => !isParticle(word));
  const telling = [proper[proper.length - 1], proper[0]].filter((word) => word !== undefined);
  const initials = telling.filter((word) => /^\p{L}{3}/u.test(word)).map(initialOf);
  const longer = proper.length > 2 ? [`${telling[1]} ${telling[0]}`, ...proper.slice(1, -1)] : [];
  return [first, ...[...initials, ...telling, ...longer].map((end) => `${first} ${end}`)];
}

/** Long names differ at their ends, so one that a tablet cannot hold gives up its middle: "Maria F. A. S. Pereira". */
function fitted(name: string): string {
  if (name.length <= LONGEST_NAME) return name;
  const words = name.split(" ").filter((word, place) => place === 0 || !isParticle(word));
  const short = words.map((word, place) => (place === 0 || place === words.length - 1 ? word : initialOf(word)));
  return tidyName(short.join(" ").slice(0, LONGEST_NAME));
}

/** Each name as a tablet shows it: the least that no classmate could take for their own. No two are the same. */
export function shortestNames(names: readonly string[]): string[] {
  const all = names.map(nameWords);
  const taken = new Set<string>();
  return names.map((name, own) => {
    const isClear = (form: string): boolean => {
      const short = nameWords(form);
      return !all.some((full, other) => other !== own && full.includes(short[0] as string) && abbreviates(short, full));
    };
    const shown = numbered(fitted(shortForms(name).find(isClear) ?? name), (each) => taken.has(nameKey(each)));
    taken.add(nameKey(shown));
    return shown;
  });
}
