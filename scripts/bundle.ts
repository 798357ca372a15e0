import { readFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { minify } from "@swc/core";
import { type BuildOptions, build, type OutputFile, type Plugin } from "esbuild";
import type { Files } from "../www/src/packages/zip.ts";

/** The oldest browsers that run Rust's default WebAssembly features. */
const BROWSERS = ["safari15.1", "chrome96", "firefox95"];

/** A minified classic script that can also be put inside a page, and reads the same in any encoding. */
export async function bundleScript(entry: string, options: BuildOptions = {}): Promise<string> {
  const plugins = [stylesAsText, ...(options.plugins ?? [])];
  const script = textOf(await bundle({ entryPoints: [entry], format: "iife", ...options, plugins }));
  return safeInPage(script);
}

/** The same, for a script that other people's pages load, where every kilobyte counts. */
export async function bundleForEmbedding(entry: string, plugins: Plugin[] = []): Promise<string> {
  return safeInPage(await squeezed(await bundleScript(entry, { legalComments: "inline", plugins }), false));
}

/** A second minifier, slower than esbuild's, takes off another 3%. */
export async function squeezed(script: string, module: boolean): Promise<string> {
  const { code } = await minify(script, {
    module,
    compress: { passes: 3, ecma: module ? 2020 : 5 },
    mangle: true,
    format: { comments: "some" },
  });
  return `${code}${code.endsWith(";") ? "" : ";"}`;
}

/** Minifiers escape `</script`, but leave these in regular expressions. */
function safeInPage(script: string): string {
  return script.replace(/<(?=!--)|[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Readable ES modules, by file name. What the entry points share, or reach by `import()`, goes in modules of its own. */
export async function bundleModules(entryPoints: Record<string, string>): Promise<Files> {
  const options = { format: "esm", minify: false, splitting: true, chunkNames: "[name]-[hash]", outdir: "." } as const;
  const { outputFiles: files } = await bundle({
    entryPoints,
    ...options,
    external: ["node:*"],
    plugins: [stylesAsText],
  });
  return Object.fromEntries(files.map(({ path, text }) => [basename(path), text]));
}

export async function bundleStyles(entry: string): Promise<string> {
  return forOldSafari(textOf(await bundle({ entryPoints: [entry] })));
}

/** Two things that Safari lacks before 15.4, and that esbuild does not lower. The first has an older name. */
function forOldSafari(styles: string): string {
  return styles
    .replaceAll("overflow-wrap:anywhere", "word-break:break-word")
    .replace(
      /[^{}]*:focus-visible[^{}]*\{[^{}]*\}/g,
      (rule) => `${rule}@supports not selector(:focus-visible){${rule.replaceAll(":focus-visible", ":focus")}}`,
    );
}

/** Minified, for the oldest browsers, unless `options` say otherwise. */
export function bundle(options: BuildOptions) {
  // A host's own minifier may strip the spaces in a template literal, but leaves a string alone.
  const supported = { "template-literal": options.format !== "iife" };
  return build({ bundle: true, minify: true, target: BROWSERS, supported, ...options, write: false, metafile: true });
}

function textOf({ outputFiles }: { outputFiles: OutputFile[] }): string {
  return outputFiles.map((file) => file.text).join("");
}

/** A script that imports a stylesheet gets its minified text, to adopt in a shadow root. */
export const stylesAsText: Plugin = {
  name: "styles-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await bundleStyles(path), loader: "text" }));
  },
};

/** Turns each `import()` into a plain import. Otherwise esbuild wraps most modules in a function, at 7 KB in all. */
export const nothingLate: Plugin = {
  name: "nothing-late",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const imports: string[] = [];
      const source = (await readFile(path, "utf8")).replace(/(?<!typeof )\bimport\(("[^"]+")\)/g, (_, module) => {
        const count = imports.push(`import * as late${imports.length + 1} from ${module};`);
        return `Promise.resolve(late${count})`;
      });
      return imports.length > 0 ? { contents: imports.join("") + source, loader: "ts" } : undefined;
    });
  },
};

/** A script that holds everything needs no core of its own, since the full engine has all that the core has. */
export const oneEngine: Plugin = {
  name: "one-engine",
  setup(bundler) {
    bundler.onResolve({ filter: /generated\/wasm\/(bytes\.ts|sementes\.js)$/ }, ({ path }) => ({
      path: resolve("www/src/generated/wasm/full", basename(path)),
    }));
    // The index exports both, and must not get one name from two modules.
    bundler.onResolve({ filter: /full\/only\.ts$/ }, ({ importer }) =>
      basename(importer) === "index.ts" ? { path: resolve("www/src/generated/wasm/full/sementes.js") } : undefined,
    );
  },
};

/** Leaves the engine's WebAssembly out of a bundle, which gets it from the module `standIn` instead. */
export const wasmFrom = (standIn: string): Plugin => ({
  name: "wasm-from",
  setup(bundler) {
    bundler.onResolve({ filter: /generated\/wasm\/(full\/)?bytes\.ts$/ }, () => ({
      path: resolve(standIn),
      sideEffects: false,
    }));
  },
});
