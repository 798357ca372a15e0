// Hand-ins as the teacher's device keeps them, and what they add up to for each pupil.
import * as v from "valibot";
import { codeOf, codesIn, type HandIn, minutesOf, type PupilWork } from "../../features/hand-in/code.ts";
import { touched } from "../../features/hand-in/results-code.ts";
import { LONGEST_TITLE, type Task, taskKey } from "../../features/hand-in/task.ts";
import { hash } from "../../storage/activity.ts";
import { TIME } from "../../storage/format.ts";
import { classIdOf, type TaskGame } from "../../storage/formats/class-lists.ts";
import { type Achievements, mergeResults } from "../../storage/progress.ts";
import { nameKey, tidyName } from "../names.ts";
import { ownerOf, ResultsSchema, type Sender } from "./gradebook.ts";
import { groupBy } from "./group-by.ts";
import { nameWords } from "./name-matching.ts";

/** Release 0.2.0 kept only the sum of a sender's hand-ins, and the tasks that they were for. */
export const SumSchema = v.object({
  time: TIME,
  tasks: v.array(
    v.object({
      title: v.pipe(v.string(), v.maxLength(LONGEST_TITLE)),
      lessons: v.array(v.string()),
      puzzles: v.string(),
      time: TIME,
    }),
  ),
  results: ResultsSchema,
});

/** One pupil's part of a hand-in, as a code of its own, or else such a sum. */
export type Stored = string | v.InferOutput<typeof SumSchema>;

export type DatedTask = Task & { time: number };

/** One pupil's hand-in, however many QR codes it came in. */
export interface Received {
  id: string;
  time: number;
  /** One, or none for work that nobody set. Only a sum has several. */
  tasks: DatedTask[];
  results: Achievements;
  games: TaskGame[];
  /** How many of its QR codes have not come. */
  missingParts: number;
}

/** A hand-in in its place in the gradebook. */
export interface Filed extends Received {
  sender: Sender;
  owner: string | undefined;
}

export function senderOf(
  { profileId, name: typed, animal, classId, pupilId }: Omit<PupilWork, "isOnTask" | "results" | "games">,
  time: number,
): Sender {
  const name = tidyName(typed) || "?";
  const id = `${profileId}:${pupilId || `${classId}:${nameKey(name)}`}`;
  return { id, profileId, name, animal, classId, pupilId, time, handIns: 0 };
}

export const storedOf = (handIn: HandIn, work: PupilWork): Stored => codeOf({ ...handIn, query: "", works: [work] });

/** One pupil's part of a hand-in that has just come, and who sent it. */
export interface Arrival {
  sender: Sender;
  stored: Stored;
}

export const arrivalsOf = (handIns: readonly HandIn[]): Arrival[] =>
  handIns.flatMap((handIn) =>
    handIn.works.map((work) => ({ sender: senderOf(work, handIn.time), stored: storedOf(handIn, work) })),
  );

type Part = Omit<Received, "missingParts"> & Pick<HandIn, "parts">;

/** Throws if it is damaged. */
function read(stored: Stored): Part {
  if (typeof stored !== "string") {
    const tasks = stored.tasks.map((task) => ({ ...task, id: "", rules: "" }));
    const results = { ...stored.results, toPractise: [] };
    return { id: `${minutesOf(stored.time)}-sum`, time: stored.time, tasks, results, games: [], parts: 1 };
  }
  const [found] = codesIn(stored);
  const work = found && "handIn" in found && found.handIn.works[0];
  if (!work) throw new RangeError("damaged");
  const { time, task, parts } = found.handIn;
  const key = work.isOnTask ? taskKey(task) : "";
  const tasks = key ? [{ ...task, time }] : [];
  return { id: `${minutesOf(time)}-${hash(key)}`, time, tasks, results: work.results, games: work.games, parts };
}

export const idOfStored = (stored: Stored): string => read(stored).id;

/** The earliest first. */
export function receivedIn(stored: readonly Stored[]): Received[] {
  const joined = [...groupBy(stored.map(read), ({ id }) => id).values()].map((group) => {
    const [{ parts: _, ...first }, parts] = [group[0] as Part, Math.min(...group.map((each) => each.parts))];
    const games = group.map((each) => each.games).reduce((most, each) => (each.length > most.length ? each : most));
    const results = group.length > 1 ? mergeResults(group.map((each) => each.results)) : first.results;
    return { ...first, results, games, missingParts: Math.max(parts - group.length, 0) };
  });
  return joined.sort((one, other) => one.time - other.time);
}

/**
 * A hand-in holds all that its profile has ever done. What that profile handed in earlier as another child's
 * stays that child's.
 */
function isOfAnotherChild(earlier: Filed, later: Filed): boolean {
  if (earlier.owner === later.owner) return false;
  const [one, other] = [earlier.sender, later.sender];
  if (!earlier.owner) return other.knownBy !== "id" && nameKey(one.name) !== nameKey(other.name);
  const isInTwoClasses =
    nameWords(one.name)[0] === nameWords(other.name)[0] &&
    classIdOf(earlier.owner) !== classIdOf(later.owner ?? "") &&
    earlier.owner === one.pupilId &&
    later.owner === other.pupilId;
  return !isInTwoClasses;
}

function resultsWithout(results: Achievements, others: Achievements): Achievements {
  const gone = new Set([...others.lessons, ...others.puzzles].map(String));
  const isLeft = (id: string | number) => !gone.has(String(id));
  const done = new Set([...results.lessons, ...results.puzzles].map(String));
  const misses = Object.entries(results.misses)
    .map(([id, count]) => [id, Math.max(count - (others.misses[id] ?? 0), 0)] as const)
    .filter(([id, count]) => isLeft(id) && (count > 0 || done.has(id)));
  const beaten: Partial<Record<string, number>> = others.levels;
  return {
    lessons: results.lessons.filter(isLeft),
    puzzles: results.puzzles.filter(isLeft),
    levels: Object.fromEntries(
      Object.entries(results.levels).filter(([rules, level = 0]) => level > (beaten[rules] ?? 0)),
    ),
    misses: Object.fromEntries(misses),
    toPractise: [],
  };
}

/** A code gives its games no ids, so two that are alike are taken for the same one. */
export function gamesWithout(games: readonly TaskGame[], others: readonly TaskGame[]): TaskGame[] {
  const unmatched = others.map((game) => JSON.stringify(game));
  return games.filter((game) => {
    const at = unmatched.indexOf(JSON.stringify(game));
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0;
  });
}

/** Before a pupil's hand-ins are deleted, notes their work with the senders whose own must still be told from it. */
export function noteInherited(handIns: readonly Filed[], isGone: (handIn: Filed) => boolean): void {
  for (const ofProfile of groupBy(handIns, ({ sender }) => sender.profileId).values()) {
    for (const earlier of ofProfile.filter(isGone)) {
      const heirs = ofProfile
        .slice(ofProfile.indexOf(earlier))
        .filter((later) => !isGone(later) && isOfAnotherChild(earlier, later));
      for (const sender of new Set(heirs.map((later) => later.sender)))
        sender.inherited = [...(sender.inherited ?? []), { time: earlier.time, results: earlier.results }];
    }
  }
}

/** These senders' hand-ins, the earliest first, each with only its owner's work. */
export function fileHandIns(senders: (readonly [Sender, Received[]])[]): Filed[] {
  const all = senders.flatMap(([sender, received]) =>
    received.map((each): Filed => ({ ...each, sender, owner: ownerOf(sender, each.id) })),
  );
  // A code keeps only the minute. Within one, the hand-in that holds less came first, or else the older sender's.
  all.sort(
    (one, other) =>
      one.time - other.time ||
      one.sender.profileId - other.sender.profileId ||
      touched(one.results).length - touched(other.results).length ||
      one.sender.time - other.sender.time,
  );
  for (const ofProfile of groupBy(all, ({ sender }) => sender.profileId).values()) {
    if (ofProfile.every(({ owner, sender }) => owner === ofProfile[0]?.owner && !sender.inherited)) continue;
    for (const [place, handIn] of ofProfile.entries()) {
      const others = ofProfile.slice(0, place).filter((earlier) => isOfAnotherChild(earlier, handIn));
      const deleted = handIn.sender.inherited?.filter(({ time }) => time <= handIn.time) ?? [];
      const theirs = mergeResults([...deleted, ...others].map(({ results }) => results));
      handIn.results = resultsWithout(handIn.results, theirs);
      const isSameTask = ({ tasks }: Filed) => tasks.map(taskKey).join() === handIn.tasks.map(taskKey).join();
      handIn.games = gamesWithout(
        handIn.games,
        others.filter(isSameTask).flatMap(({ games }) => games),
      );
    }
  }
  return all;
}
