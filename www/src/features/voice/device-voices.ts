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

/** Apple lists its robots and jokes among its voices, often first. eSpeak's are named like `English+whisper`. */
const NOVELTY_ADDRESS = /^com\.apple\.(eloquence|speech\.synthesis\.voice)\./;
const NOVELTY_NAME =
  /\+|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grand[mp]a|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
/** Chrome gives no address and translates the jokes' names, so Apple's ordinary voices are known by name too. */
const ORDINARY_NAME = /^(Catarina|Daniel|Felipe|Fernanda|Joana|Joaquim|Karen|Luciana|Moira|Rishi|Samantha|Tessa)\b/;

/** From the most important: not a novelty, of this region or of none, known to be ordinary, the device's default. */
function rank(voice: SpeechSynthesisVoice, region: string | undefined): number {
  const own = subtagsOf(voice.lang)[1];
  const isOrdinary = ORDINARY_NAME.test(voice.name);
  const isNovelty = !isOrdinary && (NOVELTY_ADDRESS.test(voice.voiceURI) || NOVELTY_NAME.test(voice.name));
  return (isNovelty ? 0 : 16) + (own === region ? 8 : own ? 0 : 4) + (isOrdinary ? 2 : 0) + Number(voice.default);
}

export function deviceVoice(language: Language): SpeechSynthesisVoice | undefined {
  if (!chosen.get(language)) {
    const [wanted = "", region] = subtagsOf(language === "en" ? `en-${subtagsOf(navigator.language)[1]}` : language);
    const fitting = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
      (voice) => isLocal(voice) && subtagsOf(voice.lang)[0] === wanted,
    );
    chosen.set(language, fitting.sort((one, other) => rank(other, region) - rank(one, region))[0]);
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
const subtagsOf = (tag: string): string[] => tag.toLowerCase().split(/[-_]/);
