/** The page gets ready after its files have come, and the offline copy must not compete with that. */
const STARTING_MILLIS = 1000;

/** Has the service worker keep the site, once the page has what it `needs`. */
export function keepOffline(needs: Promise<unknown> = new Promise((done) => addEventListener("load", done))): void {
  if (!location.protocol.startsWith("http")) return;
  // The page has already said what went wrong.
  needs.then(() => setTimeout(register, STARTING_MILLIS)).catch(() => {});
}

async function register(): Promise<void> {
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
