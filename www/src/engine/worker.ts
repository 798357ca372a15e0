// Tux's program. The build wraps it in a function that needs nothing from outside, so that one copy serves both as a
// worker's text and, where there is no worker, on the main thread.
import { type JobReply, type JobRequest, Queue } from "./queue.ts";
import { type PackedTux, startTux } from "./start-tux.ts";

/** Each message costs the page a task. */
const PROGRESS_MILLIS = 100;

export async function startQueue(packed: PackedTux, reply: (reply: JobReply) => void): Promise<Queue> {
  await startTux(packed);
  return new Queue(reply);
}

/** A worker's first message is Tux's WebAssembly, and the others are requests. */
export function serveAsWorker(): void {
  let started: Promise<Queue>;
  let toldAt = 0;
  const tell = (reply: JobReply): void => {
    if ("progress" in reply && reply.interim === undefined && performance.now() - toldAt < PROGRESS_MILLIS) return;
    toldAt = performance.now();
    postMessage(reply);
  };
  addEventListener("message", ({ data }: MessageEvent<PackedTux | JobRequest>) => {
    if ("base64" in data) started = startQueue(data, tell);
    else void started.then((queue) => queue.receive(data));
  });
  // Only a thrown error reaches the page, which then takes over.
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    throw event.reason;
  });
}
