// The folder that the site is served from, as a teacher types it.

/** Who can open an address, where that is not everyone, everywhere. */
export type Reach = "this-computer" | "this-network" | "insecure";
export type AddressFault = "empty" | "spaces" | "scheme" | "password" | "not-a-folder" | "malformed";
export type Address = { folder: URL; reach: Reach | undefined } | { fault: AddressFault };

const OUR_PAGES = /\/(index|teachers|paper|guide|class|tournament)\.html$/;
const THIS_COMPUTER = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const THIS_NETWORK =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|.+\.(local|lan|internal)|[^.:]+)$/;

export function readAddress(typed: string): Address {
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
  if (/\.(html?|php|aspx?|js|zip)$/i.test(path)) return { fault: "not-a-folder" };
  Object.assign(url, { pathname: path.replace(/\/?$/, "/"), search: "", hash: "" });
  return { folder: url, reach: reachOf(url) };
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
