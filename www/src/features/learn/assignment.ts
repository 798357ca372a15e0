// The lessons and puzzles that a teacher has assigned through the settings.
import { learn, shell } from "../../generated/words.ts";
import { assignedUnits, isLesson } from "../../settings/course.ts";
import { countDone } from "../../storage/progress.ts";
import { ICONS } from "../../widgets/icons.ts";
import type { Host, Screen } from "../screen.ts";
import { celebrate, type Finish, FinishScreen } from "./finish-screen.ts";
import { PracticeScreen } from "./practice-screen.ts";

/** The first thing left to do, or the finish if there is none. Without an assignment, no screen. */
export function assignedScreen(host: Host): Screen | undefined {
  const units = assignedUnits(host.settings);
  if (units.length === 0) return undefined;
  const back = () => host.go();
  const practice = (): Screen => new PracticeScreen(host, units, { back, finish: () => celebrate(host, finish) });
  const describe = (): Finish => {
    const words = learn[host.language];
    const lessons = units.filter(isLesson).length;
    const puzzles = units.length - lessons;
    return {
      emblem: ICONS.check,
      headline: words.assignmentDone,
      detail: [lessons && words.lessonsFinished(lessons), puzzles && words.puzzlesSolved(puzzles)]
        .filter(Boolean)
        .join(" "),
      buttons: [
        { label: shell[host.language].play, icon: ICONS.play, press: back },
        { label: words.doAgain, icon: ICONS.undo, press: () => host.go(practice()) },
      ],
    };
  };
  const finish = new FinishScreen(host, describe, back);
  return countDone(units, host.pupil.progress.read()) === units.length ? finish : practice();
}
