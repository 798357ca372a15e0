// The WordPress plugin: the PHP in `wordpress/`, what it must know of this release, and the whole site.
import { readFileSync } from "node:fs";
import { BOARD_ATTRIBUTES } from "../www/src/element/board-attributes.ts";
import { init } from "../www/src/engine/index.ts";
import { LANGUAGES, matchLanguage } from "../www/src/i18n/index.ts";
import { sidebar } from "../www/src/packages/wordpress/sidebar.ts";
import { type Files, zip } from "../www/src/packages/zip.ts";
import { SETTING_NAMES } from "../www/src/settings/table.ts";
import { bundleScript } from "./bundle.ts";
import { fingerprint } from "./marks.ts";
import { filesIn } from "./shell.ts";

const inFolder = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([name, body]) => [`${folder}/${name}`, body]));

export async function wordPressPlugin(site: Files): Promise<Uint8Array> {
  await init();
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  const sources = filesIn("wordpress").map((path) => [
    path.replace("wordpress/", ""),
    readFileSync(path, "utf8").replace("{version}", version),
  ]);
  const sidebars = LANGUAGES.map((language) => [`editor/${language}.json`, JSON.stringify(sidebar(language))]);
  const files: Files = {
    ...Object.fromEntries([...sources, ...sidebars]),
    LICENSE: readFileSync("LICENSE"),
    "editor.js": await bundleScript("www/src/packages/wordpress/editor.ts"),
    ...inFolder("site", site),
  };
  return zip(inFolder("sementes", { ...files, "release.php": releaseConstants(files) }));
}

/** The fingerprint goes in every address, so that no cache hides another release. */
function releaseConstants(files: Files): string {
  const locales = new Set(LANGUAGES.flatMap((language) => [language.replace("-", "_"), language.slice(0, 2)]));
  return `<?php

declare(strict_types=1);

namespace Sementes;

const FINGERPRINT = '${fingerprint(Object.values(files), 12)}';
const SETTING_NAMES = ['${SETTING_NAMES.join("', '")}'];
const BOARD_ATTRIBUTES = ['${BOARD_ATTRIBUTES.join("', '")}'];
const LANGUAGES = [${[...locales].map((locale) => `'${locale}' => '${matchLanguage(locale)}'`).join(", ")}];
`;
}
