// Some puzzles to solve, and what follows them.
import { learn } from "../../generated/words.ts";
import { assignedPuzzles, puzzlesIn, readPuzzleSet } from "../../settings/course.ts";
import { countDone } from "../../storage/progress.ts";
import { ICONS } from "../../widgets/icons.ts";
import type { Host, Screen } from "../screen.ts";
import { dailyPuzzle } from "./daily-puzzle.ts";
import { celebrate, type Finish, FinishScreen } from "./finish-screen.ts";
import { JourneyScreen } from "./journey-screen.ts";
import { newSeedsButton } from "./new-seeds.ts";
import { sunflower } from "./parts.ts";
import { nextStop, pathOf } from "./path.ts";
import { growthOf, plant } from "./plant.ts";
import { PracticeScreen } from "./practice-screen.ts";
import { PuzzlesScreen } from "./puzzles-screen.ts";
import { listed, Round } from "./round.ts";
import { onwardTo } from "./trail.ts";

type Uses = "board" | "animator" | "voice" | "sound" | "choose" | "match" | "pupil" | "starter" | "finishUnit";

/** `detail` is a `puzzles` value or a list of ids, and then after a slash the ids that are left. Without it, the list. */
export function puzzlesScreen(host: Host<Uses>, detail = ""): Screen {
  const { rules } = host.match.state;
  const [source = "", left] = detail.split("/");
  const all = puzzlesIn({ rules });
  const puzzles = [...assignedPuzzles(source), ...listed(all, source)];
  if (puzzles.length === 0) return all.length > 0 ? new PuzzlesScreen(host) : new JourneyScreen(host);

  const before = growthOf(rules, host.pupil.progress);
  // The path mixes the themes, and the list keeps them apart.
  const set = readPuzzleSet(source);
  const isOnPath = set && !set.theme;
  const home = isOnPath ? "journey" : "puzzles";
  const back = () => host.open(home);
  const describe = (): Finish => {
    const words = learn[host.language];
    const achieved = host.pupil.progress.read();
    const now = growthOf(rules, host.pupil.progress);
    const done = countDone(puzzles, achieved);
    return {
      units: puzzles,
      prize: plant(now, before),
      headline: done === puzzles.length ? words.setDone : words.notFinished,
      detail: done === puzzles.length ? words.puzzlesSolved(done) : words.doneSoFar(done, puzzles.length),
      buttons: [
        onwardTo(host, isOnPath ? nextStop(pathOf(rules, achieved)) : undefined),
        newSeedsButton(host, now, before),
        { label: words.journey, picture: sunflower(), press: () => host.open("journey") },
      ],
    };
  };
  return new PracticeScreen(host, new Round(puzzles, host.pupil.progress.read(), left ?? source), {
    back,
    finish: () => celebrate(host, new FinishScreen(host, describe, back, { name: home })),
    route: (ids) => (ids ? { name: "puzzles", detail: `${source}/${ids}` } : { name: home }),
  });
}

export function dailyPuzzleScreen(host: Host<Uses>): Screen | undefined {
  const date = new Date();
  const puzzle = dailyPuzzle(host.match.state.rules, date);
  if (!puzzle) return undefined;
  const back = () => host.go();
  const day = () => date.toLocaleDateString(host.language, { day: "numeric", month: "long" });
  const describe = (): Finish => {
    const words = learn[host.language];
    return {
      units: [puzzle],
      caption: `${words.daily} · ${day()}`,
      headline: words.dailyDone,
      detail: words.anotherTomorrow,
      buttons: [
        { label: words.morePuzzles, icon: ICONS.puzzle, press: () => host.open("puzzles") },
        { label: words.journey, picture: sunflower(), press: () => host.open("journey") },
      ],
    };
  };
  return new PracticeScreen(host, new Round([puzzle], host.pupil.progress.read()), {
    back,
    finish: () => celebrate(host, new FinishScreen(host, describe, back, { name: "game" })),
    route: (left) => ({ name: left ? "daily" : "game" }),
    heading: () => ({ title: learn[host.language].daily, subtitle: day() }),
  });
}
