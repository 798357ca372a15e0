/**
 * Stands in for the device's speech, in Node or as a page's init script. `speech.said` lists what was spoken, and
 * `speech.queue` what has not yet ended: as in a browser, a new utterance waits behind the others.
 */
export function standInSpeech(voices = [{ lang: "en-GB" }, { lang: "pt-PT" }, { lang: "pt_BR" }]) {
  const speech = Object.assign(new EventTarget(), {
    said: [],
    queue: [],
    refuses: false,
    setVoices(list) {
      const all = list.map((voice) => ({ localService: true, default: false, name: voice.lang, ...voice }));
      speech.getVoices = () => all;
      speech.dispatchEvent(new Event("voiceschanged"));
    },
    speak(utterance) {
      if (speech.refuses) return utterance.onerror({ error: "not-allowed" });
      speech.queue.push(utterance);
      speech.said.push(utterance.text);
      utterance.onstart();
    },
    cancel() {
      for (const utterance of speech.queue.splice(0)) queueMicrotask(() => utterance.onerror({ error: "interrupted" }));
    },
    finish: () => speech.queue.shift().onend(),
  });
  speech.setVoices(voices);
  Object.defineProperty(globalThis, "speechSynthesis", { value: speech, configurable: true });
  globalThis.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  return speech;
}
