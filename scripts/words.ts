// Regroups the languages by section, so that a bundle holds only the sections that it uses.
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { write } from "./shell.ts";

const FOLDER = "www/src/i18n/languages";

const camelCase = (name: string): string => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** A language is a folder with a file for each section of the English one, or one file that exports them all. */
export function buildWords(): void {
  const entries = readdirSync(FOLDER);
  const languages = entries.map((name) => basename(name, ".ts"));
  const files = readdirSync(`${FOLDER}/en`).filter((name) => name !== "grammar.ts");

  const gather = (file: string): string[] => {
    const section = camelCase(basename(file, ".ts"));
    const alias = (language: string): string => `${section}_${camelCase(language)}`;
    const source = (language: string): string =>
      entries.includes(language) ? `${language}/${file}` : `${language}.ts`;
    const texts = languages.map((language) => `"${language}": ${alias(language)}`);
    return [
      ...languages.map((each) => `import { ${section} as ${alias(each)} } from "../i18n/languages/${source(each)}";`),
      `export const ${section}: Record<Language, typeof ${alias("en")}> = { ${texts.join(", ")} };`,
    ];
  };
  const types = files.map((file) => camelCase(basename(file, ".ts"))).map((name) => `${name}: typeof ${name}.en`);
  const lines = [
    `export const LANGUAGES = ${JSON.stringify(languages)} as const;`,
    "export type Language = (typeof LANGUAGES)[number];",
    `export type Words = { ${types.join("; ")} };`,
    ...files.flatMap(gather),
  ];
  write("www/src/generated/words.ts", lines.join("\n"));
}
