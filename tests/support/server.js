// A school's web server.
import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { listen, typeOf } from "../../scripts/serve.ts";

const zips = {};

export function unzipped(zip) {
  zips[zip] ??= unzipSync(readFileSync(zip));
  return { ...zips[zip] };
}

export const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, body]) => [`${folder}/${name}`, body]));

/** Gives the address of a server that lasts as long as the process, since a page may still be fetching when its test ends. */
export async function answerWith(answer) {
  const { address, server } = await listen(0, answer);
  server.unref();
  return address;
}

/** Serves the site's zip, unpacked, and `files`. A test may change `host.files`, and `host.isDown` cuts every connection. */
export async function publish(files = {}, headers = {}) {
  const host = { files: { ...unzipped("dist/sementes-site.zip"), ...files }, isDown: false };
  host.address = await answerWith((request, response) => {
    if (host.isDown) return request.socket.destroy();
    const name = decodeURIComponent(request.url.split("?")[0]).replace(/\/$/, "/index.html").slice(1);
    const body = host.files[name];
    response.writeHead(body === undefined ? 404 : 200, { "content-type": typeOf(name), ...headers }).end(body);
  });
  return host;
}
