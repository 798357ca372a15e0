import { bundleScript } from "./bundle.ts";
import { write } from "./shell.ts";
import { buildWasm } from "./wasm.ts";
import { buildWords } from "./words.ts";

/** Writes `www/src/generated`: the sources that the hand-written ones import. */
export async function generate(): Promise<void> {
  await buildWasm();
  buildWords();
  await writeAsTexts("worker", { workerScript: "engine/worker" });
  await writeAsTexts("page-scripts", { file: "packages/file-page", scorm: "packages/scorm/page" });
}

/** A module that exports the text of each bundled entry point. */
async function writeAsTexts(module: string, entries: Record<string, string>): Promise<void> {
  const lines = Object.entries(entries).map(
    async ([name, entry]) =>
      `export const ${name}: string = ${JSON.stringify(await bundleScript(`www/src/${entry}.ts`))};`,
  );
  write(`www/src/generated/${module}.ts`, (await Promise.all(lines)).join("\n"));
}
