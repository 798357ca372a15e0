// Our licence, followed by those of the libraries that the site's scripts carry.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesIn } from "./shell.ts";

interface Library {
  name: string;
  licence: string;
  folder: string;
}

/** The part of `cargo metadata` that is read here. */
interface Metadata {
  packages: { id: string; name: string; license: string; manifest_path: string; targets: { kind: string[] }[] }[];
  resolve: { root: string; nodes: { id: string; deps: { pkg: string; dep_kinds: { kind: string | null }[] }[] }[] };
}

export function licenceText(): string {
  const namesByNotice = new Map<string, string[]>();
  for (const library of [...npmLibraries(), ...crates()]) {
    const notice = noticeOf(library);
    namesByNotice.set(notice, [...(namesByNotice.get(notice) ?? []), library.name]);
  }
  return [
    readFileSync("LICENSE", "utf8").trim(),
    "Sementes includes parts of Rust's standard library (MIT, Copyright (c) The Rust Project Contributors), and these:",
    ...[...namesByNotice].map(([notice, names]) => `${names.join(", ")}\n\n${notice}`),
  ].join(`\n\n${"-".repeat(80)}\n\n`);
}

/** Where a library offers a choice, MIT. */
function noticeOf({ folder, licence }: Library): string {
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|copying)/i.test(name));
  const file = files.find((name) => /mit/i.test(name)) ?? files[0];
  return file ? readFileSync(join(folder, file), "utf8").trim() : `Licence: ${licence}`;
}

function npmLibraries(): Library[] {
  const sources = filesIn("www/src").filter((path) => path.endsWith(".ts") && !path.includes("/generated/"));
  const imported = sources.flatMap(
    (path) => readFileSync(path, "utf8").match(/(?<= from ")(@[\w-]+\/)?\w[\w-]*(?=[\w/.-]*";)/g) ?? [],
  );
  return [...new Set(imported)].sort().map((name) => {
    const folder = `node_modules/${name}`;
    return { name, folder, licence: JSON.parse(readFileSync(`${folder}/package.json`, "utf8")).license };
  });
}

/** What the WebAssembly links, which leaves out macros and whatever only builds or tests it. */
function crates(): Library[] {
  const options = ["metadata", "--format-version=1", "--locked", "--filter-platform=wasm32-unknown-unknown"];
  const { packages, resolve }: Metadata = JSON.parse(
    execFileSync("cargo", options, { encoding: "utf8", maxBuffer: 1e8 }),
  );
  const isMacro = (id: string) => packages.find((each) => each.id === id)?.targets[0]?.kind.includes("proc-macro");
  const linked = new Set([resolve.root]);
  for (const id of linked) {
    for (const { pkg, dep_kinds } of resolve.nodes.find((node) => node.id === id)?.deps ?? []) {
      if (dep_kinds.some(({ kind }) => kind === null) && !isMacro(pkg)) linked.add(pkg);
    }
  }
  return packages
    .filter(({ id }) => linked.has(id) && id !== resolve.root)
    .map(({ name, license, manifest_path }) => ({ name, licence: license, folder: dirname(manifest_path) }));
}
