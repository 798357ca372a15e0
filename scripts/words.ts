// Regroups the languages by section, so that a bundle holds only the sections that it uses.
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { write } from "./shell.ts";

const FOLDER = "www/src/i18n/languages";

const camelCase = (name: string): string => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** The file name of each section. */
export function sectionFiles(): Record<string, string> {
  const files = readdirSync(`${FOLDER}/en`).filter((name) => name !== "grammar.ts");
  return Object.fromEntries(files.map((file) => [camelCase(basename(file, ".ts")), file]));
}

export const sourceOf = (language: string, file: string): string => `i18n/languages/${language}/${file}`;

export function buildWords(): void {
  const languages = readdirSync(FOLDER);
  const sections = sectionFiles();

  const gather = ([section, file]: [string, string]): string[] => {
    const alias = (language: string): string => `${section}_${camelCase(language)}`;
    const texts = languages.map((language) => `"${language}": ${alias(language)}`);
    return [
      ...languages.map((each) => `import { ${section} as ${alias(each)} } from "../${sourceOf(each, file)}";`),
      `export const ${section}: Record<Language, typeof ${alias("en")}> = { ${texts.join(", ")} };`,
    ];
  };
  const types = Object.keys(sections).map((name) => `${name}: typeof ${name}.en`);
  const lines = [
    `export const LANGUAGES = ${JSON.stringify(languages)} as const;`,
    "export type Language = (typeof LANGUAGES)[number];",
    `export type Words = { ${types.join("; ")} };`,
    // The site's modules swap this file for one that has to fetch them.
    "export const loadAllWords = async (): Promise<void> => {};",
    ...Object.entries(sections).flatMap(gather),
  ];
  write("www/src/generated/words.ts", lines.join("\n"));
}
