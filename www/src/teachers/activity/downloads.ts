// The single file and the SCORM package, made in the teacher's browser.
import { PAGE_HOOKS, type ScriptParts } from "../../element/page-hooks.ts";
import { file, scorm } from "../../generated/page-scripts.ts";
import { scormPackage } from "../../packages/scorm/package.ts";
import { singleFile } from "../../packages/single-file.ts";
import type { SettingTexts } from "../../settings/table.ts";
import { saveFile } from "../../widgets/save-file.ts";
import { fileStem } from "../common/names.ts";

export const DOWNLOADS = {
  file: { make: singleFile, ending: ".html", type: "text/html" },
  scorm: { make: scormPackage, ending: "-scorm.zip", type: "application/zip" },
};

/**
 * Saves a download, named after its activity, and gives the name. `sementes.js` gives its own text, so this needs no
 * request: it works offline and from a folder on a disk, and cannot mix two releases.
 */
export async function download(kind: keyof typeof DOWNLOADS, settings: SettingTexts): Promise<string> {
  const { make, ending, type } = DOWNLOADS[kind];
  const { source }: ScriptParts = Reflect.get(await customElements.whenDefined("sementes-game"), PAGE_HOOKS);
  const name = fileStem(settings.heading?.slice(0, 40) ?? "") + ending;
  saveFile(name, make(settings, { element: `(${source})();\n`, file, scorm }), type);
  return name;
}
