// Compiles the crate to WebAssembly, and writes it as modules that a bundle can carry inside.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { filesIn, inBackground, packageCommand, run, stop, write } from "./shell.ts";

const TARGET = "wasm32-unknown-unknown";
const FOLDER = "www/src/generated/wasm";
/** wasm-opt is slow, and most changes to the crate leave some of the builds as they were. */
const OPTIMISED = "target/optimised";
const FOR_SIZE = "-Copt-level=z";

export async function buildWasm(): Promise<void> {
  const sources = filesIn("src").filter((path) => !path.startsWith("src/cli/"));
  const stamp = `// Built from ${hashOf([...sources, "build.rs", "Cargo.toml", "Cargo.lock", "scripts/wasm.ts"])}`;
  const module = `${FOLDER}/bytes.ts`;
  if (existsSync(module) && readFileSync(module, "utf8").startsWith(stamp)) return;

  console.log("Compiling the engine to WebAssembly…");
  // For the whole workspace, so that the checks can reuse what it compiles.
  run("cargo", "build", "--workspace", "--bin=bindgen", "--locked", "--target-dir=target");
  const [simd, scalar, full, core] = await Promise.all([
    // Not `--features=simd`, which would rename every function, and so change their order and every call.
    compile("tux/simd", ["--features=tux", "--", '--cfg=feature="simd"'], "-O1"),
    compile("tux/scalar", ["--features=tux"], "-O1"),
    compile("full/full", ["--features=full", "--", FOR_SIZE], "-Oz"),
    compile("core", ["--", FOR_SIZE], "-Oz"),
  ]);
  // LZMA packs Tux a sixth smaller than deflate. It is slower to unpack, which his worker can afford.
  // Its types are its sources, which do not pass our checks.
  const { compress } = await import("lzma1" as string);
  const both = Buffer.concat([simd, scalar]);
  const tux = {
    base64: Buffer.from(compress(both, 7)).toString("base64"),
    simdBytes: simd.length,
    allBytes: both.length,
  };
  write(`${FOLDER}/tux/bytes.ts`, `export const packed = ${JSON.stringify(tux)};`);
  write(`${FOLDER}/full/only.ts`, beyondCore());
  write(`${FOLDER}/full/bytes.ts`, await deflated(full));
  write(module, `${stamp}\n${await deflated(core)}`);
}

/** Also writes the module's bindings beside it. Only wasm-opt is left to run beside the next call. */
async function compile(name: string, cargoOptions: string[], level: string): Promise<Uint8Array> {
  const file = `${FOLDER}/${name}.wasm`;
  const library = ["--lib", "--crate-type=cdylib", "--release", "--locked", "--target-dir=target"];
  run("cargo", "rustc", ...library, `--target=${TARGET}`, ...cargoOptions);
  run("target/debug/bindgen", `target/${TARGET}/release/sementes.wasm`, dirname(file));

  const bound = `${dirname(file)}/sementes_bg.wasm`;
  const optimised = `${OPTIMISED}/${name}/${hashOf([bound, "node_modules/binaryen/package.json"])}${level}.wasm`;
  if (!existsSync(optimised)) {
    const input = `${OPTIMISED}/${name}/input.wasm`;
    rmSync(dirname(input), { recursive: true, force: true });
    write(input, readFileSync(bound));
    const command = packageCommand("binaryen/bin/wasm-opt", input, level, "--strip-producers", "-o", optimised);
    const { isOk, output } = await inBackground(command);
    if (!isOk) stop(`wasm-opt failed.\n${output}`);
  }
  copyFileSync(optimised, file);
  return readFileSync(file);
}

/** Deflated before Base64, so that the script is small even from a host that does not compress. Zopfli saves 5%. */
async function deflated(bytes: Uint8Array): Promise<string> {
  // Only now, because it takes over the reporting of uncaught errors.
  const { zlibAsync } = await import("@gfx/zopfli");
  const packed = await zlibAsync(bytes, { numiterations: 3 });
  return `export const wasm: string = "${Buffer.from(packed).toString("base64")}";`;
}

/** A module with what the full build has and the core lacks. It imports no code, so it adds none to a first load. */
function beyondCore(): string {
  const [core = [], full = []] = ["", "/full"].map((build) => [
    ...readFileSync(`${FOLDER}${build}/sementes.d.ts`, "utf8").matchAll(
      /^export (function|class|type|interface) (\w+)/gm,
    ),
  ]);
  const added = full.filter(([, , name]) => !core.some((known) => known[2] === name));
  const namesOf = (...kinds: string[]) =>
    added.filter(([, kind = ""]) => kinds.includes(kind)).map(([, , name]) => name);
  const values = namesOf("function", "class");
  return [
    'import type * as full from "./sementes.js";',
    `export type { ${namesOf("type", "interface")} } from "./sementes.js";`,
    ...namesOf("class").map((name) => `export type ${name} = full.${name};`),
    ...values.map((name) => `export let ${name}: typeof full.${name};`),
    `export function bindFullEngine(module: typeof full): void { ({ ${values} } = module); }`,
  ].join("\n");
}

function hashOf(files: readonly string[]): string {
  return files.reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256")).digest("hex");
}
