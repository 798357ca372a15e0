import { LANGUAGES, type Language } from "../generated/words.ts";
import { mainRegionOf } from "./regions.ts";

export type { Words } from "../generated/sections.ts";
export { LANGUAGES, type Language };

/** Our nearest language to a tag such as "pt-br" or "en_GB", if we have one. */
export function matchLanguage(tag: string): Language | undefined {
  const wanted = tag.trim().toLowerCase().replace("_", "-");
  const [base = ""] = wanted.split("-");
  return (
    LANGUAGES.find((language) => language.toLowerCase() === wanted) ??
    LANGUAGES.find((language) => language === mainRegionOf(base)) ??
    LANGUAGES.find((language) => language.split("-")[0] === base)
  );
}

/** The first of the browser's languages that we speak, or English. */
export function browserLanguage(): Language {
  return navigator.languages.map(matchLanguage).find((language) => language !== undefined) ?? "en";
}
