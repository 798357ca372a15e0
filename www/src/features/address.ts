// The page's own address, and the links that can be made from it.
import type { SettingTexts } from "../settings/table.ts";

/** Whether this is the site's game page, whose address carries settings and which has nothing else on it. */
export function isOwnPage(): boolean {
  return document.documentElement.hasAttribute("data-sementes-page");
}

/** This page with another query, where it has an address that others can follow. */
export function linkTo(query: string): string | undefined {
  return isOwnPage() && location.protocol.startsWith("http") ? new URL(query, location.href).href : undefined;
}

export const linkWith = (settings: SettingTexts): string | undefined => linkTo(`?${new URLSearchParams(settings)}`);
