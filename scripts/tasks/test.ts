// Builds, then runs the tests in Node and the browser beside the linters. Rust's checks run meanwhile.
import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { finished } from "node:stream/promises";
import { run as runTests } from "node:test";
import { spec } from "node:test/reporters";
import { findChromium, findProgram } from "../chromium.ts";
import { inBackground, packageCommand, stop } from "../shell.ts";
import { testPrograms } from "../test-groups.ts";

const DENY = ["--", "--deny=warnings"];
// As a release, so that it reuses the macros that the build has compiled.
const WASM = ["--lib", "--release", "--target=wasm32-unknown-unknown"];
const HAS_PHP = process.env.CI || findProgram(["phpcs"]);

const BUILD = [process.execPath, "--import=tsx", "scripts/tasks/build.ts"];
const LINTERS = [
  packageCommand("@biomejs/biome/bin/biome", "ci", "--error-on-warnings"),
  packageCommand("typescript/bin/tsc"),
  packageCommand("knip/bin/knip.js"),
  ...(HAS_PHP ? [["phpcs"]] : []),
];
const RUST_CHECKS = [
  ["cargo", "fmt", "--all", "--check"],
  // Not the example, which clippy checks and which has no tests.
  ["cargo", "test", "--workspace", "--tests"],
  ["cargo", "test", "--workspace", "--doc"],
  ["cargo", "clippy", "--workspace", "--all-targets", ...DENY],
  ...["", "full", "tux,simd"].map((features) => ["cargo", "clippy", ...WASM, `--features=${features}`, ...DENY]),
];

findChromium();
for (const [command, component] of [
  ["fmt", "rustfmt"],
  ["clippy", "clippy"],
] as const) {
  if (spawnSync("cargo", [command, "--version"]).status !== 0) {
    stop(`The checks need ${component}.\nRun: rustup component add ${component}`);
  }
}
if (!HAS_PHP) console.log("Skipped the PHP linter. On Debian: sudo apt-get install php-cli php-codesniffer");

const failures: string[] = [];
await Promise.all([buildAndTest(), runInTurn(RUST_CHECKS)]);
if (failures.length > 0) stop(`Failed:\n${failures.join("\n")}`);

async function buildAndTest(): Promise<void> {
  if (await passes(BUILD)) await Promise.all([runInTurn(LINTERS), runTestFiles()]);
}

async function runInTurn(commands: string[][]): Promise<void> {
  for (const command of commands) await passes(command);
}

/** It prints when the command is done, so that the lines of each stay together. */
async function passes(command: string[]): Promise<boolean> {
  const { isOk, output } = await inBackground(command);
  console.log(`\n$ ${command.join(" ")}\n${output}`);
  if (!isOk) failures.push(command.join(" "));
  return isOk;
}

async function runTestFiles(): Promise<void> {
  // A browser test spends part of its time waiting.
  const concurrency = Math.min(2 * availableParallelism(), 8);
  const tests = runTests({ files: testPrograms(concurrency), concurrency });
  tests.on("test:fail", ({ file, name, details }) => {
    if (Reflect.get(details.error, "failureType") !== "subtestsFailed") failures.push(`${file}: ${name}`);
  });
  const report = tests.compose(new spec());
  report.pipe(process.stdout);
  await finished(report);
}
