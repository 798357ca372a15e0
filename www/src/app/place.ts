// Where an element stands: what tells one page, frame and element from another, visit after visit.
import { isOwnPage } from "../features/address.ts";
import type { Place } from "../storage/activity.ts";

/** Parameters that mail, chat and adverts add to an address without changing the page. */
const TRACKING = /^(utm_.*|.*clid|igsh.*|mc_.*|_ga|_gl)$/;
const PASSING = /^(authuser|usp|ref|si|trk|ocid|spm|srsltid|hl|_hs.*|mkt_tok|nocache)$/;
const LEGACY_SETTINGS =
  /^(rules|seeds|opponent|level|first|position|lang|speed|sound|heading|aids|lock|lesson|puzzles|game)$/;

/** On a school's page any parameter may name another page. On our own, only the settings mean anything. */
export function placeOf(elementId: string): Place {
  const around = window !== window.parent && document.referrer ? [document.referrer] : [];
  const [own, school] = [isOwnPage(), [TRACKING, PASSING]];
  const now = [
    pathOf(location.href, own ? [/^/] : school),
    twinFramesBefore(),
    ...around.map((url) => pathOf(url, school)),
  ];
  const legacy = [pathOf(location.href, own ? [TRACKING, LEGACY_SETTINGS] : [TRACKING])];
  for (let frame: Window = window; frame !== frame.parent; frame = frame.parent) {
    legacy.push(String(framesIn(frame.parent).indexOf(frame)));
  }
  legacy.push(...around.map((url) => pathOf(url, [TRACKING])));
  return { name: `${now.join(" ")}#${elementId}`, legacyName: `${legacy.join(" ")}#${elementId}` };
}

const framesIn = (parent: Window): Window[] =>
  Array.from({ length: parent.length }, (_, index) => parent[index] as Window);

/** Other frames come and go, so only those that show the same address are counted. */
function twinFramesBefore(): number {
  const addressOf = (frame: Window): string | undefined => {
    try {
      // A frame that has not loaded yet has only its element's address.
      return (frame.frameElement as HTMLIFrameElement | null)?.src || frame.location.href;
    } catch {
      return undefined;
    }
  };
  const frames = window === window.parent ? [] : framesIn(window.parent);
  return frames.slice(0, Math.max(0, frames.indexOf(window))).filter((frame) => addressOf(frame) === addressOf(window))
    .length;
}

function pathOf(address: string, ignored: readonly RegExp[]): string {
  const { pathname, searchParams } = new URL(address);
  const others = [...searchParams].filter(([name]) => !ignored.some((pattern) => pattern.test(name)));
  return `${pathname.replace(/index\.html$/, "")}?${others.sort().join("&")}`;
}
