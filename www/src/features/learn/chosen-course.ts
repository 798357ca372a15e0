// The game that a pupil is learning, and how the board comes to play it.
import { type Course, courseOf, courses } from "../../settings/course.ts";
import { tuxSide } from "../../settings/lineup.ts";
import { isLocked } from "../../settings/locks.ts";
import { COURSE } from "../../storage/formats/progress.ts";
import { offerWayBack } from "../game/starting.ts";
import type { Basics, Navigation, Notes, Play, Pupils } from "../screen.ts";

type Host = Basics & Navigation & Notes & Pupils & Play;

export function chosenCourse({ settings, pupil }: Host): Course {
  const choice = isLocked(settings, "rules") ? undefined : pupil.store.read(COURSE);
  const chosen = courses().find((course) => course === choice?.course && choice.over === settings.rules);
  return chosen ?? courseOf(settings.rules);
}

export function chooseCourse(host: Host, course: Course): void {
  if (course !== chosenCourse(host)) host.pupil.store.write(COURSE, { course, over: host.settings.rules });
  host.update();
}

/** Puts the course's game on the board, against Tux at `level` if one is given, as far as the locks allow. */
export function setUpGame(host: Host, rules: Course, level?: number): void {
  const { settings, match } = host;
  const { state, lineup } = match;
  const mayRules = !isLocked(settings, "rules");
  const mayLevel = level && !isLocked(settings, "level") && !isLocked(settings, "opponent");
  const isOtherGame = mayRules && state.rules !== rules;
  const isOtherLevel = mayLevel && !(tuxSide(lineup) && lineup.level === level);
  if (!isOtherGame && !isOtherLevel && !(level && state.outcome)) return;
  host.current.start({
    ...(mayRules && settings.rules !== rules && { rules, position: undefined, seeds: undefined }),
    ...(mayLevel && { opponent: "tux", level }),
  });
}

/** After a course's exercises, *Play* is its game, unless the link came with a game of its own. */
export function followCourse(host: Host, course: Course): void {
  const { game, position, seat } = host.settings;
  chooseCourse(host, course);
  if (game || position || seat) return;
  if (host.match.isUnderWay) offerWayBack(host, () => setUpGame(host, course));
  else setUpGame(host, course);
}
