// Regroups the languages by section, so that a bundle holds only the sections that it uses.
import { existsSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { write } from "./shell.ts";

const FOLDER = "www/src/i18n/languages";

const camelCase = (name: string): string => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** The file name of each section. */
export function sectionFiles(): Record<string, string> {
  const files = readdirSync(`${FOLDER}/en`).filter((name) => name !== "grammar.ts");
  return Object.fromEntries(files.map((file) => [camelCase(basename(file, ".ts")), file]));
}

/** A language is a folder with a file for each section of the English one, or one file that exports them all. */
export function sourceOf(language: string, file: string): string {
  return `i18n/languages/${existsSync(`${FOLDER}/${language}`) ? `${language}/${file}` : `${language}.ts`}`;
}

export function buildWords(): void {
  const languages = readdirSync(FOLDER).map((name) => basename(name, ".ts"));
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
    ...Object.entries(sections).flatMap(gather),
  ];
  write("www/src/generated/words.ts", lines.join("\n"));
}
