// The game that a pupil is learning, and how the board comes to play it.
import type { Rules } from "../../engine/index.ts";
import { type Course, courseOf, courses } from "../../settings/course.ts";
import { tuxSide } from "../../settings/lineup.ts";
import { isLocked } from "../../settings/locks.ts";
import type { Format } from "../../storage/store.ts";
import { offerWayBack } from "../game/starting.ts";
import type { Basics, Navigation, Notes, Play, Pupils } from "../screen.ts";

type Host = Basics & Navigation & Notes & Pupils & Play;

interface Choice {
  course: Course;
  /** The choice holds only over these rules, so that a link to another game still teaches that one. */
  over: Rules;
}

const KEY = "course";
const FORMAT: Format<Choice> = {
  version: 1,
  read(data) {
    const { course, over } = data as Choice;
    return typeof course === "string" && typeof over === "string" ? { course, over } : undefined;
  },
};

export function chosenCourse({ settings, pupil }: Host): Course {
  const choice = isLocked(settings, "rules") ? undefined : pupil.store.read(KEY, FORMAT);
  return choice?.over === settings.rules && courses().includes(choice.course)
    ? choice.course
    : courseOf(settings.rules);
}

export function chooseCourse(host: Host, course: Course): void {
  if (course !== chosenCourse(host)) host.pupil.store.write(KEY, FORMAT, { course, over: host.settings.rules });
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
