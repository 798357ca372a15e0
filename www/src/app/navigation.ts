// Which screen is open, and where Back leads.
import type { Route, Screen, ScreenName } from "../features/screen.ts";

const GAME: Route = { name: "game" };
const RESUMED: readonly ScreenName[] = ["task", "lessons", "puzzles", "journey", "daily", "editor", "review"];

export class Navigation {
  readonly #make: (route: Route) => Screen;
  readonly #onChange: () => void;
  readonly #routes = new WeakMap<Screen, Route>();
  #screen: Screen | undefined;
  /** The last screen that had a route. Those with none lie over it. */
  #beneath: Screen | undefined;
  /** The exercise that the menu, or the list of pupils, was opened from. */
  #interrupted: Screen | undefined;

  constructor(make: (route: Route) => Screen, onChange: () => void) {
    this.#make = make;
    this.#onChange = onChange;
  }

  get screen(): Screen {
    return this.#screen as Screen;
  }

  /** The open screen as plain data, if it can be opened again by name. */
  get route(): Route | undefined {
    return this.#routeOf(this.screen);
  }

  /** Where a reload should bring the pupil back to, if not to the activity's first screen. */
  get routeToResume(): Route | undefined {
    const route = this.#routeOf(this.#interrupted ?? this.screen);
    return route && RESUMED.includes(route.name) ? route : undefined;
  }

  open(route: Route): void {
    const screen = this.#make(route);
    this.#routes.set(screen, screen.kind === "game" ? GAME : route);
    this.go(screen);
  }

  /** The browser's Back. A screen that has no route was opened by the one before, and knows what to put back for it. */
  revisit(route: Route): void {
    if (this.route) this.open(route);
    else this.back();
  }

  go(screen?: Screen): void {
    if (!screen) {
      this.open(GAME);
      return;
    }
    const before = this.#screen;
    before?.leave?.();
    this.#screen = screen;
    if (this.route) this.#beneath = screen;
    if (screen.kind === "game" || screen.kind === "exercise") this.#interrupted = undefined;
    else if (screen.kind && before?.kind === "exercise") this.#interrupted = before;
    this.#onChange();
    screen.enter?.();
  }

  back(): void {
    if (this.screen.back) this.screen.back();
    else this.go(this.route ? this.#interrupted : this.#beneath);
  }

  dismiss(): void {
    this.go(this.#beneath);
  }

  /** Leaves the open screen, and forgets the way back. */
  close(): void {
    this.#screen?.leave?.();
    this.#screen = this.#beneath = this.#interrupted = undefined;
  }

  #routeOf(screen: Screen): Route | undefined {
    return screen.route?.() ?? this.#routes.get(screen);
  }
}
