// What tasks, skills and games are called in a report, on the screen or in a spreadsheet.
import { isGame, type Task } from "../../features/hand-in/task.ts";
import { classPage, learn } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { lessonTitle } from "../../i18n/lesson-words.ts";
import { puzzleSetName } from "../../i18n/puzzle-set-name.ts";
import { fullRulesName, rulesName } from "../../i18n/rules-name.ts";
import { isLesson, readPuzzleSet, type SetUnit } from "../../settings/course.ts";
import type { TaskGame } from "../../storage/formats/class-lists.ts";
import type { Achievements } from "../../storage/progress.ts";
import { knownRules, rulesOf, unitsOf } from "./report.ts";

/** A lesson's title, or a puzzle's theme. */
export function skillName(unit: SetUnit, language: Language): string {
  return isLesson(unit) ? lessonTitle(unit.id, language) : learn[language].themes[unit.theme];
}

const taskNames = new Map<string, string>();

/** Each is worked out once, since the page lists a year's tasks every time that it is drawn. */
export function taskName(task: Task, language: Language): string {
  const key = JSON.stringify([language, task.id, task.title, task.rules, task.lessons, task.puzzles]);
  const name = taskNames.get(key) ?? describe(task, language);
  taskNames.set(key, name);
  return name;
}

function describe(task: Task, language: Language): string {
  const { lessonsName } = learn[language];
  const units = unitsOf(task);
  const titles = units.filter(isLesson).map((unit) => skillName(unit, language));
  const set = readPuzzleSet(task.puzzles);
  const parts = [
    task.title || ((units[0] || task.rules) && fullRulesName(units[0]?.rules ?? rulesOf(task), language)),
    isGame(task) && classPage[language].game,
    titles.length > 2 ? `${lessonsName} (${titles.length})` : titles.join(", "),
    set && puzzleSetName(set, language),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** The highest of Tux's levels beaten, such as "Oware 3". */
export function levelsBeaten({ levels }: Achievements, language: Language): string {
  const name = ([id, level]: [string, unknown]) => {
    const rules = knownRules(id);
    return `${rules ? fullRulesName(rules, language) : id} ${level}`;
  };
  return Object.entries(levels).map(name).join(", ");
}

/** Such as "won 26–20, level 2". A game under other rules than the task's says so. */
function gameText(game: TaskGame, task: Task, language: Language): string {
  const rules = game.rules === task.rules ? undefined : knownRules(game.rules);
  return [classPage[language].gameResult(game), rules && rulesName(rules, language)].filter(Boolean).join(", ");
}

export const gamesText = (games: readonly TaskGame[], task: Task, language: Language): string =>
  games.map((game) => gameText(game, task, language)).join("; ") || classPage[language].noGame;
