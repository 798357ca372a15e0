/** The query of the script that holds this code names the release. */
const RELEASE = new URL((document.currentScript as HTMLScriptElement).src).search;
/** A script gives no sign of progress. Each try gets this much longer than the last, and goes on beside the next. */
const PATIENCE_MILLIS = 20_000;
const FIRST_PAUSE_MILLIS = 2000;
const LONGEST_PAUSE_MILLIS = 20_000;

/** Fetches one of the site's scripts, again and again, until it has run. */
export class Download {
  hasFailed = false;
  readonly #file: string;
  readonly #hasRun: () => unknown;
  readonly #onNews: () => void;
  /** Whether something else came in its place. */
  #wasWrong = false;
  #tries = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `onNews` is told when it has run, and when `hasFailed` changes. */
  constructor(file: string, hasRun: () => unknown, onNews: () => void) {
    this.#file = file;
    this.#hasRun = hasRun;
    this.#onNews = onNews;
    addEventListener("online", () => this.#try());
    this.#try();
  }

  /** For a button. Only a new page gets past another release, or a network's sign-in page. The game is saved. */
  tryAgain(): void {
    if (this.hasFailed && this.#wasWrong) location.reload();
    this.#try();
    this.hasFailed = false;
    this.#onNews();
  }

  #try(): void {
    if (this.#hasRun()) return;
    const count = ++this.#tries;
    const script = document.createElement("script");
    // A new address, so that neither a cache nor a stalled request can answer for the host.
    script.src = `${this.#file}${RELEASE}${count > 1 ? `&try=${Date.now()}` : ""}`;
    script.onload = () => this.#settle(count, true);
    script.onerror = () => this.#settle(count, false);
    document.head.append(script);
    this.#after(PATIENCE_MILLIS * count, () => this.#settle(count, false));
  }

  #settle(count: number, wasAnswered: boolean): void {
    const [hadFailed, hasRun] = [this.hasFailed, this.#hasRun()];
    if (!hasRun && count < this.#tries) return;
    [this.hasFailed, this.#wasWrong] = [!hasRun, wasAnswered];
    if (hasRun) clearTimeout(this.#timer);
    else this.#after(Math.min(FIRST_PAUSE_MILLIS * count, LONGEST_PAUSE_MILLIS), () => this.#try());
    if (hasRun || !hadFailed) this.#onNews();
  }

  #after(millis: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, millis);
  }
}
