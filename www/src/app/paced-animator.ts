import type { Host } from "../features/screen.ts";
import type { Animator, StepListener } from "../play/animator.ts";
import type { Settings } from "../settings/table.ts";

const LINGER_MILLIS: Record<Settings["speed"], number> = { slow: 1800, normal: 1000, fast: 350, instant: 0 };

/** Shows moves on the board, at the pupil's speed and with their sound. */
export const pacedAnimator = (host: Host<"board" | "voice">): Animator => ({
  animate(before, steps, listener) {
    const sound = () => host.settings.sound === "on";
    const onStep: StepListener = (step, index) => {
      host.voice.count(step);
      listener?.(step, index);
    };
    return host.board.animate(before, steps, { speed: host.settings.speed, sound, onStep });
  },
  skip: () => host.board.skip(),
  async linger() {
    const millis = LINGER_MILLIS[host.settings.speed];
    if (millis > 0) await new Promise((resolve) => setTimeout(resolve, millis));
    if (millis >= LINGER_MILLIS.normal) await host.voice.finished();
  },
});
