import { lessons } from "../generated/words.ts";
import type { Language } from "./index.ts";

/** What a lesson is about: "sow" for `oware-sow`. */
export const topicOf = (lesson: string): string => lesson.slice(lesson.indexOf("-") + 1);

export function lessonTitle(lesson: string, language: Language): string {
  const titles: Record<string, string> = lessons[language].titles;
  return titles[lesson] ?? titles[topicOf(lesson)] ?? lesson;
}

/** `stage` counts from 0. `house` is the number that the board shows for the house that the stage marks. */
export function stageText(lesson: string, stage: number, house: number, language: Language): string {
  const stages: Record<string, (string | ((house: number) => string))[]> = lessons[language].stages;
  const text = stages[lesson]?.[stage] ?? "";
  return typeof text === "string" ? text : text(house);
}
