// The plugin's zip, and its PHP against a stand-in. `npm run test:wordpress` has the real WordPress.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { findProgram } from "../../scripts/chromium.ts";
import { filesIn, write } from "../../scripts/shell.ts";
import { wordPressPlugin } from "../../scripts/wordpress.ts";
import { init } from "../../www/src/engine/index.ts";
import { LANGUAGES } from "../../www/src/i18n/index.ts";
import { readSettings } from "../../www/src/settings/read.ts";
import { SETTING_NAMES } from "../../www/src/settings/table.ts";

const ZIP = "sementes-wordpress.zip";
const zip = readFileSync(`dist/${ZIP}`);
const files = unzipSync(zip);
const text = (name, from = files) => strFromU8(from[`sementes/${name}`]);

test("the plugin is under PHP's usual limit and holds the whole site, which offers it but does not keep it offline", () => {
  assert.ok(zip.length < 2_000_000, `${zip.length} bytes`);
  assert.ok(zip.equals(readFileSync(`dist/site/${ZIP}`)));
  const site = filesIn("dist/site").map((path) => path.replace("dist", "sementes"));
  const carried = Object.keys(files).filter((name) => name.startsWith("sementes/site/"));
  assert.deepEqual([...carried, `sementes/site/${ZIP}`].sort(), site);
  assert.ok(!text("site/service-worker.js").includes(ZIP));
  assert.ok(text("sementes.php").includes(`Version: ${JSON.parse(readFileSync("package.json")).version}\n`));
});

test("any change to the site changes the version in the script's address", async () => {
  const constants = async (script) => text("release.php", unzipSync(await wordPressPlugin({ "sementes.js": script })));
  const [one, same, other] = await Promise.all(["1", "1", "2"].map(constants));
  assert.equal(one, same);
  assert.notEqual(one, other);
});

test("the game accepts every choice in the sidebar", async () => {
  await init();
  for (const language of LANGUAGES) {
    for (const [rules, fields] of Object.entries(JSON.parse(text(`editor/${language}.json`)).fields)) {
      for (const { name, label, on, options = [{ value: on, label }] } of fields) {
        for (const option of options) {
          assert.deepEqual(readSettings({ rules, [name]: option.value }).bad, []);
          assert.notEqual(option.label, option.value);
        }
      }
    }
  }
});

const skip = !findProgram(["php"]) && !process.env.CI && "PHP is not installed";
const folder = mkdtempSync(join(tmpdir(), "sementes-plugin-"));
after(() => rmSync(folder, { recursive: true }));
for (const [name, body] of Object.entries(files)) write(join(folder, name), body);

function run(attributes, locale = "en_US") {
  const args = ["tests/packages/wordpress-stand-in.php", join(folder, "sementes"), JSON.stringify(attributes), locale];
  return JSON.parse(execFileSync("php", args));
}

test("every setting and nothing else becomes an attribute, and the script loads only then", { skip }, () => {
  const all = Object.fromEntries(SETTING_NAMES.map((name) => [name, "0"]));
  const { shortcode, block, loaded, loadedUnused } = run({ ...all, onclick: "alert(1)", 0: "stray" });
  assert.ok(shortcode.startsWith(`<div><sementes-game ${SETTING_NAMES.map((name) => `${name}="0"`).join(" ")}><a `));
  assert.equal(block, shortcode.replace("<div>", '<div class="block">'));
  assert.deepEqual(loadedUnused, []);
  assert.match(loaded.sementes, /^\/plugin\/site\/sementes\.js\?ver=[\da-f]{12}$/);

  const bare = '<div><sementes-game><a href="/plugin/site/index.html">Sementes</a></sementes-game></div>';
  for (const attributes of ["", { rules: "", heading: ["list"] }]) assert.equal(run(attributes).shortcode, bare);
});

test("a board takes its own attributes, house rules too, and loads its own script", { skip }, () => {
  const { boardShortcode, boardBlock, loaded } = run({
    rules: "kalah.capture-none",
    marks: "S3",
    label: "<1>",
    level: 2,
  });
  const link = '<a href="/plugin/site/index.html?rules=kalah.capture-none">&lt;1&gt;</a>';
  const board = `<sementes-board rules="kalah.capture-none" marks="S3" label="&lt;1&gt;">${link}</sementes-board>`;
  assert.deepEqual([boardShortcode, boardBlock], [`<div>${board}</div>`, `<div class="block">${board}</div>`]);
  assert.match(loaded["sementes-board"], /^\/plugin\/site\/sementes-board\.js\?ver=/);
});

test("the scripts hold no markup in template literals, whose spaces a host's minifier would strip", () => {
  for (const name of ["site/sementes.js", "site/sementes-board.js"]) assert.equal(text(name).match(/`\s*<\w/), null);
});

test("a heading stays text", { skip }, () => {
  const escaped = "5.º &quot;&gt;&lt;b&gt; &#091;gallery&#093; &amp;amp; \\";
  const query = "5.%C2%BA+%22%3E%3Cb%3E+%5Bgallery%5D+%26amp%3B+%5C";
  assert.equal(
    run({ heading: '5.º ">&#60;b&gt; [gallery&#093; &#38;amp; &#92;' }).shortcode,
    `<div><sementes-game heading="${escaped}"><a href="/plugin/site/index.html?heading=${query}">${escaped}</a></sementes-game></div>`,
  );
});

test("the sidebar and the link to the teachers' page follow the user's locale", { skip }, () => {
  const languages = { pt_BR: "pt-BR", pt_PT_ao90: "pt-PT", pt_AO: "pt-PT", fr_FR: "en" };
  for (const [locale, language] of Object.entries(languages)) {
    const { addresses, ...sidebar } = JSON.parse(/\{.*\}/.exec(run("", locale).scripts["sementes-editor"].before));
    assert.deepEqual(sidebar, JSON.parse(text(`editor/${language}.json`)));
    assert.ok(addresses.teachers.startsWith(`/plugin/site/teachers.html?host=wordpress&lang=${language}&ver=`));
  }
});
