// The way through a course: its basic lessons, and then games, puzzles and strategy in turn.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { tux } from "../../board/tux.ts";
import type { LessonEntry } from "../../engine/index.ts";
import { learn, lessons } from "../../generated/words.ts";
import { levelName } from "../../play/narration.ts";
import { type Course, lessonsOf, puzzleSetValue, puzzlesIn, type Unit } from "../../settings/course.ts";
import { type Achievements, countDone, resultOf } from "../../storage/progress.ts";
import { ART, art } from "../../widgets/art.ts";
import { type Button, framed } from "../../widgets/controls.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import { offerWayBack } from "../game/starting.ts";
import type { Basics, Navigation, Notes, Play, Pupils } from "../screen.ts";
import { setUpGame } from "./chosen-course.ts";
import { lessonEmblem } from "./emblems.ts";
import { star } from "./parts.ts";

type Host = Basics & Navigation & Notes & Pupils & Play;

export interface Stop {
  /** For a lesson. */
  lesson?: LessonEntry;
  title: string;
  /** What the button that leads to it says. */
  invitation: string;
  picture: unknown;
  isDone: boolean;
  stars: number;
  open(): void;
}

const PUZZLES_AT_A_STOP = 5;

export const countStars = (units: readonly Unit[], achieved: Achievements): number =>
  units.filter((unit) => resultOf(unit, achieved).firstTry).length;

export function pathOf(host: Host, course: Course): Stop[] {
  const { language } = host;
  const words = learn[language];
  const achieved = host.pupil.progress.read();
  const merit = (units: Unit[]) => ({
    isDone: countDone(units, achieved) === units.length,
    stars: countStars(units, achieved),
  });
  const lessonsIn = (part: LessonEntry["part"]) =>
    lessonsOf(course).flatMap((lesson): Stop[] => {
      if (lesson.part !== part) return [];
      const title = lessons[language][lesson.id]?.title ?? lesson.id;
      const [picture, open] = [icon(lessonEmblem(lesson.id)), () => host.open("lessons", lesson.id)];
      return [{ lesson, title, invitation: words.lesson(title), picture, open, ...merit([lesson]) }];
    });
  const puzzles = (grade: number): Stop => {
    const set = { rules: course, grade, count: PUZZLES_AT_A_STOP };
    const title = words.grades[grade - 1] ?? "";
    const [picture, open] = [framed(art(ART.puzzles)), () => host.open("puzzles", puzzleSetValue(set))];
    return { title, invitation: `${words.puzzles}: ${title}`, picture, open, ...merit(puzzlesIn(set)) };
  };
  const level = (level: number): Stop => ({
    title: levelName(level, language),
    invitation: words.playTux(levelName(level, language).replace(" ", "\u00a0")),
    picture: html`${framed(tux("idle"))}<b class="level-badge" aria-hidden="true">${level}</b>`,
    isDone: (achieved.levels[course] ?? 0) >= level,
    stars: 0,
    open() {
      offerWayBack(host, () => {
        setUpGame(host, course, level);
        host.go();
      });
    },
  });
  const levels = (...numbers: number[]) => numbers.map(level);
  const early = [lessonsIn("basics"), levels(1), puzzles(1), levels(2), puzzles(2), levels(3)];
  return [...early, lessonsIn("strategy"), levels(4), puzzles(3), levels(5, 6), puzzles(4), levels(7, 8, 9, 10)].flat();
}

export const nextStop = (stops: readonly Stop[]): Stop | undefined => stops.find(({ isDone }) => !isDone);

/** With nothing left on the path, there are always more puzzles. */
export function onwardTo(host: Host, stop: Stop | undefined): Button {
  if (stop) return { label: stop.invitation, icon: ICONS.play, press: stop.open };
  return { label: learn[host.language].morePuzzles, icon: ICONS.puzzle, press: () => host.open("puzzles") };
}

export function trail(host: Host, stops: readonly Stop[], next: Stop | undefined): TemplateResult {
  const words = learn[host.language];
  const stop = (each: Stop) => html`<li ?data-done=${each.isDone}>
    <button type="button" class="stop" aria-current=${each === next ? "step" : nothing} @click=${each.open}>
      <span class="medal">${each.picture}</span>
      <span class="label">${each.title}</span>
      ${each.isDone ? html`<span class="tick" role="img" aria-label=${words.done}>${icon(ICONS.check)}</span>` : nothing}
      ${each.stars ? html`<span class="stars" role="img" aria-label=${words.firstTries(each.stars)}>${star()}${each.stars > 1 ? each.stars : nothing}</span>` : nothing}
    </button>
  </li>`;
  return html`<ol class="trail">${stops.map(stop)}</ol>`;
}
