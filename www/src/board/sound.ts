/** Plays the sounds of the board. Where audio is missing or refused there is silence. */
import type { Step } from "../engine/index.ts";
import type { SoundName } from "./tunes.ts";

const STEP_SOUNDS: Record<Step["kind"], SoundName | null> = {
  lift: "lift",
  drop: "drop",
  skip: "skip",
  harvest: "harvest",
  forfeit: "refuse",
  miss: null,
  "extra-turn": "again",
  sweep: "lift",
};

let context: AudioContext | undefined;

/** Opening the audio device can hold the page up, so it is best done before the first move. */
export function prepareSound(): AudioContext | undefined {
  try {
    if (!context) import("./tunes.ts").catch(() => {});
    context ??= new AudioContext();
    return context;
  } catch {
    return undefined;
  }
}

/** Safari starts audio only during a tap or a key press, which is before the first seed falls. */
export function wakeSound(): AudioContext | undefined {
  if (navigator.userActivation?.hasBeenActive === false) return undefined;
  const audio = prepareSound();
  if (audio?.state !== "running") audio?.resume().catch(() => {});
  return audio;
}

export function playSound(name: SoundName): void {
  const audio = wakeSound();
  if (!audio) return;
  const asked = performance.now();
  // Sounds asked for while audio was held back must not all burst out when it starts.
  Promise.all([import("./tunes.ts"), audio.resume()])
    .then(([{ playTune }]) => performance.now() - asked < 200 && playTune(audio, name))
    .catch(() => {});
}

export function soundStep({ kind }: Step): void {
  const name = STEP_SOUNDS[kind];
  if (name) playSound(name);
}
