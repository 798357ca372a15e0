// A report for a spreadsheet. Excel needs the byte order mark for accents and, in Portuguese, semicolons for columns.
import Papa from "papaparse";
import { isGame, type Task } from "../../features/hand-in/task.ts";
import { classPage, learn, teacherPages } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { isLesson } from "../../settings/course.ts";
import { gamesText, levelsBeaten, skillName, taskName } from "./labels.ts";
import { type Column, markOf, outcomesIn, type PupilRow, type Report, tally } from "./report.ts";

/** A text that a spreadsheet would take for a formula, a number or a date. It gets an apostrophe before it. */
const NOT_PLAIN_TEXT = /^\s*[=+\-@＝＋－＠]|^[\t\r]|^[\d\s/.,:%eE-]*\d[\s%]*$/;

type Field = [heading: string, value: (row: PupilRow) => string | number];

export function csvOf(className: string, { task, units, columns, rows }: Report, language: Language): string {
  const words = { ...teacherPages[language], ...classPage[language] };
  const outcomes = outcomesIn(units, rows);
  // Each count has a cell of its own, since "3/5" would become a date.
  const counts = (skill: string, among: Report["units"]) =>
    outcomes.map((each): Field => [`${skill}: ${words.outcomes[each]}`, ({ results }) => tally(among, results)[each]]);
  const fieldsOf = ({ units, units: [unit], isTheme }: Column): Field[] => {
    const skill = `${rulesName(unit.rules, language)} · ${skillName(unit, language)}`;
    if (isTheme) return counts(skill, units);
    const heading = isLesson(unit) ? `${skill} (${words.lesson})` : `${skill} ${unit.number}`;
    return [[heading, ({ results }) => words.mark(markOf(unit, results))]];
  };
  const gameFields = (game: Task): Field[] => [
    [words.gamesPlayed, ({ games }) => games.length],
    [words.gamesWon, ({ games }) => games.filter(({ outcome }) => outcome === "won").length],
    [words.games, ({ games }) => gamesText(games, game, language)],
  ];
  const about: Field[] = [
    [words.pupil, ({ pupil }) => pupil.name],
    [words.schoolClass, () => className],
    [words.task, () => (task ? taskName(task, language) : words.everything)],
    [words.handedIn, ({ hasHandedIn }) => (hasHandedIn ? words.yes : words.no)],
  ];
  const work: Field[] = [
    ...(task && isGame(task) ? gameFields(task) : counts(words.total, units)),
    ...columns.flatMap(fieldsOf),
    [learn[language].levelBeaten, ({ results }) => levelsBeaten(results, language)],
  ];
  const cells = (row: PupilRow) => [
    ...about.map(([, value]) => value(row)),
    ...work.map(([, value]) => (row.hasHandedIn ? value(row) : "")),
  ];
  const table = [[...about, ...work].map(([heading]) => heading), ...rows.map(cells)];
  return `\ufeff${Papa.unparse(table, { delimiter: language === "en" ? "," : ";", escapeFormulae: NOT_PLAIN_TEXT })}\r\n`;
}
