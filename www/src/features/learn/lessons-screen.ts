// The map of lessons, and a lesson opened from it.
import { type LessonEntry, lessonEntries } from "../../engine/index.ts";
import { learn, names, shell } from "../../generated/words.ts";
import { lessonsOf } from "../../settings/course.ts";
import { countDone, isDone } from "../../storage/progress.ts";
import { ART, art } from "../../widgets/art.ts";
import type { Button } from "../../widgets/controls.ts";
import type { Basics, Board, Choices, Navigation, Notes, Play, Pupils, Screen, Speaking } from "../screen.ts";
import { chosenCourse, followCourse } from "./chosen-course.ts";
import { celebrate, type Finish, FinishScreen } from "./finish-screen.ts";
import { OverviewScreen } from "./overview-screen.ts";
import { nextStop, onwardTo, pathOf, type Stop, trail } from "./path.ts";
import { plant } from "./plant.ts";
import { PracticeScreen } from "./practice-screen.ts";
import { Round } from "./round.ts";

type Host = Basics & Navigation & Speaking & Notes & Pupils & Choices & Board & Play;

/** The lesson with this `id`, or else the map. */
export function lessonsScreen(host: Host, id?: string): Screen {
  // Two courses may share a lesson, so the pupil's own are searched first.
  const known = [chosenCourse(host), host.match.state.rules, undefined].flatMap((rules) => lessonEntries(rules));
  const lesson = known.find((each) => each.id === id);
  if (!lesson) return new LessonsScreen(host);
  const back = () => host.open("lessons");
  return new PracticeScreen(host, new Round([lesson], host.pupil.progress.read()), {
    back,
    finish: () => celebrate(host, new FinishScreen(host, () => lessonFinish(host, lesson), back, { name: "lessons" })),
    route: (left) => ({ name: "lessons", detail: left || undefined }),
    followGame: () => followCourse(host, lesson.rules),
  });
}

function lessonFinish(host: Host, lesson: LessonEntry): Finish {
  const words = learn[host.language];
  const path = pathOf(host, lesson.rules);
  const ofItsPart = path.filter((stop) => stop.lesson?.part === lesson.part);
  const later = ofItsPart.slice(ofItsPart.findIndex((stop) => stop.lesson?.id === lesson.id) + 1);
  const next = nextStop([...later, ...path]);
  const done = ofItsPart.filter((stop) => stop.isDone).length;
  const play = { label: shell[host.language].play, picture: art(ART.play), press: () => host.go() };
  return {
    units: [lesson],
    prize: plant(path),
    headline: isDone(lesson, host.pupil.progress.read()) ? words.lessonDone : words.notFinished,
    detail: done < ofItsPart.length ? words.lessonsDone(done, ofItsPart.length) : words.allLearned,
    buttons: [
      onwardTo(host, next),
      next?.lesson && play,
      { label: words.allLessons, picture: art(ART.learn), press: () => host.open("lessons") },
    ],
  };
}

class LessonsScreen extends OverviewScreen {
  title(): string {
    return learn[this.host.language].learn;
  }

  subtitle(): string {
    const { language } = this.host;
    const lessons = lessonsOf(this.course);
    const done = learn[language].ofTotal(countDone(lessons, this.achieved), lessons.length);
    return `${names[language].rules[this.course]} · ${done}`;
  }

  protected content(): unknown {
    const lessons = this.#path().filter(({ lesson }) => lesson);
    return trail(this.host, lessons, nextStop(lessons));
  }

  protected greeting(): string {
    const words = learn[this.host.language];
    const path = this.#path();
    return nextStop(path) === path[0] ? words.welcome : nextStop(path)?.lesson ? words.carryOn : words.allLearned;
  }

  protected onward(): Button {
    return onwardTo(this.host, nextStop(this.#path()));
  }

  #path(): Stop[] {
    return pathOf(this.host, this.course);
  }
}
