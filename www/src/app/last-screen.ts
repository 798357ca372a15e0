// The screen that a reload, or a new element in the old one's place, brings the pupil back to.
import type { Route } from "../features/screen.ts";
import type { Activity } from "../storage/activity.ts";
import { SCREEN } from "../storage/formats/screens.ts";
import type { Pupil } from "../storage/pupil.ts";

/** The activities that have begun on this page. */
const begun = new Set<string>();

/** Whether the page was opened by a link, and not by a reload or by Back. */
export function cameByLink(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "navigate";
}

/** Notes that the activity begins, and says whether the pupil was in it a moment ago. Following a link starts afresh. */
export function beginsAgain({ name }: Activity): boolean {
  const isAfresh = window === window.parent && cameByLink() && !begun.has(name);
  begun.add(name);
  return !isAfresh;
}

export function lastScreen({ store }: Pupil, { name }: Activity): Route | undefined {
  return store.read(SCREEN, name) as Route | undefined;
}

export function keepScreen(pupil: Pupil, activity: Activity, route: Route | undefined): void {
  if (JSON.stringify(route) === JSON.stringify(lastScreen(pupil, activity))) return;
  if (route) pupil.store.write(SCREEN, { ...route }, activity.name);
  else pupil.store.remove(SCREEN, activity.name);
}
