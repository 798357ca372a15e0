/** Turns a move's steps into a function of time. It knows no pixels, so a resize cannot upset it. */
import type { Side, Step } from "../engine/index.ts";
import { clamp, ease, progress } from "./maths.ts";
import { PITS, STORE, sideOf } from "./pits.ts";

export type Speed = "slow" | "normal" | "fast" | "instant";

/** By pit, the seeds in the order they came. Each is a number, so it keeps its looks as it moves. */
export type Heaps = readonly (readonly number[])[];

/** The hand holds seeds as a fifteenth pit would. */
export const HAND = 14;

/** Where a seed lies: in which pit, and after how many others. */
export interface Slot {
  pit: number;
  nth: number;
}

interface Trip {
  seed: number;
  from: Slot;
  to: Slot;
  start: number;
  end: number;
}

/** One step of the move, with its times in milliseconds. */
interface Beat {
  step: Step;
  start: number;
  end: number;
  /** When the step is heard: a drop as it lands, any other as it begins. */
  cue: number;
  /** When it can be told of: once any seeds that it puts in a pit are there. */
  seen: number;
  mover: Side;
  /** Where the hand comes from and goes to, or last was. */
  from: number;
  to: number;
}

export interface Timeline {
  before: Heaps;
  after: Heaps;
  beats: Beat[];
  trips: Trip[];
  duration: number;
}

export interface Hand {
  side: Side;
  from: number;
  to: number;
  part: number;
  opacity: number;
}

export interface Moment {
  /** The seeds that lie still, the hand's too. */
  resting: (Slot & { seed: number })[];
  flying: (Trip & { part: number })[];
  hand: Hand | null;
  beat: (Beat & { part: number }) | null;
}

const PACE: Record<Speed, number> = { slow: 1.9, normal: 1, fast: 0.45, instant: 0 };
const MILLIS: Record<Step["kind"], number> = {
  lift: 460,
  drop: 300,
  skip: 560,
  harvest: 780,
  forfeit: 700,
  miss: 220,
  "extra-turn": 760,
  sweep: 440,
};
/** The part of a step during which its seeds travel. A harvest first shows what it is taking. */
const TRAVEL = {
  lift: [0.3, 1],
  drop: [0.45, 1],
  harvest: [0.3, 0.9],
  sweep: [0, 1],
} as const;
/** Sowings longer than this quicken, so that a lap does not try a child's patience. */
const UNHURRIED_SEEDS = 8;

/** Brings the heaps to these counts, moving as few seeds as it can. */
export function settle(heaps: Heaps, counts: readonly number[]): Heaps {
  const spare = heaps.flatMap((heap, pit) => heap.slice(counts[pit] ?? 0));
  let fresh = Math.max(-1, ...heaps.flat()) + 1;
  return counts.map((count, pit) =>
    Array.from({ length: count }, (_, nth) => heaps[pit]?.[nth] ?? spare.pop() ?? fresh++),
  );
}

function transfer(step: Step) {
  switch (step.kind) {
    case "lift":
      return { from: step.pit, to: HAND, seeds: step.seeds, span: TRAVEL.lift };
    case "drop":
      return { from: HAND, to: step.pit, seeds: 1, span: TRAVEL.drop };
    case "harvest":
    case "sweep":
      return { from: step.pit, to: step.store, seeds: step.seeds, span: TRAVEL[step.kind] };
    default:
      return null;
  }
}

const sows = (step: Step): step is Extract<Step, { kind: "lift" | "drop" | "skip" }> =>
  step.kind === "lift" || step.kind === "drop" || step.kind === "skip";

export function plan(before: Heaps, steps: readonly Step[], speed: Speed): Timeline {
  const heaps = [...before.map((heap) => [...heap]), []];
  const beats: Beat[] = [];
  const trips: Trip[] = [];
  let [start, hurry, hand] = [0, 1, STORE.south];
  let mover: Side = "south";
  for (const step of steps) {
    if (step.kind === "lift") {
      hurry = clamp(Math.sqrt(UNHURRIED_SEEDS / step.seeds), 0.5, 1);
      mover = sideOf(step.pit);
      hand = step.pit;
    }
    const length = MILLIS[step.kind] * PACE[speed] * (step.kind === "drop" ? hurry : 1);
    const end = start + length;
    const moved = transfer(step);
    if (moved) {
      const [source, target] = [heaps[moved.from] ?? [], heaps[moved.to] ?? []];
      const first = Math.max(0, source.length - moved.seeds);
      const [leave, arrive] = moved.span;
      source.splice(first).forEach((seed, nth, all) => {
        // Several seeds go in a stream, not in a block.
        const lag = ((arrive - leave) * 0.35) / all.length;
        trips.push({
          seed,
          from: { pit: moved.from, nth: first + nth },
          to: { pit: moved.to, nth: target.push(seed) - 1 },
          start: start + length * (leave + lag * nth),
          end: start + length * (arrive - lag * (all.length - 1 - nth)),
        });
      });
    }
    const to = sows(step) ? step.pit : hand;
    const seen = moved && moved.to !== HAND ? start + length * moved.span[1] : start;
    beats.push({ step, start, end, cue: step.kind === "drop" ? end : start, seen, mover, from: hand, to });
    [start, hand] = [end, to];
  }
  return { before, after: heaps.slice(0, HAND), beats, trips, duration: start };
}

function handAt(beats: Beat[], beat: Beat, part: number): Hand | null {
  const { step, mover: side, from, to } = beat;
  if (sows(step)) {
    const opacity = step.kind === "lift" ? progress(part, 0, 0.3) : 1;
    return { side, from, to, part: ease(progress(part, 0, 0.7)), opacity };
  }
  const previous = beats[beats.indexOf(beat) - 1];
  if (!previous || !sows(previous.step) || part >= 0.3) return null;
  return { side, from, to, part: 1, opacity: 1 - progress(part, 0, 0.3) };
}

export function atRest(heaps: Heaps): Moment {
  const resting = heaps.flatMap((heap, pit) => heap.map((seed, nth) => ({ seed, pit, nth })));
  return { resting, flying: [], hand: null, beat: null };
}

export const countsAt = ({ resting }: Moment): number[] =>
  PITS.map((pit) => resting.filter((slot) => slot.pit === pit).length);

export function momentAt({ before, beats, trips }: Timeline, time: number): Moment {
  const resting = new Map(atRest(before).resting.map((slot) => [slot.seed, slot]));
  const flying: Moment["flying"] = [];
  for (const trip of trips) {
    if (time < trip.start) continue;
    // Deleting first puts the seed last, so that it is painted on top of those it joins.
    resting.delete(trip.seed);
    if (time >= trip.end) resting.set(trip.seed, { seed: trip.seed, ...trip.to });
    else flying.push({ ...trip, part: progress(time, trip.start, trip.end) });
  }
  const beat = beats.find(({ end }) => time < end);
  const part = beat ? progress(time, beat.start, beat.end) : 1;
  return {
    resting: [...resting.values()],
    flying,
    hand: beat ? handAt(beats, beat, part) : null,
    beat: beat ? { ...beat, part } : null,
  };
}
