// One lesson of the journey, and what follows it.
import type { LessonEntry } from "../../engine/index.ts";
import { learn, shell } from "../../generated/words.ts";
import { lessonsOf } from "../../settings/course.ts";
import { isDone } from "../../storage/progress.ts";
import { ART, art } from "../../widgets/art.ts";
import type { Host, Screen } from "../screen.ts";
import { celebrate, type Finish, FinishScreen } from "./finish-screen.ts";
import { JourneyScreen } from "./journey-screen.ts";
import { newSeedsButton } from "./new-seeds.ts";
import { sunflower } from "./parts.ts";
import { lessonStops, nextStop, pathOf } from "./path.ts";
import { type Growth, growthOf, plant } from "./plant.ts";
import { PracticeScreen } from "./practice-screen.ts";
import { Round } from "./round.ts";
import { onwardTo } from "./trail.ts";

type Uses = "board" | "animator" | "voice" | "sound" | "choose" | "match" | "pupil" | "starter" | "finishUnit";

/** The lesson with this `id`, or the `first`, of the game on the board. If it has none such, the journey. */
export function lessonScreen(host: Host<Uses>, id?: string): Screen {
  const lesson = lessonsOf(host.match.state.rules).find((each) => id === "first" || each.id === id);
  if (!lesson) return new JourneyScreen(host);
  const achieved = host.pupil.progress.read();
  const before = growthOf(lesson.rules, host.pupil.progress);
  const back = () => host.open("journey");
  const describe = () => lessonFinish(host, lesson, before);
  return new PracticeScreen(host, new Round([lesson], achieved), {
    back,
    finish: () => celebrate(host, new FinishScreen(host, describe, back, { name: "journey" })),
    route: (left) => (left ? { name: "lessons", detail: left } : { name: "journey" }),
  });
}

function lessonFinish(host: Host<Uses>, lesson: LessonEntry, before: Growth): Finish {
  const words = learn[host.language];
  const achieved = host.pupil.progress.read();
  const now = growthOf(lesson.rules, host.pupil.progress);
  const path = pathOf(lesson.rules, achieved);
  const part = lessonStops(path, lesson.part);
  const later = part.slice(part.findIndex((stop) => stop.lesson.id === lesson.id) + 1);
  const next = nextStop([...later, ...path]);
  const done = part.filter((stop) => stop.isDone).length;
  const whole = lesson.part === "basics" ? words.allLearned : words.strategyLearned;
  const play = (): void => {
    host.go();
    host.starter.startUsual(lesson.rules);
  };
  return {
    units: [lesson],
    prize: plant(now, before),
    headline: isDone(lesson, achieved) ? words.lessonDone : words.notFinished,
    detail: done < part.length ? words.lessonsDone(done, part.length) : whole,
    buttons: [
      onwardTo(host, next),
      newSeedsButton(host, now, before),
      next?.kind === "lesson" && { label: shell[host.language].play, picture: art(ART.play), press: play },
      { label: words.journey, picture: sunflower(), press: () => host.open("journey") },
    ],
  };
}
