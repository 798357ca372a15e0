// Where pupils find the game, as a teacher types it: the site's folder, or the single file uploaded somewhere.

/** Who can open an address, where that is not everyone, everywhere. */
type Reach = "this-computer" | "this-network" | "insecure";
type AddressFault = "empty" | "spaces" | "scheme" | "password" | "not-the-game" | "malformed";

export interface Site {
  /** The page that takes settings. It is named, because not every host serves a folder's index. */
  page: string;
  /** Absent where there is only the single file. */
  script: string | undefined;
  reach: Reach | undefined;
}

const OUR_PAGES = /\/(index|teachers|paper|guide|class|tournament)\.html$/;
/** Hosts rename an upload, as to `sementes-1.html`, so any other page may be it. */
const SINGLE_FILE = /\.html?$/i;
const OTHER_FILE = /\.(php|aspx?|js|zip)$/i;
const THIS_COMPUTER = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const THIS_NETWORK =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|.+\.(local|lan|internal)|[^.:]+)$/;

export function readSite(typed: string): Site | { fault: AddressFault } {
  const text = typed.trim();
  if (!text) return { fault: "empty" };
  if (/\s/.test(text)) return { fault: "spaces" };
  // A colon before a digit starts a port, not a scheme's end.
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(text);
  const url = parse(hasScheme ? text : `https://${text}`);
  if (!url || text.startsWith("/") || !/^([\w.-]*|\[.+\])$/.test(url.hostname)) return { fault: "malformed" };
  if (!["http:", "https:", "file:"].includes(url.protocol)) return { fault: "scheme" };
  if (url.username || url.password) return { fault: "password" };
  const path = url.pathname.replace(OUR_PAGES, "/");
  if (OTHER_FILE.test(path)) return { fault: "not-the-game" };
  const isFile = SINGLE_FILE.test(path);
  const { href } = Object.assign(url, { pathname: isFile ? path : path.replace(/\/?$/, "/"), search: "", hash: "" });
  const reach = reachOf(url);
  return isFile
    ? { page: href, script: undefined, reach }
    : { page: `${href}index.html`, script: `${href}sementes.js`, reach };
}

function parse(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

function reachOf({ protocol, hostname }: URL): Reach | undefined {
  if (protocol === "file:" || THIS_COMPUTER.test(hostname)) return "this-computer";
  if (THIS_NETWORK.test(hostname)) return "this-network";
  return protocol === "http:" ? "insecure" : undefined;
}
