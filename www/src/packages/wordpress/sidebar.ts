// What the block's sidebar offers. The build works it out, so that the editor's script needs no engine.
import type { BoardAttributes } from "../../element/board-attributes.ts";
import { type Rules, ruleSets } from "../../engine/index.ts";
import { learn, names, teachers, wordpress } from "../../generated/words.ts";
import { LANGUAGES, type Language, type Words } from "../../i18n/index.ts";
import { lessonTitle } from "../../i18n/lesson-words.ts";
import { lessonsOf, puzzleSetValue, puzzlesIn, THEMES } from "../../settings/course.ts";
import { LEVELS, OPPONENTS, type SettingName, SPEEDS } from "../../settings/table.ts";

const PUZZLES_A_SET = 10;

interface Option {
  value: string;
  label: string;
}

/** A menu if it has `options`, a switch if it has a value for when it is `on`, and otherwise a line of text. */
export interface Field {
  name: SettingName | keyof BoardAttributes;
  label: string;
  options?: Option[];
  on?: string;
}

export interface Sidebar {
  words: Words["wordpress"];
  /** By the `rules` setting, which may be empty. */
  fields: Record<string, Field[]>;
  boardFields: Field[];
}

export function sidebar(language: Language): Sidebar {
  const chosen = ruleSets().map(({ id }) => [id, fieldsFor(id, language)]);
  const fields = { "": fieldsFor("oware", language), ...Object.fromEntries(chosen) };
  return { words: wordpress[language], fields, boardFields: boardFields(language) };
}

function boardFields(language: Language): Field[] {
  const named = names[language];
  const options = ruleSets().map(({ id }) => ({ value: id === "oware" ? "" : id, label: named.rules[id] }));
  const typed = Object.entries(wordpress[language].boardFields).map(([name, label]) => ({ name, label }) as Field);
  return [{ name: "rules", label: named.settings.rules, options }, ...typed];
}

function fieldsFor(rules: Rules, language: Language): Field[] {
  const [words, named, form] = [wordpress[language], names[language], teachers[language]];
  const menu = <Value>(unset: string, values: readonly Value[], label: (value: Value) => string | undefined) => [
    { value: "", label: unset },
    ...values.map((value) => ({ value: String(value), label: label(value) ?? String(value) })),
  ];
  const choice = <Value>(
    name: keyof typeof named.settings,
    values: readonly Value[],
    label: (value: Value) => string,
  ) => ({
    name,
    label: named.settings[name],
    options: menu(form.pupilsChoice, values, label),
  });

  const lessonIds = ["all", ...lessonsOf(rules).map(({ id }) => id)];
  const lessonLabel = (id: string) => (id === "all" ? words.basics : lessonTitle(id, language));
  const puzzleSets = THEMES.map((theme) => ({ rules, theme, count: PUZZLES_A_SET }))
    .filter((set) => puzzlesIn(set).length > 0)
    .map((set) => ({
      value: puzzleSetValue(set),
      label: `${learn[language].themes[set.theme]} (${puzzlesIn(set).length})`,
    }));
  const everyRules = ruleSets().map(({ id }) => id);

  return [
    choice("rules", everyRules, (id) => named.rules[id]),
    { name: "lesson", label: form.activities.lesson, options: menu(words.none, lessonIds, lessonLabel) },
    { name: "puzzles", label: form.activities.puzzles, options: [{ value: "", label: words.none }, ...puzzleSets] },
    choice("opponent", OPPONENTS, (opponent) => named.opponents[opponent]),
    choice("level", LEVELS, named.level),
    { name: "heading", label: form.heading },
    choice("lang", LANGUAGES, (tag) => names[tag].language),
    choice("speed", SPEEDS, (speed) => named.values.speed[speed]),
    {
      name: "theme",
      label: words.theme,
      options: menu(words.themes.auto, ["light", "dark"] as const, (theme) => words.themes[theme]),
    },
    { name: "pupil", label: form.ask, on: "ask" },
    { name: "voice", label: named.settings.voice, on: "on" },
  ];
}
