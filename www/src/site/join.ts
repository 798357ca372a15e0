import { adoptStyles } from "../element/styles.ts";

/** The engine and the board get ready after `load`, and the offline copy must not compete with them. */
const STARTING_MILLIS = 1000;

/** What every page of the site does, once its document is parsed. `needed` is what the page is still to fetch. */
export function joinSite(needed?: Promise<unknown>): void {
  if (!location.protocol.startsWith("http")) return;
  for (const link of document.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet]")) void rescueStyles(link);
  void (needed ?? loaded()).then(() => {
    setTimeout(keepOffline, STARTING_MILLIS);
  });
}

const loaded = () => new Promise((resolve) => addEventListener("load", resolve));

async function keepOffline(): Promise<void> {
  try {
    // The browser looks for updates by itself, and registering again would revive a worker that has stood down.
    const { href } = new URL("service-worker.js", location.href);
    const { controller } = navigator.serviceWorker;
    if (controller?.scriptURL === href) controller.postMessage("loaded");
    else await navigator.serviceWorker.register(href);
  } catch {
    // Plain HTTP, a sandbox or the wrong MIME type: the site works, but only online.
  }
}

/** Browsers refuse a stylesheet that comes with the wrong MIME type, but will take its text. */
async function rescueStyles(link: HTMLLinkElement): Promise<void> {
  if (hasRules(link)) return;
  const response = await fetch(link.href).catch(() => undefined);
  if (response?.ok) adoptStyles(document, await response.text());
}

function hasRules({ sheet }: HTMLLinkElement): boolean {
  try {
    return Boolean(sheet?.cssRules.length);
  } catch {
    return false;
  }
}
