// One visit of one pupil. The LMS takes the place of the browser's storage, so pupils who share a device share nothing.
import type { RunningGame } from "../../element/page-hooks.ts";
import { platform } from "../../generated/words.ts";
import type { StorageArea } from "../../storage/area.ts";
import type { Note } from "../../widgets/controls.ts";
import { Courier } from "./courier.ts";
import { interactions } from "./interactions.ts";
import { type Lms, timespan, type Values } from "./lms.ts";
import { type Entries, pack, unpack } from "./suspend-data.ts";

/** A commit can stop the page for a round trip, so moves share one. A result is committed at once. */
const COMMIT_DELAY_MILLIS = 2000;
const STATUS = "cmi.core.lesson_status";
const SCORE = "cmi.core.score.raw";
const FINAL_STATUSES = ["completed", "passed", "failed"];

type Notice = "noCredit" | "refused" | "damaged" | "newer";

export class Session implements StorageArea {
  readonly #lms: Lms;
  readonly #courier: Courier;
  readonly #activity: string;
  readonly #began = performance.now();
  readonly #entries: Entries = {};
  readonly #notices = new Set<Notice>();
  readonly #deliveryNote: Note = (language) => ({ text: platform[language].lms[this.#courier.delivery] });
  #game: RunningGame | undefined;
  #bestScore = -1;
  #isComplete = false;
  #isFinished = false;
  #isReportDue = false;
  #commitTimer: ReturnType<typeof setTimeout> | undefined;

  /** `activity` identifies what this package sets. */
  constructor(lms: Lms, activity: string) {
    this.#lms = lms;
    this.#activity = activity;
    this.#courier = new Courier(lms, () => this.#game?.host.pinNote(this.#deliveryNote));
    // It also says "false" when this frame was only reloaded, so the first write is what shows a failure.
    lms.tell("LMSInitialize");
    const saved = unpack(lms.get("cmi.suspend_data"));
    const [score, status] = [lms.get(SCORE), lms.get(STATUS)];
    // Release 0.1.0 did not say which activity it was, and to doubt it would cost pupils their marks.
    const isOfAnother = typeof saved !== "string" && (saved.activity ?? activity) !== activity;
    if (typeof saved === "string") this.#notices.add(saved);
    else if (!isOfAnother) this.#entries = saved.entries;
    if (!isOfAnother) [this.#bestScore, this.#isComplete] = [Number(score || -1), FINAL_STATUSES.includes(status)];

    if (!lms.givesCredit()) {
      this.#notices.add("noCredit");
      // Moodle completes whatever is left as not attempted, even in a preview.
      if (status === "not attempted") this.#set({ [STATUS]: "browsed" });
      return;
    }
    if (isOfAnother && score) this.#set({ [SCORE]: "0" });
    this.#set({ "cmi.core.exit": "suspend" });
    if (!this.#isComplete) this.#set({ [STATUS]: "incomplete" });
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
    for (const notice of this.#notices) this.#tell(notice);
    for (const type of ["result", "gameover"]) addEventListener(type, () => this.#reportSoon(true));
    this.#reportSoon(false);
  }

  commit(): void {
    if (this.#isFinished) return;
    clearTimeout(this.#commitTimer);
    this.#commitTimer = undefined;
    this.#setTime();
    void this.#courier.commit();
  }

  finish(): void {
    if (this.#isFinished) return;
    this.#isFinished = true;
    this.#setTime();
    this.#courier.finish();
  }

  #setTime(): void {
    this.#lms.set({ "cmi.core.session_time": timespan(performance.now() - this.#began) });
  }

  /** One move writes several keys, and they are reported together. */
  #reportSoon(isResult: boolean): void {
    // Progress made in a preview would earn a mark at the next visit. Once the attempt is over, it cannot.
    if (this.#notices.has("noCredit") && !this.#isComplete) return;
    if (!this.#isReportDue) queueMicrotask(() => this.#report());
    this.#isReportDue = true;
    if (isResult) queueMicrotask(() => this.commit());
    else this.#commitTimer ??= setTimeout(() => this.commit(), COMMIT_DELAY_MILLIS);
    // The pupil may have closed the note, and is about to leave.
    if (isResult && this.#courier.delivery !== "arrived") this.#game?.host.pinNote(this.#deliveryNote);
  }

  #report(): void {
    this.#isReportDue = false;
    if (!this.#game || this.#isFinished) return;
    const { host, score, work, suspendChoices } = this.#game;
    if (!this.#notices.has("newer")) this.#set({ "cmi.suspend_data": pack(this.#activity, suspendChoices()) });
    if (this.#notices.has("noCredit")) return;
    const { percent, isComplete } = score();
    // Neither the score nor the status ever goes back, and merely opening the activity earns no zero.
    if (percent > this.#bestScore && (percent > 0 || isComplete)) {
      const range = { "cmi.core.score.min": "0", "cmi.core.score.max": "100" };
      if (this.#set({ ...range, [SCORE]: String(percent) })) this.#bestScore = percent;
    }
    if (isComplete) this.#isComplete ||= this.#set({ [STATUS]: "completed" });
    // SCORM 1.2 lets a platform refuse these.
    this.#courier.set(interactions(work(), host.language));
  }

  #set(values: Values): boolean {
    const isTaken = this.#courier.set(values);
    if (!isTaken && !this.#notices.has("refused")) {
      this.#notices.add("refused");
      this.#tell("refused");
    }
    return isTaken;
  }

  #tell(notice: Notice): void {
    this.#game?.host.pinNote((language) => ({ text: platform[language].lms[notice] }));
  }
}
