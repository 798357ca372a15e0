import type { SettingTexts } from "../../settings/table.ts";
import { activityTitle, gameDocument, type Scripts } from "../document.ts";
import { escapeMarkup } from "../text.ts";
import { zip } from "../zip.ts";
import { activityIdentifier } from "./identity.ts";

/** SCORM 1.2 allows a title 200 characters. */
const LONGEST_TITLE = 200;

/** A SCORM 1.2 zip. Its scripts are files, because an LMS may forbid inline ones. */
export function scormPackage(given: SettingTexts, { scorm, element }: Scripts): Uint8Array<ArrayBuffer> {
  // The platform has the class and takes the results. A task's id changes by the day, and would make another activity.
  const { group: _group, task: _task, ...settings } = given;
  const scripts = { "scorm.js": scorm, "sementes.js": element };
  const scriptElements = Object.keys(scripts).map((name) => `<script src="${name}"></script>`);
  const files = { "index.html": gameDocument(settings, scriptElements), ...scripts };
  return zip({ "imsmanifest.xml": manifest(settings, Object.keys(files)), ...files });
}

function manifest(settings: SettingTexts, files: readonly string[]): string {
  const title = escapeMarkup([...activityTitle(settings)].slice(0, LONGEST_TITLE).join(""));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="sementes" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="sementes-organization">
    <organization identifier="sementes-organization">
      <title>${title}</title>
      <item identifier="${activityIdentifier(settings)}" identifierref="sementes-resource" isvisible="true">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="sementes-resource" type="webcontent" adlcp:scormtype="sco" href="index.html">
      ${files.map((name) => `<file href="${name}"/>`).join("\n      ")}
    </resource>
  </resources>
</manifest>
`;
}
