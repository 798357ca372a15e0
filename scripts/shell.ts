import { execFile, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Runs a program, and ends this process if it fails. */
export function run(program: string, ...args: string[]): void {
  const { status, error } = spawnSync(program, args, { stdio: "inherit" });
  if (status !== 0) stop(`${program} ${args.join(" ")} failed${error ? `: ${error.message}` : "."}`);
}

/** Runs a program beside this one, and gathers what it prints. */
export function inBackground([program = "", ...args]: readonly string[]): Promise<{ isOk: boolean; output: string }> {
  return new Promise((resolve) => {
    execFile(program, args, { maxBuffer: 1e8 }, (error, printed, complaints) =>
      resolve({ isOk: !error, output: printed + (error?.message ?? complaints) }),
    );
  });
}

/** A command of an installed npm package, such as `typescript/bin/tsc`, as it runs on every system. */
export function packageCommand(command: string, ...args: string[]): [string, ...string[]] {
  return [process.execPath, join("node_modules", command), ...args];
}

export function runPackage(command: string, ...args: string[]): void {
  run(...packageCommand(command, ...args));
}

export function stop(message: string): never {
  console.error(`\n${message}\n`);
  process.exit(1);
}

export function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** The paths of all the files below a folder, in order. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      return entry.isDirectory() ? filesIn(path) : [path];
    })
    .sort();
}
