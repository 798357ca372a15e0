import type { SettingTexts } from "../settings/table.ts";
import { gameDocument, type Scripts } from "./document.ts";

/** The whole game as one HTML file that needs no network. */
export function singleFile(settings: SettingTexts, { file, element }: Scripts): string {
  return gameDocument(
    settings,
    [file, element].map((script) => `<script>${script}</script>`),
  );
}
