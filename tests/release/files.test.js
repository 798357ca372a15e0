// The files and entry points of each release, and the seals on their samples.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";
import { assertHasAll, sample } from "./samples.js";

/** If a sample no longer matches, put the sample back. Only a new release adds a line here. */
const SEALS = {
  "0.1.0/links": "ced41ba085fa9a05eb8ec07163c8e69181145c867bdf53cc6042add05aea8eff",
  "0.1.0/moves": "e83e0b2631308e2c8b544b4cc10a2d33a0bcf8c6fd77784565f08f639f6215f9",
  "0.1.0/records": "c11d89e0f44f294972f68c078bd498416d69998164bfd08ffe45265727eb3dfe",
  "0.1.0/storage": "7665c5fb17e536828fec15688c17f1d0368083da41baee988f781b2dc17b98de",
  "0.1.0/suspend-data": "79a808f1c68eb7486fe3d92a084bdb98845aa9ca7b00d2635a7c59339774c3e4",
  "0.2.0/classes": "c26fc239cb44e66cc0a96e1880d14ba5d39f85684d1b15b9e91d5bdf18dae4aa",
  "0.2.0/commented-game": "a099ae8060217bb1b536c515f212c22e2a6bd74866afb891ce304895ecb616ac",
  "0.2.0/friend-links": "52f66dca35d4a411610d14279d64860e85aaea963014df75f1253ecbad3e904b",
  "0.2.0/hand-ins": "0d5b30640f709f5aaf44ffa697445972e11f3fa9abbc952f11940438f8b0d3f9",
  "0.2.0/links": "1045be2496049f77c706131909c37fea6ae03e7422013299367e87d2e1c4396f",
  "0.2.0/pupils": "5d2d589ebde2fdcd296da8756210c631273124d3b511d0d7e1abecd87cba92f9",
  "0.2.0/records": "769ba968135d611ff9a12ac56303a301cfd403a3c06ba4fa24a983298288a54a",
  "0.2.0/surface": "df7254585edad683e97884dc8307d745032813ba61b0591da9117dea872e12f6",
  "0.2.0/suspend-data": "dbfaf5cec0b2013cdd36e2a8e3913844a985f68b7f6df6f2fd5959d748d46ec9",
  "0.2.0/tournaments": "1b434906509ebfc00f047ab477cfd1a62a7dad0405458eb635a81a2e19ebcf3d",
};

const RELEASED = sample("0.2.0/surface").files;

/** What a page, a link or an installed copy may name. The pages' own scripts and styles are theirs to rename. */
const SITE = [
  ...RELEASED.pages,
  ...["service-worker.js", "site.webmanifest"],
  ...["icon.svg", "icon-192.png", "icon-512.png", "icon-maskable.png"],
];

const namesIn = (zip) => Object.keys(unzipSync(readFileSync(zip)));

test("the samples are as they were captured", () => {
  for (const [name, seal] of Object.entries(SEALS)) {
    const digest = createHash("sha256")
      .update(JSON.stringify(sample(name)))
      .digest("hex");
    assert.equal(digest, seal, name);
  }
});

test("the build writes every released file", () => {
  assertHasAll(readdirSync("dist"), RELEASED.dist);
  assertHasAll(readdirSync("dist/site"), SITE);
  assertHasAll(namesIn("dist/sementes-site.zip"), SITE);
  assertHasAll(namesIn("dist/sementes-scorm.zip"), ["imsmanifest.xml", "index.html"]);
  assertHasAll(readdirSync("dist/package"), ["index.js", "index.d.ts", "element.js", "element.d.ts", "serve.js"]);
});

test("the package has its scripts, its command and its entry points", async () => {
  const { scripts, bin, types } = JSON.parse(readFileSync("package.json", "utf8"));
  assertHasAll(Object.keys(scripts), ["start", "test", "build", "prepare"]);
  const manifest = fileURLToPath(import.meta.resolve("sementes/package.json"));
  for (const path of [bin.sementes, types, manifest]) assert.ok(existsSync(path), path);
  assertHasAll(Object.keys(await import("sementes")), ["Game", "Opponent", "init"]);
  await assert.doesNotReject(import("sementes/element"));
});

test("a program written against the released types still compiles", () => {
  const tsc = ["node_modules/typescript/bin/tsc", "--project", "tests/release"];
  const { status, stdout } = spawnSync(process.execPath, tsc, { encoding: "utf8" });
  assert.deepEqual({ status, stdout }, { status: 0, stdout: "" });
});
