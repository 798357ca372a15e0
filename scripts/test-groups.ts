// A process spends seconds on loading the page's sources, warming Playwright up and starting Chromium. So test files
// share a few processes, in which their tests run one after another.
import { readFileSync, statSync } from "node:fs";
import { filesIn, write } from "./shell.ts";

/** A file that changes a global, has a hook that would reach the others' tests, or needs an engine not yet loaded. */
const RUNS_ALONE = /globalThis|^(before|beforeEach|afterEach)\(|not-initialized/m;

/** The programs that run every test. The short ones come last, to keep the cores busy to the end. */
export function testPrograms(groupCount: number): string[] {
  const files = filesIn("tests").filter((path) => path.endsWith(".test.js"));
  files.sort((one, other) => statSync(other).size - statSync(one).size);
  const kinds: Record<"browser" | "node" | "alone", string[]> = { browser: [], node: [], alone: [] };
  for (const file of files) {
    const text = readFileSync(file, "utf8");
    kinds[RUNS_ALONE.test(text) ? "alone" : text.includes("useSite") ? "browser" : "node"].push(file);
  }
  const groupsOf = (kind: keyof typeof kinds) =>
    Array.from({ length: groupCount }, (_, group) => {
      const program = `target/test-groups/${kind}-${group}.js`;
      write(program, programFor(kinds[kind].filter((_, index) => index % groupCount === group)));
      return program;
    });
  return [...groupsOf("browser"), ...groupsOf("node"), ...kinds.alone];
}

/**
 * No test starts until every file has loaded, or Node would take a later file's tests for parts of it.
 * A file that cannot load fails a test of its own.
 */
function programFor(files: string[]): string {
  return `import { before, test } from "node:test";
    const load = (file) => import("../../" + file).catch((error) => void test(file, () => Promise.reject(error)));
    const loading = Promise.all(${JSON.stringify(files)}.map(load));
    before(() => loading);`;
}
