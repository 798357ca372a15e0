// The scripts of the site's game page, in the order that a first visit needs them:
//   loading.js       fetches the next three
//   game-<tag>.js    the first screen's words, in one language
//   game.js          the board and the game's screen
//   game-core.js     the WebAssembly that knows the rules
//   game-screens.js  the other screens, and all the words in every language
//   game-tux.js      Tux
import { createHash } from "node:crypto";
import type { Plugin } from "esbuild";
import { core } from "../www/src/generated/wasm/bytes.ts";
import { LANGUAGES } from "../www/src/generated/words.ts";
import { bundleScript, wasmFrom } from "./bundle.ts";
import { bundleInParts, fromMemory } from "./parts.ts";
import { sectionFiles, sourceOf } from "./words.ts";

const GAME = "www/src/site/game.ts";
const LATE_CORE = "www/src/site/late-core.ts";
const SCREENS = "www/src/app/other-screens.ts";
const TUX = "www/src/engine/thinker.ts";
/** See `site/release.ts`. */
const SHARED = "self.SEMENTES_RELEASE";

export async function gameScripts(): Promise<Record<string, string>> {
  const entries = { game: GAME, "game-screens": SCREENS, "game-tux": TUX };
  const scripts = await bundleInParts(entries, `${SHARED}.chunks`, [wordsApart, wasmFrom(LATE_CORE)]);
  scripts["game-core.js"] = `${SHARED}.core="${core}";${SHARED}.onCore()`;
  const first = await sectionsUsedBy(GAME);
  const all = [...first, ...(await sectionsUsedBy(SCREENS))];
  for (const language of LANGUAGES) scripts[`game-${language}.js`] = await wordsScript([language], first);
  scripts["game-screens.js"] = (await wordsScript(LANGUAGES, all)) + scripts["game-screens.js"];

  const guarded = Object.entries(scripts).map(([name, script]) => [name, withGuard(name, script)]);
  const files = [...guarded, ["loading.js", await bundleScript("www/src/site/loading.ts")]];
  const name = `sementes_${createHash("sha256").update(String(files)).digest("hex").slice(0, 12)}`;
  return Object.fromEntries(files.map(([file, script]) => [file, script?.replaceAll("SEMENTES_RELEASE", name)]));
}

/** A script of another release finds nothing under its own name, and so does not run. Nor does the game run twice. */
function withGuard(name: string, script: string): string {
  if (name !== "game.js") return `if(${SHARED}){${script}}`;
  // The comment has Chrome compile the script while it arrives, on another thread.
  return `//# allFunctionsCalledOnLoad\nif(${SHARED}&&!${SHARED}.chunks){${SHARED}.fetchCore();${script}}`;
}

/** In place of the words themselves, sections that look them up. Each is marked, to be found in a bundle. */
const wordsApart: Plugin = {
  name: "words-apart",
  setup(bundler) {
    const lines = [
      'import { section } from "../site/release.ts";',
      `export const LANGUAGES = ${JSON.stringify(LANGUAGES)};`,
      ...Object.keys(sectionFiles()).map(
        (name) => `export const ${name} = /* @__PURE__ */ section("${name}", "words");`,
      ),
    ];
    bundler.onLoad({ filter: /generated[\\/]words\.ts$/ }, () => ({ contents: lines.join("\n") }));
  },
};

async function sectionsUsedBy(entry: string): Promise<string[]> {
  return (await bundleScript(entry, { plugins: [wordsApart] })).match(/\w+(?=","words"\))/g) ?? [];
}

function wordsScript(languages: readonly string[], sections: readonly string[]): Promise<string> {
  const files = Object.entries(sectionFiles()).filter(([name]) => sections.includes(name));
  // Section by section, so that a compressor finds one Portuguese near the other.
  const imports = files.flatMap(([name, file]) =>
    languages.map((language, index) => `import { ${name} as ${name}${index} } from "./${sourceOf(language, file)}";`),
  );
  const lists = languages.map(
    (language, index) =>
      `Object.assign((${SHARED}.words["${language}"] ??= {}), { ${files.map(([name]) => `${name}: ${name}${index}`)} });`,
  );
  const entry = new Map([["./words.js", [...imports, ...lists].join("\n")]]);
  return bundleScript("./words.js", { plugins: [fromMemory(entry)] });
}
