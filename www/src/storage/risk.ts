// Where a browser takes what we store, and does not keep it.

/**
 * - `iframe`: inside another site's page, storage is apart from the site's own, and WebKit does not keep it.
 * - `safari`: WebKit deletes it after seven days without a visit, unless the site is on the Home Screen.
 */
export type Risk = "iframe" | "safari";

/** What the fragment of an address starts with when it carries work: see `carry.ts`. */
export const WORK_FRAGMENT = "#work=";

export function riskHere(): Risk | undefined {
  if (isInAnotherSitesIframe()) return "iframe";
  // Only Apple's browsers have it.
  return Reflect.get(navigator, "standalone") === false ? "safari" : undefined;
}

function isInAnotherSitesIframe(): boolean {
  try {
    return top?.location.hostname === undefined;
  } catch {
    // Another origin on the same host shares its storage. Firefox has only the referrer to tell by.
    const around = [...(location.ancestorOrigins ?? [document.referrer])].pop();
    return /\/\/([^:/]*)/.exec(around ?? "")?.[1] !== location.hostname;
  }
}
