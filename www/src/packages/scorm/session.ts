// One visit of one pupil. The LMS takes the place of the browser's storage, so pupils who share a device share nothing.
import type { RunningGame } from "../../element/page-hooks.ts";
import { platform } from "../../generated/words.ts";
import { hash } from "../../storage/activity.ts";
import type { StorageArea } from "../../storage/area.ts";
import { askToPersist } from "../../storage/store.ts";
import type { Note } from "../../widgets/controls.ts";
import { interactions } from "./interactions.ts";
import { type Lms, timespan, type Values } from "./lms.ts";
import { Outbox } from "./outbox.ts";
import { type Entries, pack, unpack } from "./suspend-data.ts";
import { type Unsent, UnsentWork, withResultsOf } from "./unsent.ts";

/** A commit can stop the page for a round trip, so moves share one. A result is committed at once. */
const COMMIT_DELAY_MILLIS = 2000;
const STATUS = "cmi.core.lesson_status";
const SCORE = "cmi.core.score.raw";
const FINAL_STATUSES = ["completed", "passed", "failed"];

type Notice = "noCredit" | "refused" | "damaged" | "newer";

export class LmsSession implements StorageArea {
  readonly #lms: Lms;
  readonly #outbox: Outbox;
  /** There is none without credit, nor where the platform does not say who the pupil is. */
  readonly #unsent: UnsentWork | undefined;
  readonly #activity: string;
  readonly #began = performance.now();
  readonly #notices = new Set<Notice>();
  readonly #deliveryNote: Note = (language) => {
    const { delivery } = this.#outbox;
    return { text: platform[language].lms[delivery === "offline" && this.#isOnDevice ? "waiting" : delivery] };
  };
  #entries: Entries = {};
  #game: RunningGame | undefined;
  /** The best of all that the pupil is known to have earned. Neither the score nor the status ever goes back. */
  #earned = { score: -1, isComplete: false };
  /** What the platform has been told of that. */
  #reported = this.#earned;
  #suspendData: string;
  /** Hashes of the suspend data that last arrived, and of all that has been committed since. */
  #follows: Set<string>;
  #isOnDevice = false;
  #isFinished = false;
  #isReportDue = false;
  #commitTimer: ReturnType<typeof setTimeout> | undefined;

  /** `activity` identifies what this package sets. */
  constructor(lms: Lms, activity: string) {
    this.#lms = lms;
    this.#activity = activity;
    this.#outbox = new Outbox(lms, (isNews) => this.#followDelivery(isNews));
    // It also says "false" when this frame was only reloaded, so the first write is what shows a failure.
    lms.tell("LMSInitialize");
    this.#suspendData = lms.get("cmi.suspend_data").trim();
    this.#follows = new Set([hash(this.#suspendData)]);
    const saved = unpack(this.#suspendData);
    const [score, status, pupilId] = [lms.get(SCORE), lms.get(STATUS), lms.get("cmi.core.student_id")];
    // Release 0.1.0 did not say which activity it was, and to doubt it would cost pupils their marks.
    const isOfAnother = typeof saved !== "string" && (saved.activity ?? activity) !== activity;
    if (typeof saved === "string") this.#notices.add(saved);
    else if (!isOfAnother) this.#entries = saved.entries;
    if (!isOfAnother)
      this.#reported = { score: Math.round(Number(score || -1)), isComplete: FINAL_STATUSES.includes(status) };
    this.#earned = this.#reported;

    const unsent = pupilId ? new UnsentWork(pupilId, activity) : undefined;
    if (!lms.givesCredit()) {
      this.#notices.add("noCredit");
      // Moodle completes whatever is left as not attempted, even in a preview.
      if (status === "not attempted") this.#set({ [STATUS]: "browsed" });
      const left = unsent?.take();
      if (left && this.#reported.isComplete && left.score <= this.#reported.score) unsent?.clear();
      return;
    }
    if (isOfAnother && score) this.#set({ [SCORE]: "0" });
    this.#set({ "cmi.core.exit": "suspend" });
    if (!this.#reported.isComplete) this.#set({ [STATUS]: "incomplete" });
    this.#unsent = unsent;
    this.#takeUnsent();
    unsent?.listen((other) => this.#add(other));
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
    this.#reportSoon(true);
  }

  commit(): void {
    if (this.#isFinished) return;
    clearTimeout(this.#commitTimer);
    this.#commitTimer = undefined;
    if (!this.#game) return;
    this.#prepareCommit();
    void this.#outbox.commit();
  }

  finish(): void {
    if (this.#isFinished) return;
    this.#isFinished = true;
    this.#prepareCommit();
    this.#outbox.finish();
  }

  /** What the last visit on this device could not send. */
  #takeUnsent(): void {
    const unsent = this.#unsent?.take();
    if (!unsent) return;
    const isLatest = unsent.follows.includes(hash(this.#suspendData));
    // The platform had this pupil's data then and has none now, so this is a new attempt.
    if (!isLatest && this.#suspendData === "") return;
    if (isLatest) this.#entries = { ...this.#entries, ...entriesIn(unsent) };
    this.#add(unsent);
    this.#isOnDevice = true;
  }

  #add(unsent: Unsent): void {
    this.#entries = withResultsOf(entriesIn(unsent), this.#entries);
    this.#earn(unsent);
  }

  #earn({ score, isComplete }: Pick<Unsent, "score" | "isComplete">): void {
    this.#earned = { score: Math.max(score, this.#earned.score), isComplete: isComplete || this.#earned.isComplete };
  }

  #prepareCommit(): void {
    this.#lms.set({ "cmi.core.session_time": timespan(performance.now() - this.#began) });
    this.#follows.add(hash(this.#suspendData));
    // Until the game has started, the device may hold more than this visit has reported.
    if (this.#game && !this.#outbox.isEmpty) this.#keepOnDevice();
  }

  #keepOnDevice(): void {
    const unsent = { suspendData: this.#suspendData, ...this.#earned, follows: [...this.#follows] };
    this.#isOnDevice = this.#unsent?.keep(unsent) ?? false;
  }

  #followDelivery(isNews: boolean): void {
    if (this.#outbox.delivery !== "arrived") {
      if (this.#isOnDevice) askToPersist();
    } else if (this.#outbox.isEmpty) {
      this.#follows = new Set([hash(this.#suspendData)]);
      this.#unsent?.clear();
    }
    if (isNews) this.#game?.host.notes.pin(this.#deliveryNote);
  }

  /** One move writes several keys, and they are reported together. */
  #reportSoon(isUrgent: boolean): void {
    // Progress made in a preview would earn a mark at the next visit. Once the attempt is over, it cannot.
    if (this.#notices.has("noCredit") && !this.#reported.isComplete) return;
    if (!this.#isReportDue) queueMicrotask(() => this.#report());
    this.#isReportDue = true;
    const isConnected = this.#outbox.delivery === "arrived";
    if (isUrgent) queueMicrotask(() => this.commit());
    // With no network a commit can stop the page for long, so moves then wait for the outbox's next try.
    else if (isConnected) this.#commitTimer ??= setTimeout(() => this.commit(), COMMIT_DELAY_MILLIS);
    // The pupil may have closed the note, and is about to leave.
    if (isUrgent && !isConnected) this.#game?.host.notes.pin(this.#deliveryNote);
  }

  #report(): void {
    this.#isReportDue = false;
    if (!this.#game || this.#isFinished) return;
    const { host, score, results, suspendSelections } = this.#game;
    if (!this.#notices.has("newer")) {
      this.#suspendData = pack(this.#activity, suspendSelections());
      this.#set({ "cmi.suspend_data": this.#suspendData });
    }
    if (this.#notices.has("noCredit")) return;
    const { percent, isComplete } = score();
    // Merely opening the activity earns no zero.
    this.#earn({ score: percent > 0 || isComplete ? percent : -1, isComplete });
    this.#reportEarned();
    // SCORM 1.2 lets a platform refuse these.
    this.#outbox.set(interactions(results(), host.language));
    if (this.#outbox.delivery !== "arrived") this.#keepOnDevice();
  }

  #reportEarned(): void {
    const [{ score, isComplete }, reported] = [this.#earned, this.#reported];
    const range = { "cmi.core.score.min": "0", "cmi.core.score.max": "100" };
    const isScoreTaken = score <= reported.score || this.#set({ ...range, [SCORE]: String(score) });
    // A platform may close a completed attempt, so the score must be there first.
    if (isScoreTaken && (isComplete === reported.isComplete || this.#set({ [STATUS]: "completed" })))
      this.#reported = this.#earned;
  }

  #set(values: Values): boolean {
    const isTaken = this.#outbox.set(values);
    if (!isTaken && !this.#notices.has("refused")) {
      this.#notices.add("refused");
      this.#tell("refused");
    }
    return isTaken;
  }

  #tell(notice: Notice): void {
    this.#game?.host.notes.pin((language) => ({ text: platform[language].lms[notice] }));
  }
}

function entriesIn({ suspendData }: Unsent): Entries {
  const saved = unpack(suspendData);
  return typeof saved === "string" ? {} : saved.entries;
}
