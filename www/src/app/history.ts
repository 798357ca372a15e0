// On the site's own page, the browser's Back leads to the screen before. An embedded game never touches history.
import { isOwnPage } from "../features/records/address.ts";
import type { Route } from "../features/screen.ts";

export class ScreenHistory {
  readonly #isOurs = isOwnPage() && window === window.parent;
  /** The first screen, and one that Back or Forward asked for, already have their entry. */
  #hasEntry = true;

  constructor(open: (route: Route) => void, signal: AbortSignal) {
    const follow = ({ state }: PopStateEvent): void => {
      if (!state?.route) return;
      this.#hasEntry = true;
      open(state.route);
    };
    if (this.#isOurs) addEventListener("popstate", follow, { signal });
  }

  /** A screen was opened. One that has no route of its own, such as a question, stands for the one before. */
  enter(route: Route | undefined): void {
    if (!this.#isOurs) return;
    const isSame = JSON.stringify(route) === JSON.stringify(history.state?.route);
    history[this.#hasEntry || isSame ? "replaceState" : "pushState"]({ route: route ?? history.state?.route }, "");
    this.#hasEntry = false;
  }
}
