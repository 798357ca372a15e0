import { scormPackage } from "../../packages/scorm/package.ts";
import { singleFile } from "../../packages/single-file.ts";
import type { SettingTexts } from "../../settings/table.ts";
import { saveFile } from "../../widgets/save-file.ts";
import { loadScripts } from "./scripts.ts";

export const DOWNLOADS = {
  file: { make: singleFile, ending: ".html", type: "text/html" },
  scorm: { make: scormPackage, ending: "-scorm.zip", type: "application/zip" },
};

/** Named after the activity, in letters that any system accepts, so that a teacher can tell two apart. */
function fileStem({ heading = "" }: SettingTexts): string {
  const unaccented = heading.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return ["sementes", ...(unaccented.slice(0, 40).match(/[a-z\d]+/g) ?? [])].join("-");
}

/** Saves a download, and gives its name. */
export async function download(kind: keyof typeof DOWNLOADS, settings: SettingTexts): Promise<string> {
  const { make, ending, type } = DOWNLOADS[kind];
  const name = fileStem(settings) + ending;
  saveFile(name, make(settings, await loadScripts()) as BlobPart, type);
  return name;
}
