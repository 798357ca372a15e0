// Every `www/*.html` is a page. Each `name.js` or `name.css` that it links is bundled from `www/src`.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { site } from "../www/src/generated/words.ts";
import type { Files } from "../www/src/packages/zip.ts";
import type { Release } from "../www/src/site/service-worker.ts";
import { bundleScript, bundleStyles, oneEngine, wasmFrom } from "./bundle.ts";
import { gameScripts } from "./game-scripts.ts";
import { iconFiles } from "./icons.ts";
import { licenceText } from "./licence.ts";
import { fingerprint, marked, markOf } from "./marks.ts";
import { completed } from "./markup.ts";

/** The entry points that are not a teachers' page, each of which is `teachers/<name>/index.ts`. */
const ENTRIES: Record<string, string> = {
  "teachers.js": "teachers/activity/index.ts",
  "teachers.css": "teachers/styles.css",
};
const LINKED_FILE = /(?<=(?:src|href)=")[\w-]+\.(?:js|css|svg|png|webmanifest)(?=")/g;

const MANIFEST = {
  name: "Sementes",
  description: site["pt-PT"].description,
  lang: "pt",
  start_url: "./",
  display: "standalone",
  background_color: "#faf4e8",
  theme_color: "#faf4e8",
  categories: ["education", "games"],
  icons: [
    { src: "icon-192.png", sizes: "192x192", type: "image/png" },
    { src: "icon-512.png", sizes: "512x512", type: "image/png" },
    { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
};

export async function siteFiles(elementScript: string): Promise<Files> {
  const pages = readdirSync("www")
    .filter((name) => name.endsWith(".html"))
    .map((name) => ({ name, markup: completed(name, readFileSync(`www/${name}`, "utf8")) }));
  const game = await gameScripts();
  const files: Files = {
    ...game,
    ...(await iconFiles()),
    "site.webmanifest": JSON.stringify(MANIFEST),
    "sementes.js": elementScript,
    "sementes.css": marked(
      "sementes.css",
      (await bundleStyles("www/src/app/styles.css")) + (await bundleStyles("www/src/app/other-styles.css")),
    ),
  };
  const linked = [...new Set(pages.flatMap(({ markup }) => markup.match(LINKED_FILE) ?? []))];
  for (const name of linked) files[name] ??= marked(name, await bundled(name));

  const everything = [...Object.values(files), ...pages.map(({ markup }) => markup)];
  const version = fingerprint(everything, 12);
  for (const { name, markup } of pages) files[name] = markup.replace(LINKED_FILE, `$&?v=${version}`);

  const needed = [...new Set([...linked, ...Object.keys(game), "sementes.js", "sementes.css"])].filter(
    (name) => !name.endsWith(".png"),
  );
  const addressOf = (name: string) => (name.startsWith("modules/") ? name : `${name}?v=${version}`);
  const release: Release = {
    version,
    pages: pages.map(({ name }) => name),
    assets: Object.fromEntries(needed.map((name) => [addressOf(name), markOf(String(files[name]))])),
  };
  const define = { RELEASE: JSON.stringify(release) };
  return {
    ...files,
    "service-worker.js": await bundleScript("www/src/site/service-worker.ts", { define }),
    // With the mark, editors and hosts that assume another encoding still show the accents.
    "LEIA-ME.txt": `\ufeff${readFileSync("www/LEIA-ME.txt", "utf8")}`,
    "LICENSE.txt": licenceText(),
  };
}

function bundled(name: string): Promise<string> {
  const entry = `www/src/${ENTRIES[name] ?? `teachers/${basename(name, ".js")}/index.ts`}`;
  return name.endsWith(".css")
    ? bundleStyles(entry)
    : bundleScript(entry, { plugins: [wasmFrom("www/src/teachers/common/borrowed-wasm.ts"), oneEngine] });
}
