// The camera, which stays open while the teacher walks past the tablets.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { page } from "../common/page.ts";
import { actions, notice } from "../common/parts.ts";
import type { QrReader } from "../qr-reader/index.ts";
import { closeReceipt, partsWanted, pupilFor, type Receipt, takeText, titleOf, whereTheyWent } from "./inbox.ts";
import { attendanceView } from "./results-view.ts";
import { openClass, words } from "./view.ts";

type Fault = keyof typeof words.cameraFaults;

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

const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
video.setAttribute("aria-hidden", "true");
/** `inView` is the text of the last code read. */
const camera: { fault?: Fault; inView?: string; running?: AbortController } = {};
/** By the code's text. */
const receipts = new Map<string | undefined, Receipt>();

export function openScanner(): void {
  receipts.clear();
  camera.inView = undefined;
  closeReceipt();
  page.projector.open({
    title: words.scan,
    isBare: true,
    content: scannerView,
    onClose: () => camera.running?.abort(),
  });
  void start();
}

const show = (fault: Fault | undefined): void => page.set(camera, { fault });

async function start(): Promise<void> {
  camera.running?.abort();
  camera.running = new AbortController();
  const { signal } = camera.running;
  show(undefined);
  // Browsers give the camera only to pages that come over HTTPS.
  if (!navigator.mediaDevices) return show("insecure");
  let stream: MediaStream | undefined;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ video: CAMERA });
    const read = window.readQrCode ?? (await loadReader());
    video.srcObject = stream;
    if (!signal.aborted) await video.play();
    await watch(read, stream, signal);
  } catch (error) {
    const isRefused = ["NotAllowedError", "SecurityError"].includes((error as Error).name);
    if (!signal.aborted) show(error === "notLoaded" ? error : isRefused ? "refused" : "missing");
  } finally {
    for (const track of stream?.getTracks() ?? []) track.stop();
  }
}

async function watch(read: QrReader, stream: MediaStream, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    // A phone takes the camera away when another app comes to the front.
    if (!stream.active) return show("missing");
    const text = read(video);
    if (text && text !== camera.inView) await take(text);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLIS));
  }
}

/** A code that comes back into view is named again, but taken only once. One that was not kept is tried again. */
async function take(text: string): Promise<void> {
  if (!receipts.get(text)?.arrivals.length) {
    const receipt = await takeText(text);
    receipts.set(text, receipt);
    if (receipt.arrivals.length > 0) {
      navigator.vibrate?.(80);
      video.animate([{ borderColor: "var(--accent)" }, { borderColor: "transparent" }], 900);
    }
  }
  page.set(camera, { inView: text });
}

function scannerView(): TemplateResult {
  const [latest, all] = [receipts.get(camera.inView), [...receipts.values()].reverse()];
  const [handIns, arrivals] = [all.flatMap((each) => each.handIns), all.flatMap((each) => each.arrivals)];
  const open = arrivals.length > 0 ? openClass() : undefined;
  const isPlaced = latest?.arrivals.some(pupilFor);
  const fault = html`<div class="camera-fault">
    ${notice(camera.fault && words.cameraFaults[camera.fault], "bad")}<p>${words.withoutCamera}</p>
    ${actions({ label: words.tryAgain, press: start })}
  </div>`;
  const isOther = latest?.state === "none" && latest.unread.length + latest.handIns.length === 0;
  const news = !latest ? words.pointCamera : isOther ? words.notHandIn : titleOf(latest);
  return html`<div class="scanner">
    <h1>${words.scan}</h1>
    ${camera.fault ? fault : video}
    <div class="scanned">
      ${camera.fault ? nothing : notice(news, isPlaced ? "good" : "plain")}
      ${partsWanted(handIns)}${whereTheyWent(arrivals, false)}
      ${open && attendanceView(open)}
      ${actions({ label: words.doneScanning, look: "primary", press: () => page.projector.close() })}
    </div>
  </div>`;
}
