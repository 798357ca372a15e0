// Compiles the crate to WebAssembly, and writes it as a module that a bundle can carry inside.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { createDelta } from "fossil-delta";
import { filesIn, run, runPackage, write } from "./shell.ts";

const TARGET = "wasm32-unknown-unknown";
const FOLDER = "www/src/generated/wasm";

export function buildWasm(): void {
  const stamp = `// Built from ${fingerprint()}`;
  const module = `${FOLDER}/bytes.ts`;
  if (existsSync(module) && readFileSync(module, "utf8").startsWith(stamp)) return;

  console.log("Compiling the engine to WebAssembly…");
  // For the whole workspace, so that the checks can reuse what it compiles.
  run("cargo", "build", "--workspace", "--bin=bindgen", "--locked", "--target-dir=target");
  const simd = compile("simd");
  const scalar = compile("scalar");
  // The two builds share nearly everything, so the rarer travels as its differences from the other.
  const lines = [
    stamp,
    `export const simd: string = "${pack(simd)}";`,
    `export const scalarDelta: string = "${pack(createDelta(simd, scalar))}";`,
  ];
  write(module, lines.join("\n"));
}

function compile(flavour: "scalar" | "simd"): Uint8Array {
  const isSimd = flavour === "simd";
  const library = ["--lib", "--crate-type=cdylib", "--release", "--locked", "--target-dir=target"];
  run("cargo", "rustc", ...library, `--target=${TARGET}`, ...(isSimd ? ["--features=simd"] : []));
  run("target/debug/bindgen", `target/${TARGET}/release/sementes.wasm`, FOLDER);
  const optimised = `${FOLDER}/${flavour}.wasm`;
  runPackage("binaryen/bin/wasm-opt", `${FOLDER}/sementes_bg.wasm`, "-O1", "--strip-producers", "-o", optimised);
  return readFileSync(optimised);
}

/** Deflated before Base64, so that the script is small even from a host that does not compress. */
function pack(bytes: Uint8Array): string {
  return deflateSync(bytes, { level: 9, memLevel: 9 }).toString("base64");
}

function fingerprint(): string {
  const hash = createHash("sha256");
  const sources = filesIn("src").filter((path) => !path.startsWith("src/cli/"));
  for (const path of [...sources, "build.rs", "Cargo.toml", "Cargo.lock", "scripts/wasm.ts"])
    hash.update(readFileSync(path));
  return hash.digest("hex");
}
