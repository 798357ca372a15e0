// Splits a program into a first script and parts that may run after it. All are classic scripts, because browsers
// refuse modules from a disk, in a sandboxed frame and with a wrong MIME type.
import { basename } from "node:path";
import type { Plugin } from "esbuild";
import { bundle, bundleScript, stylesAsText } from "./bundle.ts";

/** The scripts by file name. The first holds whatever it shares with the others, and lends it through `lent`. */
export async function bundleInParts(
  entryPoints: Record<string, string>,
  lent: string,
  plugins: Plugin[],
): Promise<Record<string, string>> {
  const files = await bundle({
    entryPoints,
    format: "esm",
    splitting: true,
    outdir: ".",
    plugins: [stylesAsText, ...plugins],
  });
  const modules = new Map(files.map(({ path, text }) => [`./${basename(path)}`, text]));
  const [first = "", ...parts] = Object.keys(entryPoints).map((name) => `${name}.js`);
  const shared = [...new Set(modules.get(`./${first}`)?.match(/\.\/chunk-\w+\.js/g))];
  const lender = [
    ...shared.map((chunk, index) => `import * as chunk${index} from "${chunk}";`),
    `import "./${first}";`,
    `${lent} = { ${shared.map((chunk, index) => `"${chunk}": chunk${index}`)} };`,
  ];
  modules.set("./lender.js", lender.join("\n"));

  const scripts = { [first]: await bundleScript("./lender.js", { plugins: [fromMemory(modules)] }) };
  for (const part of parts) {
    scripts[part] = await bundleScript(`./${part}`, {
      plugins: [fromMemory(modules, shared)],
      format: "cjs",
      banner: { js: "((require,module)=>{" },
      footer: { js: `})(chunk=>${lent}[chunk],{});` },
    });
  }
  return scripts;
}

export function fromMemory(modules: Map<string, string>, external: readonly string[] = []): Plugin {
  return {
    name: "from-memory",
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path }) =>
        modules.has(path) ? { path, namespace: "memory", external: external.includes(path) } : undefined,
      );
      bundler.onLoad({ filter: /./, namespace: "memory" }, ({ path }) => ({
        contents: modules.get(path),
        resolveDir: "www/src",
      }));
    },
  };
}
