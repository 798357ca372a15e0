// On the site's own page, the browser's Back leads to the screen before. An embedded game never touches history.
import { isOwnPage } from "../features/address.ts";
import type { Route } from "../features/screen.ts";

interface Entry {
  /** A screen that has no route, such as a question, is kept as the one that opened it. */
  route: Route;
  /** How many of our entries lie before it. */
  depth: number;
}

const isSame = (one: Route | undefined, other: Route | undefined): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

export class ScreenHistory {
  readonly #isOurs = isOwnPage() && window === window.parent;
  /** The first screen, and one that Back or Forward asked for, already have their entry. */
  #hasEntry = true;
  #route: Route | undefined;
  #depth = 0;

  constructor(open: (route: Route) => void, signal: AbortSignal) {
    const follow = ({ state }: { state: Entry | null }): void => {
      if (!state?.route) return;
      const isBack = state.depth < this.#depth;
      this.#depth = state.depth;
      // An answered question leaves an entry for the screen that is open already.
      if (isBack && isSame(state.route, this.#route)) {
        history.back();
        return;
      }
      this.#hasEntry = true;
      open(state.route);
    };
    if (this.#isOurs) addEventListener("popstate", follow, { signal });
  }

  /** A screen was opened. */
  enter(route: Route | undefined): void {
    if (!this.#isOurs) return;
    const present: Partial<Entry> = history.state ?? {};
    // One entry does for a run of screens that have no route.
    const isReplacing = this.#hasEntry || isSame(route, route ? present.route : this.#route);
    this.#depth = (present.depth ?? 0) + Number(!isReplacing);
    history[isReplacing ? "replaceState" : "pushState"]({ route: route ?? present.route, depth: this.#depth }, "");
    this.#hasEntry = false;
    this.#route = route;
  }
}
