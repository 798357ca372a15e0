// The worker's script. Its first message is Tux's WebAssembly, and the others are requests.
import { initSync } from "../generated/wasm/tux/sementes.js";
import { Queue, type Request } from "./queue.ts";

const queue = new Queue((reply) => postMessage(reply));

addEventListener("message", ({ data }: MessageEvent<Uint8Array<ArrayBuffer> | Request>) => {
  if (data instanceof Uint8Array) initSync({ module: data });
  else queue.receive(data);
});
