// Stands in for `generated/words.ts` among the site's modules, where the words arrive apart from the code.

/** Sections, by language. */
export type SomeWords = Record<string, Record<string, unknown>>;

/** The build fills it in: the address of a module with every section in every language. */
declare const ALL_WORDS: string;

const arrived: SomeWords = {};

export function addWords(words: SomeWords): void {
  Object.assign(arrived, words);
}

export async function loadAllWords(): Promise<void> {
  addWords((await import(ALL_WORDS)).default);
}

/** Until a language arrives, one that has arrived speaks for it. */
export function section(name: string): unknown {
  return new Proxy({}, { get: (_, language: string) => (arrived[language] ?? Object.values(arrived)[0])?.[name] });
}
