// The screen that a route names. On the site, all but the game arrive after it.

import { html, type TemplateResult } from "lit/html.js";
import { Later } from "../engine/later.ts";
import { GameScreen } from "../features/game/game-screen.ts";
import type { Route, Screen, ScreenName } from "../features/screen.ts";
import { shell } from "../generated/words.ts";
import { sheet } from "../widgets/controls.ts";
import type { Host } from "./host.ts";

/** One that gives nothing, because it does not apply just now, leads to the game. */
export type Makers = Record<Exclude<ScreenName, "game">, (host: Host, detail?: string) => Screen | undefined>;

/** `other-screens.ts` supplies them. */
export const otherScreens = new Later<{ makers: Makers; styles: string }>();

export function makeScreen(host: Host, route: Route): Screen {
  const { name, detail } = route;
  const { lesson, puzzles } = host.settings;
  if (name === "game" || (name === "task" && !lesson && !puzzles)) return new GameScreen(host);
  if (!otherScreens.value) return new WaitingScreen(host, route);
  return otherScreens.value.makers[name]?.(host, detail) ?? new GameScreen(host);
}

/** Stands in for a screen that has not arrived, and opens it when it does, unless the pupil has gone elsewhere. */
class WaitingScreen implements Screen {
  readonly #host: Host;
  readonly #route: Route;
  #isOpen = false;

  constructor(host: Host, route: Route) {
    this.#host = host;
    this.#route = route;
  }

  title(): string {
    return this.#host.settings.heading ?? "Sementes";
  }

  async enter(): Promise<void> {
    this.#isOpen = true;
    await otherScreens.need();
    if (this.#isOpen) this.#host.open(this.#route.name, this.#route.detail);
  }

  leave(): void {
    this.#isOpen = false;
  }

  render(): TemplateResult {
    return sheet(this.title(), html`<p class="waiting" role="status">${shell[this.#host.language].loading}</p>`);
  }
}
