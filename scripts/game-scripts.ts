// The scripts of the site's game page: `loading.js`, the ES modules that it fetches, and `classic.js` for where it
// cannot. A module is named after its contents and its imports, so those of two releases never meet.
import { basename, resolve } from "node:path";
import type { Metafile, Plugin } from "esbuild";
import * as everySection from "../www/src/generated/words.ts";
import { LANGUAGES, type Language, type Words } from "../www/src/i18n/index.ts";
import { bundle, bundleScript, squeezed, stylesAsText } from "./bundle.ts";
import { marked, shortHash } from "./marks.ts";
import { sectionFiles, sourceOf } from "./words.ts";

const GAME = "www/src/site/game.ts";
const ENGINE = "www/src/engine/load.ts";
/** A first load gets the words whose keys its script names, and those of these errors, which the engine names. */
const ERRORS_IN_PLAY = ["illegal-move", "game-over"];
const WORDS: Record<keyof Words, Record<Language, object>> = everySection;
const FOLDER = "modules";

export async function gameScripts(): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  const addWords = async (name: string, languages: readonly string[], used: Map<string, string>) => {
    const text = await wordsModule(languages, used);
    const file = `words-${name}-${shortHash(text)}.js`;
    files[`${FOLDER}/${file}`] = text;
    return file;
  };
  const allWords = await addWords("all", LANGUAGES, await wordsUsed(false));
  const firstWords = await wordsUsed(true);
  const words: Record<string, string> = {};
  for (const language of LANGUAGES) words[language] = `./${FOLDER}/${await addWords(language, [language], firstWords)}`;

  const { outputFiles, metafile } = await bundle({
    entryPoints: [GAME, ENGINE],
    format: "esm",
    splitting: true,
    charset: "utf8",
    outdir: FOLDER,
    entryNames: "[name]-[hash]",
    external: [`./${allWords}`],
    define: { ALL_WORDS: JSON.stringify(`./${allWords}`) },
    plugins: [stylesAsText, wordsApart, firstScreenTogether],
  });
  for (const { path, text } of outputFiles) files[`${FOLDER}/${basename(path)}`] = await squeezed(text, true);

  const first = firstModules(metafile);
  // The comment has Chrome compile a script while it arrives, on another thread.
  for (const name of first.shared) files[name.slice(2)] = `//# allFunctionsCalledOnLoad\n${files[name.slice(2)]}`;
  const define = { MODULES: JSON.stringify({ ...first, words }) };
  files["loading.js"] = await bundleScript("www/src/site/loading.ts", { define });
  files["classic.js"] = await bundleScript("www/src/site/classic.ts");
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, marked(name, text)]));
}

function firstModules({ outputs }: Metafile): { engine: string; game: string; shared: string[] } {
  const outputOf = (entry: string) => Object.keys(outputs).find((name) => outputs[name]?.entryPoint === entry) ?? "";
  const [engine, game] = [outputOf(ENGINE), outputOf(GAME)];
  const imports = [engine, game].flatMap((name) => outputs[name]?.imports ?? []);
  const shared = imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => `./${path}`);
  return { engine: `./${engine}`, game: `./${game}`, shared: [...new Set(shared)] };
}

/**
 * esbuild makes a chunk for each set of entry points that shares some code, and many small chunks compress badly.
 * So each late module is made to import the whole first screen, which has arrived by then anyway.
 */
const firstScreenTogether: Plugin = {
  name: "first-screen-together",
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import"
        ? { path: resolve(resolveDir, path).slice(process.cwd().length + 1), namespace: "late" }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "late" }, ({ path }) => ({
      contents: `import "./${GAME}"; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: ".",
    }));
  },
};

const withoutLateModules: Plugin = {
  name: "without-late-modules",
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ kind }) => (kind === "dynamic-import" ? { external: true } : undefined));
  },
};

/** In place of the words themselves, sections that look them up. Each is marked, to be found in a bundle. */
const wordsApart: Plugin = {
  name: "words-apart",
  setup(bundler) {
    const lines = [
      'import { section } from "../site/words.ts";',
      'export { loadAllWords } from "../site/words.ts";',
      `export const LANGUAGES = ${JSON.stringify(LANGUAGES)};`,
      ...Object.keys(sectionFiles()).map(
        (name) => `export const ${name} = /* @__PURE__ */ section("${name}", "words");`,
      ),
    ];
    bundler.onLoad({ filter: /generated[\\/]words\.ts$/ }, () => ({ contents: lines.join("\n") }));
  },
};

/** The words that the game's script can reach, as an expression for each section, in which `$` stands for all of it. */
async function wordsUsed(isFirstScreen: boolean): Promise<Map<string, string>> {
  const plugins = isFirstScreen ? [wordsApart, withoutLateModules] : [wordsApart];
  const script = await bundleScript(GAME, { format: "esm", plugins });
  const tokens = new Set(script.match(/\w+/g));
  const isNamed = (key: string) => tokens.has(key) || script.includes(`"${key}"`) || ERRORS_IN_PLAY.includes(key);
  const expression = (section: string): string => {
    if (!isFirstScreen) return "$";
    const keys = Object.keys(WORDS[section as keyof Words].en).filter(isNamed);
    return `{ ${keys.map((key) => `"${key}": $["${key}"]`)} }`;
  };
  return new Map(script.match(/\w+(?=","words"\))/g)?.map((section) => [section, expression(section)]));
}

async function wordsModule(languages: readonly string[], used: Map<string, string>): Promise<string> {
  const files = Object.entries(sectionFiles()).filter(([name]) => used.has(name));
  // Section by section, so that a compressor finds one Portuguese near the other.
  const imports = files.flatMap(([name, file]) =>
    languages.map((language, index) => `import { ${name} as ${name}${index} } from "./${sourceOf(language, file)}";`),
  );
  const lists = languages.map((language, index) => {
    const sections = files.map(([name]) => `${name}: ${used.get(name)?.replaceAll("$", name + index)}`);
    return `"${language}": { ${sections} }`;
  });
  const contents = `${imports.join("\n")}\nexport default { ${lists} };`;
  const { outputFiles } = await bundle({ stdin: { contents, resolveDir: "www/src" }, format: "esm", charset: "utf8" });
  const text = outputFiles.map((file) => file.text).join("");
  // That drops the keys which are left out, but would put each language apart from the others.
  return languages.length === 1 ? squeezed(text, true) : text;
}
