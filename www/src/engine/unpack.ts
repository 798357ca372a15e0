import { fromBase64 } from "./base64.ts";
import { untilFetched } from "./retry.ts";

/** WebAssembly as a script carries it. This runs before the first paint, so the browser does as much as it can. */
export async function unpack(base64: string): Promise<Uint8Array<ArrayBuffer>> {
  const packed = fromBase64(base64);
  if (typeof DecompressionStream === "undefined") {
    const { inflate } = await untilFetched(() => import("./inflate.ts"));
    return new Uint8Array(inflate(packed));
  }
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
