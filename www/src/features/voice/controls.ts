// Turning the voice on.
import { nothing } from "lit/html.js";
import { names } from "../../generated/words.ts";
import { isLocked } from "../../settings/locks.ts";
import type { Settings } from "../../settings/table.ts";
import { button } from "../../widgets/controls.ts";
import type { Host } from "../screen.ts";

type Uses = "voice" | "choose";

/** A face that speaks. */
const SPEAKING = "M6 21v-5a6.5 6.5 0 116.5-7.5L14 12h-2v2H9.5M12 14v2.5H10V21M17 10.5a4 4 0 010 5M20 8a8 8 0 010 10";

/** Whoever asks for the voice wants to hear it, so it brings the sound with it. */
export function turnVoice(host: Host<Uses>, state: Settings["voice"]): void {
  host.choose({ voice: state, ...(state === "on" && !isLocked(host.settings, "sound") && { sound: "on" }) });
}

/** One press, beside Tux's words. It is offered only where it would work. */
export function voiceSwitch(host: Host<Uses>, text: string): unknown {
  const { settings, language } = host;
  const isSilenced = settings.sound === "off" && isLocked(settings, "sound");
  if (isSilenced || isLocked(settings, "voice") || !host.voice.isAvailable) return nothing;
  const { isOn } = host.voice;
  const press = (): void => {
    turnVoice(host, isOn ? "off" : "on");
    host.voice.say(text);
  };
  return button({ label: names[language].settings.voice, icon: SPEAKING, look: "icon", pressed: isOn, press });
}
