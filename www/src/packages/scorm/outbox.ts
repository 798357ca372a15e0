// Gets values to the platform's server, and finds out whether they arrived. Moodle answers "true" to a commit that the
// network lost, and takes its values as sent: it will send one again only once it has changed.
import type { Lms, Values } from "./lms.ts";

const FIRST_RETRY_MILLIS = 2000;
const LAST_RETRY_MILLIS = 16_000;
const PATIENCE_MILLIS = 15_000;

export type Delivery = "arrived" | "offline" | "refused";

export class Outbox {
  readonly #lms: Lms;
  readonly #onDelivery: (isNews: boolean) => void;
  readonly #values: Values = {};
  /** The names of the values that the next commit carries. */
  #due = new Set<string>();
  /** The names of those that were committed while the server could not be reached. They may have arrived or not. */
  #inDoubt = new Set<string>();
  #commitsUnderWay = 0;
  #delivery: Delivery = "arrived";
  /** There is a timer for as long as anything waits for the server. */
  #retryTimer: ReturnType<typeof setTimeout> | undefined;
  #retryMillis = FIRST_RETRY_MILLIS;
  #hasEverAnswered = false;
  #isFinished = false;

  /** `onDelivery` hears what came of each commit, and whether that differs from the last. */
  constructor(lms: Lms, onDelivery: (isNews: boolean) => void) {
    this.#lms = lms;
    this.#onDelivery = onDelivery;
    addEventListener("online", () => this.#retry());
    void this.#isInReach();
  }

  get delivery(): Delivery {
    return this.#delivery;
  }

  /** Whether every value is known to have arrived. */
  get isEmpty(): boolean {
    return this.#due.size + this.#inDoubt.size + this.#commitsUnderWay === 0;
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

  async commit(): Promise<void> {
    const carried = this.#due;
    this.#due = new Set();
    const isTaken = this.#lms.tell("LMSCommit") || (this.#makeDueAgain(carried) && this.#lms.tell("LMSCommit"));
    this.#commitsUnderWay++;
    const isInReach = await this.#isInReach();
    this.#commitsUnderWay--;
    if (this.#isFinished) return;
    if (isTaken && !isInReach) this.#inDoubt = new Set([...this.#inDoubt, ...carried]);
    const delivery = !isInReach ? "offline" : isTaken ? "arrived" : "refused";
    if (delivery !== "arrived") this.#retryLater();
    else if (this.#retryTimer !== undefined) return;
    else this.#retryMillis = FIRST_RETRY_MILLIS;
    const isNews = delivery !== this.#delivery;
    this.#delivery = delivery;
    this.#onDelivery(isNews);
  }

  finish(): void {
    this.#isFinished = true;
    this.#lms.tell("LMSCommit");
    this.#lms.tell("LMSFinish");
  }

  /**
   * Commits stand-ins, after which the true values are changes again. If it gives true, the stand-ins may have arrived,
   * and the caller must commit at once.
   */
  #makeDueAgain(names: ReadonlySet<string>): boolean {
    if (names.size === 0) return false;
    this.#due = new Set([...names, ...this.#due]);
    const due = Object.entries(this.#values).filter(([name]) => this.#due.has(name));
    this.#lms.set(Object.fromEntries(due.map(([name, value]) => [name, standIn(name, value)])));
    const isTaken = this.#lms.tell("LMSCommit");
    this.#lms.set(Object.fromEntries(due));
    return isTaken;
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
    this.#makeDueAgain(this.#inDoubt);
    this.#inDoubt = new Set();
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

const STAND_IN_STATUSES: Values = { completed: "passed", incomplete: "browsed" };

/** Another value that the element allows, and that would show as the same grade if it were the last to arrive. */
function standIn(name: string, value: string): string {
  if (name.includes(".score.")) return Math.abs(Number(value) - 0.001).toFixed(3);
  if (name.endsWith(".lesson_status")) return STAND_IN_STATUSES[value] ?? "incomplete";
  if (name.endsWith(".exit")) return "";
  if (name.endsWith(".type")) return "choice";
  if (name.endsWith(".result")) return "unanticipated";
  // Base64 and prose both bear a space. An identifier does not.
  return name.endsWith(".id") ? `${value}_` : `${value} `;
}
