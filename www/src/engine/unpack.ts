import { untilFetched } from "./retry.ts";

/** WebAssembly as a script carries it. This runs before the first paint, so the browser does as much as it can. */
export async function unpack(base64: string): Promise<Uint8Array<ArrayBuffer>> {
  const { fromBase64 = decodeBase64 } = Uint8Array as { fromBase64?: typeof decodeBase64 };
  const packed = fromBase64(base64);
  if (typeof DecompressionStream === "undefined") {
    const { inflate } = await untilFetched(() => import("./inflate.ts"));
    return new Uint8Array(inflate(packed));
  }
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function decodeBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  // A callback per byte is many times slower.
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
