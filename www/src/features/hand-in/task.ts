// The task that an activity's settings set, and the note that a pupil has worked on it.
import { compareLines } from "../../engine/index.ts";
import { assignedUnits, isLesson } from "../../settings/course.ts";
import { otherSide, ownSide, tuxSide } from "../../settings/lineup.ts";
import { startingLine } from "../../settings/read.ts";
import { type Settings, SIDES } from "../../settings/table.ts";
import { TASKS, type TaskGame } from "../../storage/formats/class-lists.ts";
import type { Pupil } from "../../storage/pupil.ts";
import type { Host } from "../screen.ts";

export const LONGEST_TITLE = 100;
const [MOST_TASKS, MOST_GAMES] = [50, 10];

/** With an id or a title, but no lessons or puzzles, it is a game. What is not known is "". */
export interface Task {
  id: string;
  title: string;
  rules: string;
  lessons: string[];
  /** The value of the `puzzles` setting. */
  puzzles: string;
}

export function taskOf(settings: Partial<Settings> & Pick<Settings, "rules">): Task {
  const units = assignedUnits(settings);
  return {
    id: settings.task ?? "",
    title: settings.heading?.slice(0, LONGEST_TITLE) ?? "",
    rules: units[0]?.rules ?? settings.rules,
    lessons: units.filter(isLesson).map(({ id }) => id),
    puzzles: settings.puzzles ?? "",
  };
}

/** Hand-ins with the same key are for the same task. It is "" for work that nobody set. */
export function taskKey({ id, title, lessons, puzzles }: Task): string {
  return id || (title || puzzles || lessons.length > 0 ? JSON.stringify([title, lessons, puzzles]) : "");
}

export const isGame = (task: Task): boolean => taskKey(task) !== "" && !task.puzzles && task.lessons.length === 0;

/** The games finished for this task. Nothing, if the pupil has never worked on it. */
export function gamesFor({ store }: Pupil, task: Task): (TaskGame & { id: string })[] | undefined {
  return store.read(TASKS)?.find(({ key }) => key === taskKey(task))?.games;
}

export function noteWork(pupil: Pupil, task: Task, game?: TaskGame & { id: string }): void {
  const [key, known] = [taskKey(task), gamesFor(pupil, task)];
  if (!key || (known && !game)) return;
  // A game that is undone and finished again is still one game.
  const games = [...(known ?? []).filter(({ id }) => id !== game?.id), ...(game ? [game] : [])].slice(-MOST_GAMES);
  const others = (pupil.store.read(TASKS) ?? []).filter((each) => each.key !== key);
  pupil.store.write(TASKS, [...others, { key, games }].slice(-MOST_TASKS));
}

/** Call it when a pupil's turn at an activity begins. */
export function noteTaskOpened({ settings, pupil, pupils }: Host<"pupil" | "pupils">): void {
  const task = taskOf(settings);
  if (pupils && !isGame(task)) noteWork(pupil, task);
}

/** Call it after each move. Only a game that the pupils played themselves, from the start that was set, counts. */
export function noteTaskGame({ settings, match, pupil, pupils }: Host<"match" | "pupil" | "pupils">): void {
  const { game, lineup, merit, id, state } = match;
  const [task, { outcome, rules }] = [taskOf(settings), state];
  if (!pupils || !isGame(task) || merit === "borrowed") return;
  const start = startingLine({ ...settings, first: game.start().first });
  if (!settings.game && !["same", "later"].includes(compareLines(game.line(), start))) return;
  const seated = SIDES.flatMap((side) =>
    lineup.pupils?.[side] ? { side, who: pupils.pupil(lineup.pupils[side]) } : [],
  );
  const players = seated.length > 0 ? seated : [{ side: ownSide(lineup), who: pupil }];
  for (const { side, who } of players) {
    const ending = (winner: string) =>
      winner === "draw" ? "drawn" : !side ? "played" : winner === side ? "won" : "lost";
    const result =
      outcome &&
      ({
        ...{ id, rules, level: tuxSide(lineup) ? lineup.level : 0, isAided: merit === "aided" },
        ...{ seeds: outcome[side ?? "south"], against: outcome[otherSide(side ?? "south")] },
        outcome: ending(outcome.winner),
      } as const);
    noteWork(who, task, result);
  }
}
