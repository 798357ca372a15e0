// A lesson, some puzzles or the puzzle of the day, and what follows each.
import type { Rules } from "../../engine/index.ts";
import { learn, shell } from "../../generated/words.ts";
import { assignedPuzzles, lessonsOf, puzzlesIn, readPuzzleSet, type SetUnit } from "../../settings/course.ts";
import { countDone, isDone } from "../../storage/progress.ts";
import { ART, art } from "../../widgets/art.ts";
import type { Button } from "../../widgets/controls.ts";
import { type Host, type Screen, type ScreenName, using } from "../screen.ts";
import { dailyPuzzle } from "./daily-puzzle.ts";
import { celebrate, type Finish, finishScreen } from "./finish-screen.ts";
import { journeyScreen } from "./journey-screen.ts";
import { newSeedsButton } from "./new-seeds.ts";
import { sunflower } from "./parts.ts";
import { lessonStops, nextStop, pathOf } from "./path.ts";
import { growthOf, plant } from "./plant.ts";
import { type Origin, PRACTISING, PracticeScreen, type Uses } from "./practice-screen.ts";
import { puzzleListScreen } from "./puzzle-list-screen.ts";
import { listed, Round } from "./round.ts";
import { onwardTo } from "./trail.ts";

interface Outing extends Pick<Origin, "route" | "heading"> {
  /** Where Back leads, and a reload once no unit is left. */
  home: ScreenName;
  left?: string;
  describe(): Finish;
}

function roundScreen(
  host: Host<Uses>,
  units: readonly SetUnit[],
  { home, left, describe, route, heading }: Outing,
): Screen {
  const back = () => host.open(home);
  return new PracticeScreen(host, new Round(units, host.pupil.progress.read(), left), {
    back,
    heading,
    finish: () => celebrate(host, { ...finishScreen(host, units, describe), back, route: () => ({ name: home }) }),
    route: (ids) => (ids ? route(ids) : { name: home }),
  });
}

const journeyButton = (host: Host): Button => ({
  label: learn[host.language].journey,
  picture: sunflower(),
  press: () => host.open("journey"),
});

/** Returns what gives a finish the plant, as it has grown since now, and adds the buttons that go with that. */
function watchPlant(host: Host<Uses>, rules: Rules) {
  const before = growthOf(rules, host.pupil.progress);
  return (...[onward, ...others]: Finish["buttons"]): Pick<Finish, "prize" | "buttons"> => {
    const now = growthOf(rules, host.pupil.progress);
    const buttons: Finish["buttons"] = [onward, newSeedsButton(host, now, before), ...others, journeyButton(host)];
    return { prize: plant(now, before), buttons };
  };
}

/** The lesson with this `id`, or the `first`, of the game on the board. If it has none such, the journey. */
export const lessonScreen = using(PRACTISING, (host, id?: string): Screen => {
  const lesson = lessonsOf(host.match.state.rules).find((each) => id === "first" || each.id === id);
  if (!lesson) return journeyScreen(host);
  const withPlant = watchPlant(host, lesson.rules);
  const play = (): void => {
    host.go();
    host.starter.startUsual(lesson.rules);
  };
  const describe = (): Finish => {
    const [words, achieved] = [learn[host.language], host.pupil.progress.read()];
    const path = pathOf(lesson.rules, achieved);
    const part = lessonStops(path, lesson.part);
    const later = part.slice(part.findIndex((stop) => stop.lesson.id === lesson.id) + 1);
    const next = nextStop([...later, ...path]);
    const done = part.filter((stop) => stop.isDone).length;
    const whole = lesson.part === "basics" ? words.allLearned : words.strategyLearned;
    const playButton = { label: shell[host.language].play, picture: art(ART.play), press: play };
    return {
      headline: isDone(lesson, achieved) ? words.lessonDone : words.notFinished,
      detail: done < part.length ? words.lessonsDone(done, part.length) : whole,
      ...withPlant(onwardTo(host, next), next?.kind === "lesson" && playButton),
    };
  };
  return roundScreen(host, [lesson], { home: "journey", describe, route: (detail) => ({ name: "lessons", detail }) });
});

/** `detail` is a `puzzles` value or a list of ids, and then after a slash the ids that are left. Without it, the list. */
export const puzzlesScreen = using(PRACTISING, (host, detail: string = ""): Screen => {
  const { rules } = host.match.state;
  const [source = "", left = source] = detail.split("/");
  const all = puzzlesIn({ rules });
  const puzzles = [...assignedPuzzles(source), ...listed(all, source)];
  if (puzzles.length === 0) return all.length > 0 ? puzzleListScreen(host) : journeyScreen(host);

  const withPlant = watchPlant(host, rules);
  // The path mixes the themes, and the list keeps them apart.
  const set = readPuzzleSet(source);
  const isOnPath = set && !set.theme;
  const describe = (): Finish => {
    const [words, achieved] = [learn[host.language], host.pupil.progress.read()];
    const done = countDone(puzzles, achieved);
    return {
      headline: done === puzzles.length ? words.setDone : words.notFinished,
      detail: done === puzzles.length ? words.puzzlesSolved(done) : words.doneSoFar(done, puzzles.length),
      ...withPlant(onwardTo(host, isOnPath ? nextStop(pathOf(rules, achieved)) : undefined)),
    };
  };
  const route: Origin["route"] = (ids) => ({ name: "puzzles", detail: `${source}/${ids}` });
  return roundScreen(host, puzzles, { home: isOnPath ? "journey" : "puzzles", left, describe, route });
});

export const dailyPuzzleScreen = using(PRACTISING, (host): Screen | undefined => {
  const date = new Date();
  const puzzle = dailyPuzzle(host.match.state.rules, date);
  const day = () => date.toLocaleDateString(host.language, { day: "numeric", month: "long" });
  const heading = () => ({ title: learn[host.language].daily, subtitle: day() });
  const describe = (): Finish => {
    const { daily, dailyDone: headline, anotherTomorrow: detail } = learn[host.language];
    return { caption: `${daily} · ${day()}`, headline, detail, buttons: [onwardTo(host), journeyButton(host)] };
  };
  return puzzle && roundScreen(host, [puzzle], { home: "game", describe, heading, route: () => ({ name: "daily" }) });
});
