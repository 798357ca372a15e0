// Compiles the crate to WebAssembly, and writes it as modules that a bundle can carry inside.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { zlibAsync } from "@gfx/zopfli";
import { createDelta } from "fossil-delta";
import { filesIn, run, runPackage, write } from "./shell.ts";

const TARGET = "wasm32-unknown-unknown";
const FOLDER = "www/src/generated/wasm";

export async function buildWasm(): Promise<void> {
  const stamp = `// Built from ${fingerprint()}`;
  const module = `${FOLDER}/bytes.ts`;
  if (existsSync(module) && readFileSync(module, "utf8").startsWith(stamp)) return;

  console.log("Compiling the engine to WebAssembly…");
  // For the whole workspace, so that the checks can reuse what it compiles.
  run("cargo", "build", "--workspace", "--bin=bindgen", "--locked", "--target-dir=target");
  // Not `--features=simd`, which would rename every function, and so change their order and every call.
  const simd = compile(`${FOLDER}/tux/simd.wasm`, ["--features=tux", "--", '--cfg=feature="simd"'], "-O1");
  const scalar = compile(`${FOLDER}/tux/scalar.wasm`, ["--features=tux"], "-O1");
  // The two builds share nearly everything, so the rarer travels as its differences from the other.
  const lines = [await exported("simd", simd), await exported("scalarDelta", createDelta(simd, scalar))];
  write(`${FOLDER}/tux/bytes.ts`, lines.join("\n"));
  // The first screen waits for this one, and nothing in it runs for long.
  const core = compile(`${FOLDER}/core.wasm`, ["--", "-Copt-level=z"], "-Oz");
  write(module, `${stamp}\n${await exported("core", core)}`);
}

/** Also writes the module's bindings beside it. */
function compile(file: string, cargoOptions: string[], level: string): Uint8Array {
  const folder = dirname(file);
  const library = ["--lib", "--crate-type=cdylib", "--release", "--locked", "--target-dir=target"];
  run("cargo", "rustc", ...library, `--target=${TARGET}`, ...cargoOptions);
  run("target/debug/bindgen", `target/${TARGET}/release/sementes.wasm`, folder);
  runPackage("binaryen/bin/wasm-opt", `${folder}/sementes_bg.wasm`, level, "--strip-producers", "-o", file);
  return readFileSync(file);
}

/** Deflated before Base64, so that the script is small even from a host that does not compress. Zopfli saves 5%. */
async function exported(name: string, bytes: Uint8Array): Promise<string> {
  const packed = await zlibAsync(bytes, { numiterations: 3 });
  return `export const ${name}: string = "${Buffer.from(packed).toString("base64")}";`;
}

function fingerprint(): string {
  const hash = createHash("sha256");
  const sources = filesIn("src").filter((path) => !path.startsWith("src/cli/"));
  for (const path of [...sources, "build.rs", "Cargo.toml", "Cargo.lock", "scripts/wasm.ts"])
    hash.update(readFileSync(path));
  return hash.digest("hex");
}
