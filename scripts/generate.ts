import { bundleScript } from "./bundle.ts";
import { write } from "./shell.ts";
import { buildWasm } from "./wasm.ts";
import { buildWords } from "./words.ts";

/** Writes `www/src/generated`: the sources that the hand-written ones import. */
export async function generate(): Promise<void> {
  await buildWasm();
  buildWords();
  await writeTuxProgram();
  await writeAsTexts("page-scripts", { file: "packages/file-page", scorm: "packages/scorm/page" });
}

async function writeTuxProgram(): Promise<void> {
  // In older syntax, so that no later bundler rewrites it to call helpers that a worker would lack.
  const program = await bundleScript("www/src/engine/worker.ts", { globalName: "program", target: "es2020" });
  const head = 'export function tuxProgram(): typeof import("../engine/worker.ts")';
  write("www/src/generated/worker.ts", `// @ts-nocheck\n${head} {${program}return program}`);
}

/** A module that exports the text of each bundled entry point. */
async function writeAsTexts(module: string, entries: Record<string, string>): Promise<void> {
  const lines = Object.entries(entries).map(
    async ([name, entry]) =>
      `export const ${name}: string = ${JSON.stringify(await bundleScript(`www/src/${entry}.ts`))};`,
  );
  write(`www/src/generated/${module}.ts`, (await Promise.all(lines)).join("\n"));
}
