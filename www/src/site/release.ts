// What the game page's scripts share. The build names it after its contents, so scripts of two releases never meet.
import type { Language, Words } from "../generated/words.ts";

interface Shared {
  /** Each language that has arrived, with at least the first screen's sections. */
  words: Partial<Record<Language, Partial<Words>>>;
  /** The modules that `game.js` lends to the later scripts, once it has run. */
  chunks?: unknown;
  /** `game.js` calls it before anything else, so that the network is not idle while that runs. */
  fetchCore?(): void;
  /** `game-core.js` sets the one and calls the other. */
  core?: string;
  onCore?(): void;
}

const page = self as { SEMENTES_RELEASE?: Shared };
page.SEMENTES_RELEASE ??= { words: {} };
export const shared = page.SEMENTES_RELEASE;

/** Stands in for a section of `generated/words.ts`. Until a language arrives, one that has arrived speaks for it. */
export function section(name: keyof Words): unknown {
  const inLanguage = (_: unknown, language: Language) =>
    (shared.words[language] ?? Object.values(shared.words)[0])?.[name];
  return new Proxy({}, { get: inLanguage });
}
