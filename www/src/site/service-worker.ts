// Keeps one whole release of the site for use offline. A new release is stored completely or not at all, and takes over
// at the next page load: no open page is reloaded, and none gets files of two releases.

export interface Release {
  version: string;
  pages: string[];
  /** The address of each other file, which names its version, and the mark that its text must hold. */
  assets: Record<string, string>;
}

// TypeScript cannot have a worker's types and a page's at once.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch" | "message", listener: (event: WorkerEvent) => void): void;
};
/** The build fills it in. */
declare const RELEASE: Release;

const { version, pages, assets } = RELEASE;
const addresses = [...pages, ...Object.keys(assets)];
const { scope } = self.registration;
/** Other copies of the site, and other programs, may share the origin's caches. */
const CACHE_PREFIX = `sementes ${scope} `;
const CACHE = CACHE_PREFIX + version;

self.addEventListener("install", (event) => event.waitUntil(storeRelease().then(() => self.skipWaiting())));

self.addEventListener("activate", (event) => event.waitUntil(dropOldReleases().then(() => self.clients.claim())));

// A page says when it has loaded. The host's own code may have cleared the origin's caches.
self.addEventListener("message", (event) => event.waitUntil(refill()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [path, query] = request.url.slice(scope.length).split(/[?#]/);
  const page = pages.find((name) => name === (path || "index.html") || name === `${path}.html`);
  if (page) {
    event.respondWith(caches.match(page, { cacheName: CACHE }).then((kept) => kept ?? fetch(request)));
    event.waitUntil(leaveIfTakenDown());
  } else if (path?.startsWith("modules/") || (query?.startsWith("v=") && `${path}?v=${version}` in assets)) {
    event.respondWith(caches.match(request.url).then((kept) => kept ?? fetch(request)));
  }
});

async function refill(): Promise<void> {
  const kept = await Promise.all(addresses.map((address) => caches.match(address, { cacheName: CACHE })));
  // Offline, or with a newer release on the host, it fails. The next visit tries again, or installs that one.
  if (kept.includes(undefined)) await storeRelease().catch(() => {});
}

async function storeRelease(): Promise<void> {
  const responses = await Promise.all(addresses.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, index) => cache.put(addresses[index] as string, response)));
}

/**
 * Fails on a file of another release, as when a site is half uploaded. It looks for a mark and not a hash, because
 * some hosts add to files or reformat them.
 */
async function download(address: string): Promise<Response> {
  const response = await fetch(address, { cache: "no-cache" });
  const body = await response.blob();
  if (!response.ok || !(await body.text()).includes(assets[address] ?? version)) {
    throw new Error(`${address} is not of release ${version}`);
  }
  // A new response, because a page cannot be given one that was redirected.
  return new Response(body, { headers: response.headers });
}

/** The release before stays, for a page of it that is still loading. */
async function dropOldReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/** Browsers keep a worker whose script is gone, so it would hide whatever is put at this address next. */
async function leaveIfTakenDown(): Promise<void> {
  if (await isTakenDown().catch(() => false)) await self.registration.unregister();
}

/** Any other error may pass. So may a redirect to another host for every address, which is how a sign-in page acts. */
async function isTakenDown(): Promise<boolean> {
  const ask = (address: string, options?: RequestInit) =>
    fetch(address, { cache: "no-store", mode: "same-origin", ...options });
  const response = await ask(location.href).catch(() => undefined);
  if (response?.ok) return !/^[^<].*sementes/s.test((await response.text()).trim());
  if (response) return response.status === 404 || response.status === 410;
  // There is no network, or the host sends missing files to another's error page.
  return (await ask(location.href, { redirect: "manual" })).type === "opaqueredirect" && (await ask("/")).ok;
}
