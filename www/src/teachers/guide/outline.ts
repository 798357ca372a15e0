// The guide's parts, apart from their words. Tests play every example and open every activity.
import type { Rules } from "../../engine/index.ts";
import type { Words } from "../../i18n/index.ts";
import type { Course } from "../../settings/course.ts";
import type { SourceName } from "./sources.ts";

type Guide = Words["guide"];

export type Resource =
  | { kind: "lesson"; id: string }
  | { kind: "puzzles" | "game" }
  | { kind: "paper"; sheet: keyof Guide["lesson"]["paperLinks"] };

export interface Period {
  name: keyof Guide["lesson"]["periods"];
  from: number;
  to: number;
  resources: Resource[];
}

const TAKING_LESSONS: Record<string, string[]> = { oware: ["harvest", "chain"], mancala: ["again", "capture"] };
const SOWING_LESSONS: Record<string, string[]> = { oware: ["sow", "count"], mancala: ["sow", "oasis", "count"] };

export function lessonPlan(course: Course): Period[] {
  const lessons = (names: string[]) => names.map((name): Resource => ({ kind: "lesson", id: `${course}-${name}` }));
  return [
    { name: "welcome", from: 0, to: 5, resources: [{ kind: "paper", sheet: "board" }] },
    { name: "sow", from: 5, to: 15, resources: lessons(SOWING_LESSONS[course] ?? []) },
    { name: "take", from: 15, to: 23, resources: lessons(TAKING_LESSONS[course] ?? []) },
    { name: "puzzles", from: 23, to: 32, resources: [{ kind: "puzzles" }, { kind: "paper", sheet: "worksheet" }] },
    { name: "play", from: 32, to: 45, resources: [{ kind: "game" }, { kind: "paper", sheet: "rules" }] },
    { name: "talk", from: 45, to: 50, resources: [] },
  ];
}

export interface Idea {
  rules: Rules;
  /** South is to move. */
  pits: number[];
  house?: number;
  sources?: SourceName[];
}

export const IDEAS: Record<keyof Guide["mathematics"]["ideas"], Idea> = {
  counting: { rules: "oware", pits: [3, 0, 2, 5, 1, 4, 4, 3, 1, 5, 0, 2, 10, 8], house: 4 },
  bonds: { rules: "mancala", pits: [2, 1, 4, 0, 2, 3, 3, 1, 0, 4, 2, 3, 6, 5] },
  remainders: { rules: "oware", pits: [1, 0, 2, 1, 0, 14, 3, 4, 0, 2, 3, 1, 9, 8], house: 6 },
  halves: { rules: "oware", pits: [2, 0, 1, 3, 0, 1, 0, 2, 1, 0, 0, 2, 19, 17] },
  marching: { rules: "oware", pits: [3, 2, 1, 0, 0, 0, 0, 0, 4, 0, 0, 0, 19, 19], house: 1, sources: ["marching"] },
  tree: { rules: "oware", pits: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 0, 0], sources: ["awari", "solved"] },
};

export const ORIGINS: Record<keyof Guide["origins"]["topics"], SourceName[]> = {
  family: ["britishMuseum", "deVoogt"],
  africa: ["britishMuseum", "barbados", "waterloo", "ouri"],
  atlantic: ["barbados", "stoffle"],
  age: ["deVoogt"],
  schools: ["ouri", "saoPaulo", "festival", "law"],
  kalah: ["champion"],
};
