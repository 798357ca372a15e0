// The screen that a route names. On the site, all but the game arrive after it.

import { html } from "lit/html.js";
import { late } from "../engine/late.ts";
import { GameScreen } from "../features/game/game-screen.ts";
import { type Host, hostWith, type Route, type Screen } from "../features/screen.ts";
import { shell } from "../generated/words.ts";
import { sheet } from "../widgets/controls.ts";
import type { AllParts } from "./all-parts.ts";

type OtherScreens = typeof import("./other-screens.ts");

let others: OtherScreens | undefined;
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

export function makeScreen(app: AllParts, route: Route): Screen {
  const { lesson, puzzles } = app.settings;
  if (route.name === "game" || (route.name === "task" && !lesson && !puzzles)) return gameScreen(app);
  return others ? (others.screenFor(app, route) ?? gameScreen(app)) : waitingScreen(hostWith(app, {}), route);
}

function gameScreen(app: AllParts): Screen {
  const { board, frame, voice, sound, notes, match, current, pupil } = app;
  return new GameScreen(hostWith(app, { board, frame, voice, sound, notes, match, current, pupil }), (outcome) => {
    if (!others) void loadScreens().then(() => app.update());
    return others?.endingFor(app, outcome);
  });
}

/** Stands in for a screen that has not arrived, and opens it when it does, unless the pupil has gone elsewhere. */
function waitingScreen(host: Host, { name, detail }: Route): Screen {
  const title = () => host.settings.heading ?? "Sementes";
  let isOpen = true;
  return {
    title,
    enter: () => loadScreens().then(() => isOpen && host.open(name, detail)),
    leave: () => (isOpen = false),
    render: () => sheet(title(), html`<p class="waiting" role="status">${shell[host.language].loading}</p>`),
  };
}
