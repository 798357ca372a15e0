// Builds, then runs the tests in Node and the browser beside the linters and the Rust tests.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { finished } from "node:stream/promises";
import { run as runTests } from "node:test";
import { spec } from "node:test/reporters";
import { build } from "../build.ts";
import { findChromium, findProgram } from "../chromium.ts";
import { filesIn, inBackground, packageCommand, stop } from "../shell.ts";

const DENY = ["--", "--deny=warnings"];
// As a release, so that it reuses the macros that the build has just compiled.
const WASM = ["--lib", "--release", "--target=wasm32-unknown-unknown"];
const HAS_PHP = process.env.CI || findProgram(["phpcs"]);

const CHECKS: string[][] = [
  packageCommand("@biomejs/biome/bin/biome", "ci", "--error-on-warnings"),
  packageCommand("typescript/bin/tsc"),
  packageCommand("knip/bin/knip.js"),
  ...(HAS_PHP ? [["phpcs"]] : []),
  ["cargo", "fmt", "--all", "--check"],
  ["cargo", "clippy", "--workspace", "--all-targets", ...DENY],
  ...["", "full", "tux,simd"].map((features) => ["cargo", "clippy", ...WASM, `--features=${features}`, ...DENY]),
  // Not the example, which clippy has checked and which has no tests.
  ["cargo", "test", "--workspace", "--tests"],
  ["cargo", "test", "--workspace", "--doc"],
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

await build();
const failures = (await Promise.all([runChecks(), runNodeTests()])).flat();
if (failures.length > 0) stop(`Failed:\n${failures.join("\n")}`);

/** Gives the commands that failed. Each prints when it is done, so that its lines stay together. */
async function runChecks(): Promise<string[]> {
  const failed: string[] = [];
  for (const command of CHECKS) {
    const { isOk, output } = await inBackground(command);
    console.log(`\n$ ${command.join(" ")}\n${output}`);
    if (!isOk) failed.push(command.join(" "));
  }
  return failed;
}

/** Gives the files that failed. */
async function runNodeTests(): Promise<string[]> {
  const files = filesIn("tests").filter((path) => path.endsWith(".test.js"));
  files.sort((one, other) => likelyLength(other) - likelyLength(one));
  const failed = new Set<string>();
  // A browser test spends part of its time waiting.
  const tests = runTests({ files, concurrency: Math.min(availableParallelism() + 1, 8) });
  tests.on("test:fail", ({ file, name }) => failed.add(file ?? name));
  const report = tests.compose(new spec());
  report.pipe(process.stdout);
  await finished(report);
  return [...failed];
}

/** The longest files start first, so that none is left running alone at the end. */
function likelyLength(file: string): number {
  const text = readFileSync(file, "utf8");
  return text.length * (text.includes("useSite") ? 100 : 1);
}
