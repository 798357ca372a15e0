// Which screen is open, and where Back leads.
import type { Route, Screen } from "../features/screen.ts";

export class Navigation {
  readonly #make: (route: Route) => Screen;
  readonly #onChange: () => void;
  #screen: Screen | undefined;
  /** The exercise that the menu was opened from. */
  #interrupted: Screen | undefined;

  constructor(make: (route: Route) => Screen, onChange: () => void) {
    this.#make = make;
    this.#onChange = onChange;
  }

  get screen(): Screen {
    return this.#screen as Screen;
  }

  open(route: Route): void {
    this.go(this.#make(route));
  }

  go(screen: Screen = this.#make({ name: "game" })): void {
    const before = this.#screen;
    before?.leave?.();
    this.#screen = screen;
    if (screen.kind === "game" || screen.kind === "exercise") this.#interrupted = undefined;
    else if (screen.kind === "menu" && before?.kind === "exercise") this.#interrupted = before;
    this.#onChange();
    screen.enter?.();
  }

  back(): void {
    if (this.screen.back) this.screen.back();
    else this.go(this.#interrupted);
  }

  /** Leaves the open screen, and forgets the way back. */
  close(): void {
    this.#screen?.leave?.();
    this.#screen = undefined;
    this.#interrupted = undefined;
  }
}
