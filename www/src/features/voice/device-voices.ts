// Which of the device's voices speaks a language.
import type { Language } from "../../i18n/index.ts";

/** Some systems list thousands, so the list is searched once for each language. */
const chosen = new Map<Language, SpeechSynthesisVoice | undefined>();

/**
 * A voice that is not local would send the text to a server. Firefox marks every voice of Linux's own speech service
 * as remote, so those are known by their address.
 */
const isLocal = ({ localService, voiceURI }: SpeechSynthesisVoice): boolean =>
  localService || /^urn:moz-tts:speechd:/.test(voiceURI);

/** One of the right region if there is one, and not one of eSpeak's funny variants, such as `+whisper`. */
export function deviceVoice(language: Language): SpeechSynthesisVoice | undefined {
  if (!chosen.get(language)) {
    const [wanted = "", region] = partsOf(language === "en" ? `en-${partsOf(navigator.language)[1]}` : language);
    const merit = (voice: SpeechSynthesisVoice) => {
      const own = partsOf(voice.lang)[1];
      return (own === region ? 4 : own ? 0 : 2) + Number(voice.default) - Number(/\+/.test(voice.name));
    };
    const fitting = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
      (voice) => isLocal(voice) && partsOf(voice.lang)[0] === wanted,
    );
    chosen.set(language, fitting.sort((one, other) => merit(other) - merit(one))[0]);
  }
  return chosen.get(language);
}

/** The list may be empty at first. Before Safari 16 it has no events, and is ready at once. */
export function onVoicesChange(listener: () => void, signal: AbortSignal): void {
  const hear = (): void => {
    chosen.clear();
    listener();
  };
  chosen.clear();
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", hear, { signal });
}

/** Android spells `pt-BR` as `pt_BR`. */
const partsOf = (tag: string): string[] => tag.toLowerCase().split(/[-_]/);
