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

/** The name under which `importOf` imports a language's own file. */
export const aliasOf = (section: string, language: string): string => `${section}_${camelCase(language)}`;

/** `root` is the way to `www/src`. */
export const importOf = ([section, file]: [string, string], language: string, root: string): string =>
  `import { ${section} as ${aliasOf(section, language)} } from "${root}/i18n/languages/${language}/${file}";`;

export function buildWords(): void {
  const languages = readdirSync(FOLDER);
  const sections = Object.entries(sectionFiles());
  const types = sections.map(([name]) => `${name}: typeof ${aliasOf(name, "en")}`);
  const english = sections.map((section) => importOf(section, "en", ".."));
  write("www/src/generated/sections.ts", [...english, `export type Words = { ${types.join("; ")} };`].join("\n"));

  const gather = ([name, file]: [string, string]): string[] => {
    const texts = languages.map((language) => `"${language}": ${aliasOf(name, language)}`);
    return [
      ...languages.map((language) => importOf([name, file], language, "..")),
      `export const ${name} = /* @__PURE__ */ completed({ ${texts} }) as Record<Language, typeof ${aliasOf(name, "en")}>;`,
    ];
  };
  const lines = [
    'import { completed } from "../i18n/regions.ts";',
    `export const LANGUAGES = ${JSON.stringify(languages)} as const;`,
    "export type Language = (typeof LANGUAGES)[number];",
    // The site's modules swap this file for one that has to fetch them.
    "export const loadAllWords = async (): Promise<void> => {};",
    ...sections.flatMap(gather),
  ];
  write("www/src/generated/words.ts", lines.join("\n"));
}
