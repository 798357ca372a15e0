// Tux's voice. A page has one loudspeaker, so whatever is said last, by any element, replaces what was being said.
import type { Step } from "../../engine/index.ts";
import { untilFetched } from "../../engine/retry.ts";
import type { Language } from "../../i18n/index.ts";
import type { Settings } from "../../settings/table.ts";

interface Speaker {
  readonly settings: Pick<Settings, "voice" | "sound" | "speed" | "lang">;
  update(): void;
}

/** An engine may never report the end, so nobody waits longer than a slow reader would take. */
const MOST_MILLIS_A_LETTER = 110;

/** It is also held here so that it is not collected, and its events lost, before it ends. */
let speaking: { by: Voice; utterance: SpeechSynthesisUtterance; end(): void } | undefined;

let device: typeof import("./device-voices.ts") | undefined;

/** Most pupils never turn the voice on, so the first screen comes without the code that picks one. */
export async function loadDeviceVoices(): Promise<void> {
  device = await untilFetched(() => import("./device-voices.ts"));
}

export class Voice {
  readonly #speaker: Speaker;
  readonly #signal: AbortSignal;
  #last: { text: string; language: Language } | undefined;
  /** Whether the last sentence is still to be heard. */
  #isOwed = false;
  /** Safari refuses in silence, so until a first word is heard it may have. */
  #mayBeRefused = true;
  #isWatching = false;
  #ended = Promise.resolve();
  #seedsCounted = 0;

  /** A browser may refuse to speak before a first press, so a press in `element` tries again. */
  constructor(speaker: Speaker, element: EventTarget, signal: AbortSignal) {
    this.#speaker = speaker;
    this.#signal = signal;
    const retry = (): void => {
      if (!this.#mayBeRefused || !this.#isOwed) return;
      this.#mayBeRefused = false;
      this.repeat();
    };
    for (const type of ["click", "keydown"]) element.addEventListener(type, retry, { signal, capture: true });
    globalThis.addEventListener?.("pagehide", () => this.#stop(), { signal });
    signal.addEventListener("abort", () => this.forget());
  }

  /** Whether the device can speak the page's language. */
  get isAvailable(): boolean {
    return this.#deviceVoice() !== undefined;
  }

  get isOn(): boolean {
    const { voice, sound } = this.#speaker.settings;
    return voice === "on" && sound === "on";
  }

  /** The sentence is kept even in silence, for when the voice is turned on. */
  say(text: string): void {
    if (!text.trim()) return;
    this.#last = { text, language: this.#speaker.settings.lang };
    this.repeat();
  }

  repeat(): void {
    if (!this.#last) return;
    this.#isOwed = this.isOn;
    this.#speak(this.#last.text);
  }

  /** Is told each step of a move as it is seen. At slow speed it counts the seeds. */
  count({ kind }: Step): void {
    if (kind === "lift") this.#seedsCounted = 0;
    if (kind === "drop" && this.#speaker.settings.speed === "slow") this.#speak(String(++this.#seedsCounted));
  }

  /** Resolves when what is being said now has ended, or has been cut short. */
  finished(): Promise<void> {
    return this.#ended;
  }

  /** To be called after a change of settings. */
  followSettings(): void {
    if (this.#last && this.#last.language !== this.#speaker.settings.lang) this.forget();
    else if (!this.isOn) this.#stop();
  }

  /** Stops, with nothing left to repeat. */
  forget(): void {
    this.#last = undefined;
    this.#stop();
  }

  /** Speech that is another element's, or the page's own, goes on. */
  #stop(): void {
    this.#isOwed = false;
    if (speaking?.by !== this) return;
    speaking.end();
    speechSynthesis.cancel();
  }

  /** Speech is left alone until it is wanted, since merely asking for it starts a service on some systems. */
  #deviceVoice(): SpeechSynthesisVoice | undefined {
    if (!this.#isWatching) {
      this.#isWatching = true;
      const hear = (): void => {
        if (this.#isOwed && speaking?.by !== this) this.repeat();
        this.#speaker.update();
      };
      const watch = () => device?.onVoicesChange(hear, this.#signal);
      if (device) watch();
      else void loadDeviceVoices().then(watch).then(hear);
    }
    return device?.deviceVoice(this.#speaker.settings.lang);
  }

  #speak(text: string): void {
    const voice = this.isOn && !this.#signal.aborted && this.#deviceVoice();
    if (!voice) return;
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang.replace("_", "-") });
    speaking?.end();
    speechSynthesis.cancel();
    this.#ended = new Promise((resolve) => {
      const patience = setTimeout(resolve, text.length * MOST_MILLIS_A_LETTER);
      const end = (): void => {
        if (speaking?.utterance === utterance) speaking = undefined;
        clearTimeout(patience);
        resolve();
      };
      speaking = { by: this, utterance, end };
      utterance.onend = end;
      utterance.onerror = ({ error }) => {
        this.#mayBeRefused ||= error === "not-allowed";
        end();
      };
    });
    utterance.onstart = () => {
      this.#mayBeRefused = false;
      this.#isOwed = false;
    };
    speechSynthesis.speak(utterance);
  }
}
