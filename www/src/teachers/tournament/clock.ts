// The round's clock. It keeps when it was started, not a count of ticks, so a reload or a sleeping device loses no time.

export interface Clock {
  /** Milliseconds used before the last pause. */
  used: number;
  /** While it runs: when it was last started, in milliseconds since 1970. */
  since?: number;
}

export const RESET_CLOCK: Clock = { used: 0 };

/** A device's time may be set back. */
const usedBy = ({ used, since }: Clock, now: number): number => used + Math.max(0, now - (since ?? now));

export const started = (clock: Clock, now: number): Clock => ({ since: now, ...clock });

export const paused = (clock: Clock, now: number): Clock => ({ used: usedBy(clock, now) });

export function secondsLeft({ clock, minutes }: { clock: Clock; minutes: number }, now: number): number {
  return Math.max(0, Math.ceil(minutes * 60 - usedBy(clock, now) / 1000));
}
