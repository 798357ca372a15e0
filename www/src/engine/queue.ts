// Does jobs one at a time, in short slices. The worker runs one, and so does the main thread where there is no worker.
import { prepareTables, type Task } from "../generated/wasm/tux/sementes.js";
import { type Job, startTask } from "./jobs.ts";

/** Short enough that a page which has to think for itself stays smooth. */
const SLICE_MILLIS = 8;

/** A job to do or, without one, the id of a job to drop. */
export interface JobRequest {
  id: number;
  job?: Job;
}

export type JobReply = { id: number } & (
  | { progress: number; interim: unknown }
  | { answer: unknown }
  | { error: { message: string } }
);

export class Queue {
  readonly #jobs = new Map<number, Job>();
  readonly #reply: (reply: JobReply) => void;
  #isWorking = false;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(reply: (reply: JobReply) => void) {
    this.#reply = reply;
  }

  receive({ id, job }: JobRequest): void {
    if (job) this.#jobs.set(id, job);
    else this.#jobs.delete(id);
    if (!this.#isWorking) void this.#work();
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    clearTimeout(this.#idleTimer);
    // A Map's iterator also visits what is added meanwhile, and passes over what is deleted.
    for (const [id, job] of this.#jobs) {
      await this.#finish(id, job);
      this.#jobs.delete(id);
    }
    this.#isWorking = false;
    this.#prepareWhileIdle();
  }

  async #finish(id: number, job: Job): Promise<void> {
    let task: Task | undefined;
    try {
      task = startTask(job);
      for (await pause(); this.#jobs.has(id); await pause()) {
        const answer = task.work(SLICE_MILLIS);
        if (answer !== undefined) return this.#reply({ id, answer });
        this.#reply({ id, progress: task.progress(), interim: task.interim() });
      }
    } catch (error) {
      // Only a plain object keeps its code and data on the way out of a worker.
      this.#reply({ id, error: { ...(error as Error), message: (error as Error).message } });
    } finally {
      task?.free();
    }
  }

  #prepareWhileIdle(): void {
    this.#idleTimer = setTimeout(() => prepareTables(SLICE_MILLIS) || this.#prepareWhileIdle());
    // In Node, unfinished tables must not keep the program running.
    this.#idleTimer.unref?.();
  }
}

/** Lets other events in, without the 4 ms that browsers add to a timer. */
function pause(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
