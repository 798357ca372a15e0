// Where the element stands: what tells one page from another, and where a link should lead.
import { SETTING_NAMES } from "../../settings/table.ts";

/** Parameters that mail, chat and adverts add to an address without changing the page. */
const TRACKING = /^(utm_.*|.*clid|igsh.*|mc_.*|_ga|_gl)$/;

/** Whether this is the site's game page, whose address carries settings and which has nothing else on it. */
export function isOwnPage(): boolean {
  return document.documentElement.hasAttribute("data-sementes-page");
}

/** The same for each visit to this page and, in a frame, to this frame of the page around it. */
export function pageIdentity(): string {
  const parts = [pathOf(location.href, isOwnPage() ? SETTING_NAMES : [])];
  for (let frame: Window = window; frame !== frame.parent; frame = frame.parent) {
    const { parent } = frame;
    parts.push(String(Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(frame)));
  }
  if (window !== window.parent && document.referrer) parts.push(pathOf(document.referrer));
  return parts.join(" ");
}

/** A link with these settings, where this page can give one that others can follow. */
export function linkWith(settings: Record<string, string>): string | undefined {
  if (!isOwnPage() || !location.protocol.startsWith("http")) return undefined;
  return new URL(`?${new URLSearchParams(settings)}`, location.href).href;
}

/** `settings` are parameters that name the activity by themselves. On a school's page the same words may mean anything. */
function pathOf(address: string, settings: readonly string[] = []): string {
  const { pathname, searchParams } = new URL(address);
  const others = [...searchParams].filter(([name]) => !TRACKING.test(name) && !settings.includes(name));
  return `${pathname.replace(/index\.html$/, "")}?${others.sort().join("&")}`;
}
