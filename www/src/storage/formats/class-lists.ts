// What a tablet keeps of teachers' classes: their lists, who each profile is in them, and the tasks worked on.
import * as v from "valibot";
import { format, TIME, whole } from "../format.ts";
import { ANIMALS, type Animal } from "./pupils.ts";

/** In digits of base 32. A task's id is as long as a class's, and a pupil's begins with their class's. */
export const [CLASS_ID_LENGTH, PUPIL_ID_LENGTH] = [6, 10];
const ENDING_LENGTH = PUPIL_ID_LENGTH - CLASS_ID_LENGTH;

export const classIdOf = (pupilId: string): string => pupilId.slice(0, CLASS_ID_LENGTH);

/** Twelve animals are too few for a class, so each comes on four backdrops. */
export const LOOKS = 4 * ANIMALS.length;

/** A pupil's id says how they look, so that a child who cannot read finds the same picture on every tablet. */
export const lookOf = (pupilId: string): number => Number.parseInt(pupilId.slice(CLASS_ID_LENGTH), 32) % LOOKS;
export const animalOf = (pupilId: string): Animal => ANIMALS[lookOf(pupilId) % ANIMALS.length] as Animal;
export const backdropOf = (pupilId = ""): number => Math.floor(lookOf(pupilId) / ANIMALS.length) || 0;

/** An id with this look that is not `taken`. Any whole number will do as the `seed`. */
export function pupilIdWith(classId: string, look: number, seed: number, taken: readonly string[]): string {
  const ending = (seed % Math.floor(32 ** ENDING_LENGTH / LOOKS)) * LOOKS + look;
  const id = classId + ending.toString(32).padStart(ENDING_LENGTH, "0");
  return taken.includes(id) ? pupilIdWith(classId, look, seed + 1, taken) : id;
}

const LIST = v.object({
  id: v.string(),
  name: v.string(),
  /** When the link was made. */
  time: TIME,
  pupils: v.array(v.object({ id: v.string(), name: v.string() })),
});
export type ClassList = v.InferOutput<typeof LIST>;

/** By the class's id. */
export const CLASS_LIST = format({
  key: "list:",
  scope: "device",
  schema: LIST,
  merge: (here, restored) => (restored.time > here.time ? restored : here),
});

/** The ids that a profile has on class lists, one for each class, the latest last. */
export const PUPIL_IDS = format({ key: "pupil-ids", scope: "pupil", schema: v.array(v.string()) });

/** `played` is a game for two in which the pupil's side is not known. */
export const OUTCOMES = ["won", "drawn", "lost", "played"] as const;

const GAME = v.object({
  rules: v.string(),
  /** Tux's, or 0 against a person. */
  level: whole(),
  outcome: v.picklist(OUTCOMES),
  seeds: whole(),
  against: whole(),
  isAided: v.boolean(),
});
export type TaskGame = v.InferOutput<typeof GAME>;

/** The tasks that a pupil has worked on, the latest last, each with the games that they finished for it. */
export const TASKS = format({
  key: "tasks",
  scope: "pupil",
  schema: v.array(v.object({ key: v.string(), games: v.array(v.object({ ...GAME.entries, id: v.string() })) })),
  merge(here, restored) {
    const games = (key: string) => [...here, ...restored].flatMap((task) => (task.key === key ? task.games : []));
    const keys = [...new Set([...restored, ...here].map(({ key }) => key))];
    return keys.map((key) => ({ key, games: [...new Map(games(key).map((game) => [game.id, game])).values()] }));
  },
});
