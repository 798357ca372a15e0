// Sends jobs to the one worker that all boards share. If it cannot start, or dies, they are done here instead.
import { packed } from "../generated/wasm/tux/bytes.ts";
import { tuxProgram } from "../generated/worker.ts";
import { failure } from "./failure.ts";
import type { Answers, Job } from "./jobs.ts";
import type { JobReply, JobRequest, Queue } from "./queue.ts";

interface ThinkOptions<Answer> {
  /** Drops the job. Its promise then never settles, so a stale answer cannot arrive. */
  signal?: AbortSignal;
  /** Told how much is done, from 0 to 1. */
  onProgress?(share: number): void;
  /** Told the answer so far, by a job that improves on it while it works. */
  onInterim?(answer: Answer): void;
}

export type Think = <Asked extends Job>(
  job: Asked,
  options?: ThinkOptions<Answers[Asked["kind"]]>,
) => Promise<Answers[Asked["kind"]]>;

/** A killed worker sends no event, so silence gives it away. Ticks, unlike a clock, stop while the device sleeps. */
const TICK_MILLIS = 250;
const SILENT_TICKS_OF_THE_DEAD = 12;
/** A new worker first unpacks and compiles Tux, which takes seconds on an old tablet. */
const TICKS_TO_START = 20;

const pending = new Map<number, { job: Job; hear(reply: JobReply): void }>();
let ownQueue: Promise<Queue> | undefined;
let lastId = 0;
let worker: Worker | undefined;
let hasWorkerFailed = false;
let silentTicks = 0;
let watchdog: ReturnType<typeof setInterval> | undefined;

export const think: Think = (job, { signal, onProgress, onInterim } = {}) =>
  new Promise((resolve, reject) => {
    if (signal?.aborted) return;
    const id = ++lastId;
    const cancel = (): void => {
      pending.delete(id);
      send({ id });
    };
    signal?.addEventListener("abort", cancel);
    pending.set(id, {
      job,
      hear(reply) {
        if ("progress" in reply) {
          if (reply.interim !== undefined) onInterim?.(reply.interim as never);
          return onProgress?.(reply.progress);
        }
        pending.delete(id);
        signal?.removeEventListener("abort", cancel);
        if ("answer" in reply) resolve(reply.answer as never);
        else reject(Object.assign(new Error(reply.error.message), reply.error));
      },
    });
    send({ id, job });
  });

export function release(): void {
  if (pending.size > 0) return;
  stopWorker();
  hasWorkerFailed = false;
}

function send(request: JobRequest): void {
  if (!worker && !hasWorkerFailed) startWorker();
  if (!worker) {
    sendHere(request);
    return;
  }
  worker.postMessage(request);
  watchdog ??= setInterval(checkOnWorker, TICK_MILLIS);
}

function sendHere(request: JobRequest): void {
  ownQueue ??= tuxProgram().startQueue(packed, hear);
  ownQueue.then(
    (queue) => queue.receive(request),
    (cause) => {
      ownQueue = undefined;
      const error = failure("out-of-memory", `Tux could not start (${cause})`);
      hear({ id: request.id, error: { ...error, message: error.message } });
    },
  );
}

function hear(reply: JobReply): void {
  silentTicks = 0;
  pending.get(reply.id)?.hear(reply);
}

/** A classic worker made from a blob is the only kind that starts from a file, a sandbox and another origin alike. */
function startWorker(): void {
  const address = URL.createObjectURL(new Blob([`(${tuxProgram})().serveAsWorker()`], { type: "text/javascript" }));
  try {
    worker = new Worker(address);
    worker.onmessage = ({ data }: MessageEvent<JobReply>) => {
      URL.revokeObjectURL(address);
      hear(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      URL.revokeObjectURL(address);
      takeOver();
    };
    worker.postMessage(packed);
    silentTicks = -TICKS_TO_START;
  } catch {
    URL.revokeObjectURL(address);
    hasWorkerFailed = true;
  }
}

function checkOnWorker(): void {
  if (pending.size === 0) stopWatching();
  else if (++silentTicks > SILENT_TICKS_OF_THE_DEAD) takeOver();
}

function takeOver(): void {
  stopWorker();
  hasWorkerFailed = true;
  for (const [id, { job }] of pending) sendHere({ id, job });
}

function stopWorker(): void {
  worker?.terminate();
  worker = undefined;
  stopWatching();
}

function stopWatching(): void {
  clearInterval(watchdog);
  watchdog = undefined;
  silentTicks = 0;
}
