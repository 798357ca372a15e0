// The camera, which stays open while the teacher walks past the tablets.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Words } from "../../i18n/index.ts";
import { actions, notice } from "../common/parts.ts";
import type { QrReader } from "../qr-reader/index.ts";
import { type Inbox, partsWanted, pupilFor, type Receipt, titleOf, whereTheyWent } from "./inbox.ts";
import type { View } from "./view.ts";

type Fault = keyof Words["classPage"]["cameraFaults"];

const PAUSE_MILLIS = 60;
const CAMERA = { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } };

/** `class.html` holds the script in a template, so that it is fetched only when it is wanted. */
function loadReader(): Promise<QrReader> {
  const template = document.getElementById("qr-reader") as HTMLTemplateElement;
  const script = document.createElement("script");
  script.src = template.content.querySelector("script")?.getAttribute("src") ?? "";
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = () => (window.readQrCode ? resolve(window.readQrCode) : reject("notLoaded"));
    document.head.append(script);
  });
}

export class Scanner {
  readonly #inbox: Inbox;
  readonly #view: () => View;
  /** How the open class stands with the task that is coming in. */
  readonly #attendance: () => unknown;
  readonly #video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  #session: AbortController | undefined;
  #fault: Fault | undefined;
  /** By the code's text. */
  readonly #receipts = new Map<string, Receipt>();
  #inView = "";

  constructor(inbox: Inbox, view: () => View, attendance: () => unknown) {
    this.#inbox = inbox;
    this.#view = view;
    this.#attendance = attendance;
    this.#video.setAttribute("aria-hidden", "true");
  }

  open(): void {
    const { page, words } = this.#view();
    this.#receipts.clear();
    this.#inView = "";
    this.#inbox.closeReceipt();
    const onClose = () => this.#session?.abort();
    page.projector.open({ title: words.scan, isBare: true, content: () => this.#render(), onClose });
    void this.#start();
  }

  async #start(): Promise<void> {
    this.#session?.abort();
    this.#session = new AbortController();
    const { signal } = this.#session;
    this.#show(undefined);
    // Browsers give the camera only to pages that come over HTTPS.
    if (!navigator.mediaDevices) return this.#show("insecure");
    let stream: MediaStream | undefined;
    try {
      stream = await navigator.mediaDevices.getUserMedia({ video: CAMERA });
      const read = window.readQrCode ?? (await loadReader());
      this.#video.srcObject = stream;
      if (!signal.aborted) await this.#video.play();
      await this.#watch(read, stream, signal);
    } catch (error) {
      const isRefused = ["NotAllowedError", "SecurityError"].includes((error as Error).name);
      if (!signal.aborted) this.#show(error === "notLoaded" ? error : isRefused ? "refused" : "missing");
    } finally {
      for (const track of stream?.getTracks() ?? []) track.stop();
    }
  }

  async #watch(read: QrReader, stream: MediaStream, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      // A phone takes the camera away when another app comes to the front.
      if (!stream.active) return this.#show("missing");
      const text = read(this.#video);
      if (text && text !== this.#inView) await this.#take(text);
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLIS));
    }
  }

  /** A code that comes back into view is named again, but taken only once. One that was not kept is tried again. */
  async #take(text: string): Promise<void> {
    if (!this.#receipts.get(text)?.arrivals.length) {
      const receipt = await this.#inbox.take(text);
      this.#receipts.set(text, receipt);
      if (receipt.arrivals.length > 0) {
        navigator.vibrate?.(80);
        this.#video.animate([{ borderColor: "var(--accent)" }, { borderColor: "transparent" }], 900);
      }
    }
    this.#inView = text;
    this.#view().page.update();
  }

  #show(fault: Fault | undefined): void {
    this.#fault = fault;
    this.#view().page.update();
  }

  #render(): TemplateResult {
    const view = this.#view();
    const { words, page } = view;
    const [latest, receipts] = [this.#receipts.get(this.#inView), [...this.#receipts.values()].reverse()];
    const [handIns, arrivals] = [receipts.flatMap((each) => each.handIns), receipts.flatMap((each) => each.arrivals)];
    const isPlaced = latest?.arrivals.some((each) => pupilFor(each, view));
    const fault = html`<div class="camera-fault">
      ${notice(this.#fault && words.cameraFaults[this.#fault], "bad")}<p>${words.withoutCamera}</p>
      ${actions({ label: words.tryAgain, press: () => this.#start() })}
    </div>`;
    const isOther = latest?.state === "none" && latest.unread.length + latest.handIns.length === 0;
    const news = !latest ? words.pointCamera : isOther ? words.notHandIn : titleOf(latest, view);
    return html`<div class="scanner">
      <h1>${words.scan}</h1>
      ${this.#fault ? fault : this.#video}
      <div class="scanned">
        ${this.#fault ? nothing : notice(news, isPlaced ? "good" : "plain")}
        ${partsWanted(handIns, view)}${whereTheyWent(arrivals, view, false)}
        ${arrivals.length > 0 ? this.#attendance() : nothing}
        ${actions({ label: words.doneScanning, look: "primary", press: () => page.projector.close() })}
      </div>
    </div>`;
  }
}
