// All that one pupil of one tablet has handed in. Merging ignores order and repeats.
import { BADGE_BITS, type HandIn, LONGEST_ID, LONGEST_TITLE, type Task } from "../../features/hand-in/code.ts";
import type { Achievements } from "../../storage/progress.ts";
import { ANIMALS, type Animal } from "../../storage/pupil.ts";
import { isText, isWithin, LATEST_TIME } from "../common/files.ts";
import { LONGEST_NAME, tidyName } from "../common/names.ts";

const MOST_TASKS = 50;

export type Results = Omit<Achievements, "toPractise">;
export type DatedTask = Task & { time: number };

export interface Sender {
  badge: number;
  name: string;
  animal: Animal;
  /** Of the latest hand-in. */
  time: number;
  /** The latest first. */
  tasks: DatedTask[];
  results: Results;
}

export const taskKey = ({ title, lessons, puzzles }: Task): string => JSON.stringify([title, lessons, puzzles]);

export function sendersOf({ time, task, works }: HandIn): Sender[] {
  const isTask = Boolean(task.title || task.puzzles || task.lessons.length > 0);
  return works.map(({ badge, name, animal, isOnTask, results }) => ({
    badge,
    name: tidyName(name).slice(0, LONGEST_NAME) || "?",
    animal,
    time,
    tasks: isTask && isOnTask ? [{ ...task, time }] : [],
    results: mergeResults([results]),
  }));
}

const compare = <T>(one: T, other: T): number => Number(one > other) - Number(one < other);

/** As on the tablet, the greater count of misses stands, so that no second hand-in can buy a first try. */
export function mergeResults(all: readonly Results[]): Results {
  const union = <T>(lists: T[][]) => [...new Set(lists.flat())].sort(compare);
  const greatest = (tables: Partial<Record<string, number>>[]) =>
    Object.fromEntries(
      tables.flatMap(Object.entries).sort((one, other) => compare(one[0], other[0]) || one[1] - other[1]),
    );
  return {
    lessons: union(all.map(({ lessons }) => lessons)),
    puzzles: union(all.map(({ puzzles }) => puzzles)),
    levels: greatest(all.map(({ levels }) => levels)),
    misses: greatest(all.map(({ misses }) => misses)),
  };
}

/** Each once, the latest first. */
export function mergeTasks(tasks: readonly DatedTask[]): DatedTask[] {
  const byAge = (one: DatedTask, other: DatedTask) => one.time - other.time || compare(taskKey(one), taskKey(other));
  const latest = new Map([...tasks].sort(byAge).map((task) => [taskKey(task), task]));
  return [...latest.values()].sort(byAge).reverse();
}

export function mergeSenders(one: Sender, other: Sender): Sender {
  const order = one.time - other.time || compare(one.name, other.name) || compare(one.animal, other.animal);
  const { badge, name, animal, time } = order > 0 ? one : other;
  const tasks = mergeTasks([...one.tasks, ...other.tasks]).slice(0, MOST_TASKS);
  return { badge, name, animal, time, tasks, results: mergeResults([one.results, other.results]) };
}

/** Each sender of these hand-ins, once. */
export function allSenders(handIns: readonly HandIn[]): Sender[] {
  const senders = new Map<number, Sender>();
  for (const sender of handIns.flatMap(sendersOf)) {
    const known = senders.get(sender.badge);
    senders.set(sender.badge, known ? mergeSenders(known, sender) : sender);
  }
  return [...senders.values()];
}

export const isBadge = (value: unknown): boolean => isWithin(value, 0, 2 ** BADGE_BITS);
export const isName = (value: unknown): boolean => isText(value, LONGEST_NAME) && value !== "";

/** May throw, as a `Format` may. */
export function isSender({ badge, name, animal, time, tasks, results }: Sender): boolean {
  const isId = (id: string) => isText(id, LONGEST_ID);
  const isTask = ({ title, lessons, puzzles, time }: DatedTask) =>
    isText(title, LONGEST_TITLE) && lessons.every(isId) && isId(puzzles) && isWithin(time, 0, LATEST_TIME);
  const counts = [...results.puzzles, ...Object.values(results.misses), ...Object.values(results.levels)];
  return (
    isBadge(badge) &&
    isName(name) &&
    ANIMALS.includes(animal) &&
    isWithin(time, 0, LATEST_TIME) &&
    tasks.every(isTask) &&
    results.lessons.every(isId) &&
    counts.every((count) => isWithin(count, 0, Number.MAX_SAFE_INTEGER))
  );
}
