// Gets values to the platform's server. Moodle answers "true" to a commit that the network lost, and takes its values as
// sent: it will send one again only once it has changed.
import type { Lms, Values } from "./lms.ts";

const FIRST_RETRY_MILLIS = 2000;
const LAST_RETRY_MILLIS = 16_000;
const PATIENCE_MILLIS = 15_000;

export type Delivery = "arrived" | "offline" | "refused";

export class Courier {
  readonly #lms: Lms;
  readonly #onChange: (delivery: Delivery) => void;
  readonly #values: Values = {};
  /** The names of the values that the next commit carries. */
  #due = new Set<string>();
  #delivery: Delivery = "arrived";
  /** There is a timer for as long as commits wait for the server. */
  #retryTimer: ReturnType<typeof setTimeout> | undefined;
  #retryMillis = FIRST_RETRY_MILLIS;
  #hasEverAnswered = false;
  #isFinished = false;

  constructor(lms: Lms, onChange: (delivery: Delivery) => void) {
    this.#lms = lms;
    this.#onChange = onChange;
    addEventListener("online", () => this.#retry());
    void this.#isInReach();
  }

  get delivery(): Delivery {
    return this.#delivery;
  }

  /** Whether the platform took them all. Only what has changed is set. */
  set(values: Values): boolean {
    const answers = Object.entries(values).map(([name, value]) => {
      if (this.#values[name] === value) return true;
      if (!this.#lms.set({ [name]: value })) return false;
      this.#values[name] = value;
      this.#due.add(name);
      return true;
    });
    return answers.every(Boolean);
  }

  /** A commit with no network can stop the page for long, so after one failure the rest wait for a retry. */
  async commit(): Promise<void> {
    if (this.#retryTimer !== undefined) return;
    const carried = this.#due;
    this.#due = new Set();
    const isTaken = this.#lms.tell("LMSCommit");
    const delivery = !(await this.#isInReach()) ? "offline" : isTaken ? "arrived" : "refused";
    if (this.#isFinished) return;
    if (delivery !== "arrived") this.#takeBack(carried);
    else if (this.#retryTimer !== undefined) return;
    else this.#retryMillis = FIRST_RETRY_MILLIS;
    if (delivery === this.#delivery) return;
    this.#delivery = delivery;
    this.#onChange(delivery);
  }

  finish(): void {
    this.#isFinished = true;
    this.#lms.tell("LMSCommit");
    this.#lms.tell("LMSFinish");
  }

  /** Commits stand-ins, which are lost as well. The true values are then changes, and any later commit carries them. */
  #takeBack(lost: ReadonlySet<string>): void {
    this.#due = new Set([...lost, ...this.#due]);
    const due = Object.entries(this.#values).filter(([name]) => this.#due.has(name));
    this.#lms.set(Object.fromEntries(due.map(([name, value]) => [name, standIn(name, value)])));
    this.#lms.tell("LMSCommit");
    this.#lms.set(Object.fromEntries(due));
    this.#retryLater();
  }

  #retryLater(): void {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(() => this.#retry(), this.#retryMillis);
    this.#retryMillis = Math.min(2 * this.#retryMillis, LAST_RETRY_MILLIS);
  }

  async #retry(): Promise<void> {
    const isInReach = await this.#isInReach();
    if (this.#retryTimer === undefined || this.#isFinished) return;
    if (!isInReach) return this.#retryLater();
    clearTimeout(this.#retryTimer);
    this.#retryTimer = undefined;
    await this.commit();
  }

  /** Asks the platform for this very page. Where it never allows that, the browser's word has to do. */
  async #isInReach(): Promise<boolean> {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PATIENCE_MILLIS);
    const hasAnswered = await fetch(location.href, { method: "HEAD", cache: "no-store", signal: patience.signal }).then(
      ({ status }) => status < 500,
      () => false,
    );
    this.#hasEverAnswered ||= hasAnswered;
    return this.#hasEverAnswered ? hasAnswered : navigator.onLine;
  }
}

/** Another value that the element allows, and that does little harm should it arrive after all. */
function standIn(name: string, value: string): string {
  if (name.includes(".score.")) return String(Math.abs(Number(value) - 1));
  if (name.endsWith(".lesson_status")) return value === "incomplete" ? "browsed" : "incomplete";
  if (name.endsWith(".exit")) return "";
  if (name.endsWith(".type")) return "choice";
  if (name.endsWith(".result")) return "unanticipated";
  // Base64 and prose both bear a space. An identifier does not.
  return name.endsWith(".id") ? `${value}_` : `${value} `;
}
