// One visit of one pupil. The LMS takes the place of the browser's storage, so pupils who share a device share nothing.
import type { RunningGame } from "../../element/page-hooks.ts";
import { platform } from "../../generated/words.ts";
import type { StorageArea } from "../../storage/store.ts";
import { type Lms, timespan } from "./lms.ts";
import { type Entries, pack, unpack } from "./suspend-data.ts";

/** A commit can stop the page for a round trip, so moves share one. A result is committed at once. */
const COMMIT_DELAY_MILLIS = 2000;
const FINAL_STATUSES = ["completed", "passed", "failed"];

type Trouble = "lmsNotSaving" | "lmsDamaged" | "lmsNewer";

export class Session implements StorageArea {
  readonly #lms: Lms;
  readonly #began = performance.now();
  readonly #entries: Entries;
  readonly #troubles = new Set<Trouble>();
  #game: RunningGame | undefined;
  #bestScore: number;
  #isComplete: boolean;
  #isFinished = false;
  #isReportDue = false;
  #commitTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(lms: Lms) {
    this.#lms = lms;
    // It also says "false" when this frame was only reloaded, so the first write is what shows a failure.
    lms.tell("LMSInitialize");
    const saved = unpack(lms.get("cmi.suspend_data"));
    this.#entries = typeof saved === "string" ? {} : saved;
    if (typeof saved === "string") this.#troubles.add(saved === "newer" ? "lmsNewer" : "lmsDamaged");
    this.#bestScore = Number(lms.get("cmi.core.score.raw") || -1);
    this.#isComplete = FINAL_STATUSES.includes(lms.get("cmi.core.lesson_status"));
    this.#set({ "cmi.core.exit": "suspend" });
    if (!this.#isComplete) this.#set({ "cmi.core.lesson_status": "incomplete" });
  }

  getItem(key: string): string | null {
    return this.#entries[key] ?? null;
  }

  setItem(key: string, text: string): void {
    this.#entries[key] = text;
    this.#reportSoon(false);
  }

  removeItem(key: string): void {
    delete this.#entries[key];
    this.#reportSoon(false);
  }

  keys(): string[] {
    return Object.keys(this.#entries);
  }

  follow(game: RunningGame): void {
    this.#game = game;
    addEventListener("result", () => this.#reportSoon(true));
    for (const trouble of this.#troubles) this.#tell(trouble);
    game.host.match.listen((change) => change === "acted" && game.host.match.state.outcome && this.#reportSoon(true));
  }

  commit(): void {
    if (this.#isFinished) return;
    clearTimeout(this.#commitTimer);
    this.#commitTimer = undefined;
    this.#set({ "cmi.core.session_time": timespan(performance.now() - this.#began) });
    if (!this.#lms.tell("LMSCommit")) this.#warn("lmsNotSaving");
  }

  finish(): void {
    if (this.#isFinished) return;
    this.commit();
    this.#isFinished = true;
    this.#lms.tell("LMSFinish");
  }

  /** One move writes several keys, and they are reported together. */
  #reportSoon(isResult: boolean): void {
    if (!this.#isReportDue) queueMicrotask(() => this.#report());
    this.#isReportDue = true;
    if (isResult) queueMicrotask(() => this.commit());
    else this.#commitTimer ??= setTimeout(() => this.commit(), COMMIT_DELAY_MILLIS);
  }

  #report(): void {
    this.#isReportDue = false;
    if (!this.#game || this.#isFinished) return;
    const { percent, isComplete } = this.#game.score();
    if (!this.#troubles.has("lmsNewer")) this.#set({ "cmi.suspend_data": pack(this.#game.host.pupil.keepsakes()) });
    // Neither the score nor the status ever goes back, and merely opening the activity earns no zero.
    if (percent > this.#bestScore && (percent > 0 || isComplete)) {
      const score = { "cmi.core.score.min": "0", "cmi.core.score.max": "100", "cmi.core.score.raw": String(percent) };
      if (this.#set(score)) this.#bestScore = percent;
    }
    if (isComplete) this.#isComplete ||= this.#set({ "cmi.core.lesson_status": "completed" });
  }

  #set(values: Record<string, string>): boolean {
    const isTaken = this.#lms.set(values);
    if (!isTaken) this.#warn("lmsNotSaving");
    return isTaken;
  }

  #warn(trouble: Trouble): void {
    if (!this.#troubles.has(trouble)) this.#tell(trouble);
    this.#troubles.add(trouble);
  }

  #tell(trouble: Trouble): void {
    this.#game?.host.pinNote((language) => ({ text: platform[language][trouble] }));
  }
}
