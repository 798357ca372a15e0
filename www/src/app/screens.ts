// The screen that a route names. On the site, all but the game arrive after it.

import { html, type TemplateResult } from "lit/html.js";
import { late } from "../engine/late.ts";
import { GameScreen } from "../features/game/game-screen.ts";
import type { Route, Screen } from "../features/screen.ts";
import { shell } from "../generated/words.ts";
import { sheet } from "../widgets/controls.ts";
import type { Host } from "./host.ts";

type OtherScreens = typeof import("./other-screens.ts");

let others: OtherScreens | undefined;
let loading: Promise<void> | undefined;
let announce: (arrived: OtherScreens) => void;

/** It fetches nothing. `loadScreens` does. */
export const screensArrived = new Promise<OtherScreens>((resolve) => {
  announce = resolve;
});

export function loadScreens(): Promise<void> {
  loading ??= late(() => import("./other-screens.ts")).then((arrived) => {
    others = arrived;
    announce(arrived);
  });
  return loading;
}

function gameScreen(host: Host): Screen {
  return new GameScreen(host, (outcome) => {
    if (!others) void loadScreens().then(() => host.update());
    return others?.endingOf(host, outcome);
  });
}

export function makeScreen(host: Host, route: Route): Screen {
  const { name, detail } = route;
  const { lesson, puzzles } = host.settings;
  if (name === "game" || (name === "task" && !lesson && !puzzles)) return gameScreen(host);
  if (!others) return new WaitingScreen(host, route);
  return others.SCREENS[name]?.(host, detail) ?? gameScreen(host);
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
    await loadScreens();
    if (this.#isOpen) this.#host.open(this.#route.name, this.#route.detail);
  }

  leave(): void {
    this.#isOpen = false;
  }

  render(): TemplateResult {
    return sheet(this.title(), html`<p class="waiting" role="status">${shell[this.#host.language].loading}</p>`);
  }
}
