// The lessons and puzzles that a teacher has assigned through the settings.
import { learn, shell } from "../../generated/words.ts";
import { lessonTitle } from "../../i18n/lesson-words.ts";
import { puzzleSetName } from "../../i18n/puzzle-set-name.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { assignedUnits, isLesson, readPuzzleSet } from "../../settings/course.ts";
import { defaultSettings } from "../../settings/table.ts";
import { countDone } from "../../storage/progress.ts";
import { ART, art } from "../../widgets/art.ts";
import { ICONS } from "../../widgets/icons.ts";
import { handInButton } from "../hand-in/button.ts";
import { face } from "../pupils/animals.ts";
import { type Host, type Screen, using } from "../screen.ts";
import { EMBLEMS } from "./emblems.ts";
import { celebrate, type Finish, finishScreen } from "./finish-screen.ts";
import { PRACTISING, PracticeScreen } from "./practice-screen.ts";
import { Round } from "./round.ts";

const MOST_LESSONS_NAMED = 3;

/** The units whose ids are `left`, or else the first thing still to do, or else the finish. Without a task, no screen. */
export const assignedScreen = using([...PRACTISING, "pupils"], (host, left?: string): Screen | undefined => {
  const units = assignedUnits(host.settings);
  const course = units[0]?.rules;
  if (!course) return undefined;
  const done = () => countDone(units, host.pupil.progress.read());
  const back = () => host.go();
  // A task that comes with rules of its own means them, whatever its exercises are.
  const followGame = () => host.settings.rules === defaultSettings().rules && host.starter.startUsual(course);
  const practice = (ids?: string): Screen =>
    new PracticeScreen(host, new Round(units, host.pupil.progress.read(), ids), {
      back,
      finish: () => (done() === units.length ? celebrate(host, finish) : host.go(practice())),
      route: (ids) => ({ name: "task", detail: ids || undefined }),
      followGame,
    });
  const play = (): void => {
    followGame();
    host.go();
  };

  const describe = (): Finish => {
    const words = learn[host.language];
    const lessons = units.filter(isLesson).length;
    const puzzles = units.length - lessons;
    const { name = host.pupils && shell[host.language].guest, animal } = host.pupil;
    const whose = { caption: [name, taskName(host)].filter(Boolean).join(" · "), prize: animal && face(animal) };
    const again = () => host.go(practice());
    if (done() < units.length) {
      const detail = words.doneSoFar(done(), units.length);
      const onward = { label: words.goOnWithTask, icon: ICONS.play, press: again };
      return { ...whose, headline: words.notFinished, detail, buttons: [onward, handInButton(host)] };
    }
    const parts = [lessons && words.lessonsFinished(lessons), puzzles && words.puzzlesSolved(puzzles)];
    const buttons: Finish["buttons"] = [
      { label: shell[host.language].play, picture: art(ART.play), press: play },
      handInButton(host),
      host.pupils && { label: words.nextPupil, icon: EMBLEMS.pupil, press: () => host.pupils?.askAgain() },
      { label: words.doAgain, icon: ICONS.undo, press: again },
    ];
    return { ...whose, headline: words.assignmentDone, detail: parts.filter(Boolean).join(" "), buttons };
  };
  const finish: Screen = { ...finishScreen(host, units, describe), back, route: () => ({ name: "task" }) };
  return !left && done() === units.length ? finish : practice(left);
});

function taskName({ settings, language }: Host): string {
  if (settings.heading) return settings.heading;
  const words = learn[language];
  const units = assignedUnits(settings);
  const titles = units.filter(isLesson).map(({ id }) => lessonTitle(id, language));
  const set = readPuzzleSet(settings.puzzles ?? "");
  const parts = [
    units[0] && rulesName(units[0].rules, language),
    titles.length > MOST_LESSONS_NAMED ? words.lessonsName : titles.join(", "),
    set && puzzleSetName(set, language),
  ];
  return parts.filter(Boolean).join(" · ");
}
