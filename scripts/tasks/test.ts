import { spawnSync } from "node:child_process";
import { build } from "../build.ts";
import { findChromium, findProgram } from "../chromium.ts";
import { filesIn, run, runPackage, stop } from "../shell.ts";

findChromium();
for (const [command, component] of [
  ["fmt", "rustfmt"],
  ["clippy", "clippy"],
] as const) {
  if (spawnSync("cargo", [command, "--version"]).status !== 0) {
    stop(`The checks need ${component}.\nRun: rustup component add ${component}`);
  }
}

await build();

run("cargo", "fmt", "--all", "--check");
run("cargo", "clippy", "--workspace", "--all-targets", "--", "--deny=warnings");
// As a release, so that it reuses the macros that the build has just compiled.
for (const features of ["", "tux,simd"]) {
  const wasm = ["--lib", "--release", "--target=wasm32-unknown-unknown", `--features=${features}`];
  run("cargo", "clippy", ...wasm, "--", "--deny=warnings");
}
runPackage("@biomejs/biome/bin/biome", "ci", "--error-on-warnings");
runPackage("typescript/bin/tsc");
runPackage("knip/bin/knip.js");
if (process.env.CI || findProgram(["phpcs"])) run("phpcs");
else console.log("Skipped the PHP linter. On Debian: sudo apt-get install php-cli php-codesniffer");

run("cargo", "test", "--workspace");
const tests = filesIn("tests").filter((path) => path.endsWith(".test.js"));
run(process.execPath, "--import", "tsx", "--test", "--test-concurrency=2", "--test-reporter=spec", ...tests);
