// The worker's script. Its first message is Tux's WebAssembly, and the others are requests.
import { Queue, type Request } from "./queue.ts";
import { type PackedTux, startTux } from "./start-tux.ts";

/** Each message costs the page a task. */
const PROGRESS_MILLIS = 100;

let started: Promise<void>;
let toldAt = 0;

const queue = new Queue((reply) => {
  if ("progress" in reply && performance.now() - toldAt < PROGRESS_MILLIS) return;
  toldAt = performance.now();
  postMessage(reply);
});

addEventListener("message", ({ data }: MessageEvent<PackedTux | Request>) => {
  if ("base64" in data) started = startTux(data);
  else void started.then(() => queue.receive(data));
});

// Only a thrown error reaches the page, which then takes over.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  throw event.reason;
});
