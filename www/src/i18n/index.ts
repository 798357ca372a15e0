import { LANGUAGES, type Language } from "../generated/words.ts";

export { LANGUAGES, type Language, type Words } from "../generated/words.ts";

/** Portuguese outside Brazil is written as in Portugal. */
const REGIONAL_FALLBACKS: Record<string, Language> = { pt: "pt-PT" };

/** Our nearest language to a tag such as "pt-br" or "en_GB", if we have one. */
export function matchLanguage(tag: string): Language | undefined {
  const wanted = tag.trim().toLowerCase().replace("_", "-");
  const [base = ""] = wanted.split("-");
  return (
    LANGUAGES.find((language) => language.toLowerCase() === wanted) ??
    Object.entries(REGIONAL_FALLBACKS).find(([name]) => name === base)?.[1] ??
    LANGUAGES.find((language) => language.split("-")[0] === base)
  );
}

/** The first of the browser's languages that we speak, or English. */
export function browserLanguage(): Language {
  return navigator.languages.map(matchLanguage).find((language) => language !== undefined) ?? "en";
}
