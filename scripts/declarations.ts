// The package's types: what `api.ts` exports and the types that those mention, in one file, and nothing of the inside.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { Extractor, ExtractorConfig, type ExtractorMessage } from "@microsoft/api-extractor";
import { runPackage, stop } from "./shell.ts";

const EMITTED = resolve("target/declarations");
const ENTRIES = ["www/src/engine/api.ts", "www/src/element/module.ts"];
const GENERATED = "generated/wasm/sementes.d.ts";

export function declarations(): { index: string; element: string } {
  rmSync(EMITTED, { recursive: true, force: true });
  const emit = ["--declaration", "--emitDeclarationOnly", "--noCheck", "--rootDir", "www/src", "--outDir", EMITTED];
  runPackage("typescript/bin/tsc", "--ignoreConfig", "--strict", "--module", "preserve", ...emit, ...ENTRIES);
  cpSync(`www/src/${GENERATED}`, `${EMITTED}/${GENERATED}`);
  const element = readFileSync(`${EMITTED}/element/module.d.ts`, "utf8").replace("../engine/api.ts", "./index.js");
  return { index: rolledUp(`${EMITTED}/engine/api.d.ts`), element };
}

function rolledUp(entry: string): string {
  const output = `${EMITTED}/index.d.ts`;
  const compilerOptions = { module: "preserve", lib: ["es2022"], types: [], skipLibCheck: true };
  const config = ExtractorConfig.prepare({
    configObject: {
      projectFolder: EMITTED,
      mainEntryPointFilePath: entry,
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      dtsRollup: { enabled: true, untrimmedFilePath: output },
      newlineKind: "lf",
    },
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve("package.json"),
  });
  // It reports the version of its compiler on every run.
  const messageCallback = (message: ExtractorMessage) => {
    message.handled = message.messageId === "console-preamble";
  };
  if (!Extractor.invoke(config, { messageCallback }).succeeded) stop("The package's types could not be gathered.");
  return readFileSync(output, "utf8");
}
