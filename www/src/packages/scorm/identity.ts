import { type SettingTexts, settingsWhere } from "../../settings/table.ts";
import { hash } from "../../storage/activity.ts";
import { plainText } from "../text.ts";

/**
 * What tells this activity from another, whatever its heading, language or aids. Moodle keeps a replaced package's
 * results only under the same identifier, so this must never change. The plain package's is that of release 0.1.0.
 */
export function activityIdentifier(settings: SettingTexts): string {
  const given = settingsWhere((row) => row.names)
    .map((name) => [name, plainText(settings[name] ?? "").toLowerCase()])
    .filter(([, value]) => value)
    .sort();
  return `sementes-${given.length > 0 ? hash(given.join("\n")) : "item"}`;
}
