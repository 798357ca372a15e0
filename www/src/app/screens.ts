// The screen that a route names. On the site, all but the game arrive after it.

import { html } from "lit/html.js";
import { late } from "../engine/late.ts";
import { gameScreen } from "../features/game/game-screen.ts";
import { type Route, type Screen, sheetScreen, using, type WholeHost } from "../features/screen.ts";
import { loading as words } from "../generated/words.ts";

export type OtherScreens = typeof import("./other-screens.ts");

export let others: OtherScreens | undefined;
let loading: Promise<OtherScreens> | undefined;
let announce: (arrived: OtherScreens) => void;

/** It fetches nothing. `loadScreens` does. */
export const screensArrived = new Promise<OtherScreens>((resolve) => {
  announce = resolve;
});

export async function loadScreens(): Promise<OtherScreens> {
  loading ??= late(() => import("./other-screens.ts"));
  others = await loading;
  announce(others);
  return others;
}

export function makeScreen(app: WholeHost, route: Route): Screen {
  const isGame = route.name === "game" || (route.name === "task" && !app.settings.lesson && !app.settings.puzzles);
  // A stored route may name a screen of another release.
  const other = !isGame && (others ? others.SCREENS[route.name]?.(app, route.detail) : waitingScreen(app, route));
  if (other) return other;
  return gameScreen(app, (outcome) => {
    if (!others) void loadScreens().then(app.update);
    return others?.endingOf(app, outcome);
  });
}

/** Stands in for a screen that has not arrived, and opens it when it does, unless the pupil has gone elsewhere. */
const waitingScreen = using([], (host, { name, detail }: Route): Screen => {
  const content = () => html`<p class="waiting" role="status">${words[host.language].loading}</p>`;
  let isOpen = false;
  const enter = (): void => {
    isOpen = true;
    void loadScreens().then(() => isOpen && host.open(name, detail));
  };
  return { ...sheetScreen(() => host.settings.heading ?? "Sementes", content), enter, leave: () => (isOpen = false) };
});
