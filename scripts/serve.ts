import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, posix } from "node:path";
import { gzipSync } from "node:zlib";

const USUAL_PORT = 8080;
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

export function typeOf(file: string): string {
  return TYPES[extname(file)] ?? "application/octet-stream";
}

/** Serves a folder on the port that `PORT` names, and prints the address. */
export async function serveForPlay(folder: string): Promise<void> {
  const wanted = process.env.PORT || String(USUAL_PORT);
  if (!/^\d+$/.test(wanted) || Number(wanted) > 65535) {
    console.error(`PORT must be a number from 0 to 65535, not "${wanted}".`);
    process.exit(2);
  }
  const { address } = await serve(folder, Number(wanted));
  console.log(`\nSementes is at ${address}\nPress Ctrl+C to stop.`);
}

export function serve(folder: string, port = 0): ReturnType<typeof listen> {
  const known = new Map<string, { body: Buffer; gzipped: Buffer }>();
  const gzipped = (file: string, body: Buffer): Buffer => {
    const last = known.get(file);
    const kept = last?.body.equals(body) ? last : { body, gzipped: gzipSync(body) };
    known.set(file, kept);
    return kept.gzipped;
  };
  return listen(port, async (request, response) => {
    try {
      const path = posix.normalize(new URL(request.url ?? "/", "http://localhost").pathname);
      const file = join(folder, path.endsWith("/") ? `${path}index.html` : path);
      const body = await readFile(file);
      response.setHeader("content-type", typeOf(file)).setHeader("cache-control", "no-cache");
      response.setHeader("vary", "accept-encoding");
      if (!request.headers["accept-encoding"]?.includes("gzip")) response.end(body);
      else response.setHeader("content-encoding", "gzip").end(gzipped(file, body));
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
}

/** Answers this computer only, on `port` or, if that is taken, on any free one. */
export async function listen(port: number, answer: RequestListener): Promise<{ address: string; server: Server }> {
  const server = createServer(answer);
  const listenOn = (on: number) => once(server.listen(on, "127.0.0.1"), "listening");
  await listenOn(port).catch(() => listenOn(0));
  return { address: `http://localhost:${(server.address() as AddressInfo).port}/`, server };
}
