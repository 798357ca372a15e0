// A process takes seconds to load Playwright, warm it up and start Chromium. So the files that need a browser share a
// few processes, in which their tests run one after another.
import { readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { filesIn, write } from "./shell.ts";

/** The programs that run every test: `count` groups, and then the short files, which keep the cores busy to the end. */
export function testPrograms(count: number): string[] {
  const files = filesIn("tests").filter((path) => path.endsWith(".test.js"));
  files.sort((one, other) => statSync(other).size - statSync(one).size);
  const inBrowser = files.filter((file) => readFileSync(file, "utf8").includes("useSite"));
  const groups = Array.from({ length: count }, (_, group) => {
    const program = `target/test-groups/${group}.js`;
    write(program, programFor(inBrowser.filter((_, index) => index % count === group)));
    return program;
  });
  return [...groups, ...files.filter((file) => !inBrowser.includes(file))];
}

/** No test starts until every file has loaded, or Node would take a later file's tests for parts of it. */
function programFor(files: string[]): string {
  const imports = files.map((file) => `import("${pathToFileURL(file)}")`);
  return `import { before } from "node:test";
    const loading = Promise.all([${imports}]);
    before(() => loading);`;
}
