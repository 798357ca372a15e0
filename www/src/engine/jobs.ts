// The kinds of long work that the engine does, as plain data that can travel to a worker.
import type { Line, Side } from "../generated/wasm/sementes.js";
import {
  type Advice,
  type BookMove,
  type CycleVerdict,
  type HouseValue,
  Played,
  type Report,
  Task,
} from "../generated/wasm/tux/sementes.js";
import { lend } from "./lend.ts";

export type Job = { line: Line } & (
  | { kind: "level"; level: number; seed: number }
  | { kind: "timed"; millis: number; seed: number }
  | { kind: "analyse"; millis: number }
  | { kind: "book" }
  | { kind: "cycle"; tux: Side }
  | { kind: "hint" }
  | { kind: "review"; judged: Side | undefined; level: number }
);

export interface Answers {
  level: number;
  timed: number;
  analyse: HouseValue[];
  book: BookMove[];
  cycle: CycleVerdict;
  hint: Advice;
  review: Report;
}

export function startTask(job: Job): Task {
  const { rules, start, moves, ending } = job.line;
  return lend(new Played(rules, start, moves, ending), (game) => {
    switch (job.kind) {
      case "level":
        return Task.atLevel(game, job.level, job.seed);
      case "timed":
        return Task.timed(game, job.millis, job.seed);
      case "analyse":
        return Task.valuation(game, job.millis);
      case "book":
        return Task.book(game);
      case "cycle":
        return Task.cycle(game, job.tux);
      case "hint":
        return Task.hint(game);
      case "review":
        return Task.review(game, job.judged, job.level);
    }
  });
}
