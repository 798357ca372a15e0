import type { Side } from "../engine/index.ts";
import { names, narration } from "../generated/words.ts";
import type { Language } from "./index.ts";

/** What a value of a setting is called, wherever it is chosen. */
export function valueName(setting: string, value: unknown, language: Language): string {
  const text = String(value);
  const listed: Record<string, Record<string, string>> = names[language].values;
  if (setting === "lang") return names[text as Language].language;
  if (setting === "clock" && text.includes("+")) return `${text.replace("+", " min + ")} s`;
  if (setting === "handicap" && text.includes("-"))
    return text.replace(/(\w+)-/, (_, side: Side) => `${narration[language].sides[side]} +`);
  return listed[setting]?.[text] ?? text;
}
