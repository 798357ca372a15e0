// A hand-in, and the code that carries it. docs/formats.md gives the format.
import { CLASS_ID_LENGTH, OUTCOMES, PUPIL_ID_LENGTH, type TaskGame } from "../../storage/formats/class-lists.ts";
import type { Achievements } from "../../storage/progress.ts";
import { ANIMALS, type Animal } from "../../storage/pupil.ts";
import { LONGEST_NAME, MOST_PUPILS } from "../../storage/roster.ts";
import { BitReader, BitWriter } from "./bits.ts";
import { LESSON_IDS, LONGEST_ID, readResults, writeResults } from "./results-code.ts";
import { LONGEST_TITLE, type Task } from "./task.ts";

/** One pupil's part of a hand-in. */
export interface PupilWork {
  /** Tells this profile from any other of the same name, and goes with the pupil to another tablet. */
  profileId: number;
  name: string;
  animal: Animal;
  /** "" if neither the link nor the profile names a class. */
  classId: string;
  /** "" for a profile that is on no class list. It begins with the class's id. */
  pupilId: string;
  /** Version 1 also carried those who only shared the tablet. */
  isOnTask: boolean;
  /** All that the profile has ever done. */
  results: Achievements;
  /** The games finished for this task. */
  games: TaskGame[];
}

export interface HandIn {
  /** In milliseconds. A code keeps the minute. */
  time: number;
  task: Task;
  /** The other settings of the task's link, as a query, so that its locks go with a pupil to another tablet. */
  query: string;
  /** Where one pupil's results need several QR codes, which of them it is, from 1. */
  part: number;
  parts: number;
  works: PupilWork[];
}

/** A code in a text. `names` are those that can still be trusted. */
export type Found = { index: number; characters: string } & (
  | { handIn: HandIn }
  | { fault: "damaged" | "newer"; names: string[] }
);

export const PROFILE_ID_BITS = 40;
export const LONGEST_QUERY = 2000;
const VERSION = 2;
const [NAMES_CHECK, LAST_CHECK, MINUTE_BITS, MINUTE] = [15, 30, 27, 60_000];

export const minutesOf = (time: number): number =>
  Math.min(Math.max(Math.floor(time / MINUTE), 0), 2 ** MINUTE_BITS - 1);

export function codeOf({ time, task, query, part, parts, works }: HandIn): string {
  const out = new BitWriter();
  // The names come first, so that a code which is cut short still says whose it was.
  out.list(works, ({ name }) => out.text(name));
  out.check(NAMES_CHECK);
  out.fixed(minutesOf(time), MINUTE_BITS);
  out.text(task.title);
  out.list(task.lessons, (id) => out.number(LESSON_IDS.indexOf(id)));
  out.text(task.puzzles);
  out.id(task.id);
  out.text(task.rules);
  out.text(query);
  out.number(part - 1);
  out.number(parts - 1);
  for (const work of works) {
    out.fixed(work.profileId, PROFILE_ID_BITS);
    out.number(ANIMALS.indexOf(work.animal));
    out.fixed(Number(work.isOnTask), 1);
    writeResults(out, work.results);
    out.id(work.classId);
    out.id(work.pupilId.slice(CLASS_ID_LENGTH));
    out.list(work.games, ({ rules, level, outcome, seeds, against, isAided }) => {
      out.text(rules === task.rules ? "" : rules);
      for (const number of [level, OUTCOMES.indexOf(outcome), seeds, against, Number(isAided)]) out.number(number);
    });
  }
  out.check(LAST_CHECK);
  return `handin${VERSION}${out}`;
}

/** Version 2 adds to the end of the task, and of each pupil's part. */
function read(characters: string, version: number): { handIn: HandIn } | { fault: "damaged"; names: string[] } {
  const input = new BitReader(characters);
  let names: string[] = [];
  try {
    const unchecked = input.list(MOST_PUPILS, () => input.text(LONGEST_NAME));
    input.check(NAMES_CHECK);
    names = unchecked;
    const time = input.fixed(MINUTE_BITS) * MINUTE;
    const task = {
      title: input.text(LONGEST_TITLE),
      lessons: input.list(100, () => LESSON_IDS[input.number()] ?? []).flat(),
      puzzles: input.text(LONGEST_ID),
      id: version > 1 ? input.id(CLASS_ID_LENGTH) : "",
      rules: version > 1 ? input.text(LONGEST_ID) : "",
    };
    const query = version > 1 ? input.text(LONGEST_QUERY) : "";
    const [part, parts] = version > 1 ? [input.number() + 1, input.number() + 1] : [1, 1];
    const works = names.map((name) => ({
      name,
      profileId: input.fixed(PROFILE_ID_BITS),
      animal: ANIMALS[input.number()] ?? ANIMALS[0],
      isOnTask: input.fixed(1) === 1,
      results: readResults(input),
      ...(version > 1 ? readIdsAndGames(input, task) : { classId: "", pupilId: "", games: [] }),
    }));
    input.check(LAST_CHECK);
    return { handIn: { time, task, query, part, parts, works } };
  } catch {
    return { fault: "damaged", names };
  }
}

function readIdsAndGames(input: BitReader, task: Task): Pick<PupilWork, "classId" | "pupilId" | "games"> {
  const [classId, ending] = [input.id(CLASS_ID_LENGTH), input.id(PUPIL_ID_LENGTH - CLASS_ID_LENGTH)];
  const games = input.list(100, () => ({
    rules: input.text(LONGEST_ID) || task.rules,
    level: input.number(),
    outcome: OUTCOMES[input.number(OUTCOMES.length - 1)] as TaskGame["outcome"],
    seeds: input.number(),
    against: input.number(),
    isAided: input.number(1) === 1,
  }));
  return { classId, pupilId: classId && ending && classId + ending, games };
}

/** A code ends by itself, so it may run on over the line breaks and quotation marks that mail programs put in. */
export function codesIn(text: string): Found[] {
  const codes = text.matchAll(/handin(\d)((?:(?!handin\d)[\da-v\s>=\p{Cf}])*)/giu);
  return [...codes].map(({ 1: digit, 2: rest = "", index }) => {
    const [characters, version] = [rest.replace(/\W/g, ""), Number(digit)];
    return { index, characters, ...(version <= VERSION ? read(characters, version) : { fault: "newer", names: [] }) };
  });
}
