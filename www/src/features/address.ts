// The page's own address, and the links that can be made from it.
import type { SettingTexts } from "../settings/table.ts";

/** Whether this is the site's game page, whose address carries settings and which has nothing else on it. */
export function isOwnPage(): boolean {
  return document.documentElement.hasAttribute("data-sementes-page");
}

/** A link with these settings, where this page can give one that others can follow. */
export function linkWith(settings: SettingTexts): string | undefined {
  if (!isOwnPage() || !location.protocol.startsWith("http")) return undefined;
  return new URL(`?${new URLSearchParams(settings)}`, location.href).href;
}
