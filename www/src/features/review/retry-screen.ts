// Playing on from a moment of the game under review, in a game of its own, with a way back.
import { html } from "lit/html.js";
import { lineAt } from "../../engine/index.ts";
import { review } from "../../generated/words.ts";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { GameScreen } from "../game/game-screen.ts";
import type { Basics, Board, Navigation, Notes, Play, Pupils, Screen, Speaking } from "../screen.ts";

type Host = Basics & Navigation & Speaking & Notes & Pupils & Board & Play;

/** Goes on from the position after `played` actions. Back puts the first game on the board, and reviews move `next`. */
export function retry(host: Host, played: number, next: number): void {
  const { match } = host;
  const reviewed = match.id;
  host.current.playFrom(lineAt(match.game.line(), played));
  host.open("retry", [next, reviewed, match.id].join(" "));
}

/** There is none once another game is on the board, as when the browser's history leads here later. */
export function retryScreen(host: Host, detail = ""): Screen | undefined {
  const [next, reviewed = "", practised] = detail.split(" ");
  if (practised !== host.match.id) return undefined;
  const game: Screen = new GameScreen(host);
  const back = (): void => {
    const saved = host.pupil.games.get(reviewed);
    if (saved) host.current.continue(saved);
    host.open(saved ? "review" : "game", next);
  };
  return {
    kind: "exercise",
    // Undo can give the game on the board another id.
    route: () => ({ name: "retry", detail: [next, reviewed, host.match.id].join(" ") }),
    title: () => game.title(),
    subtitle: () => game.subtitle?.() ?? "",
    enter: () => game.enter?.(),
    leave: () => game.leave?.(),
    onHouse: (house) => game.onHouse?.(house),
    onPit: (pit) => game.onPit?.(pit),
    back,
    backTo: "review",
    render: () =>
      html`<div class="retry">${button({ label: review[host.language].backToReview, icon: ICONS.graph, press: back })}</div>
        ${game.render()}`,
  };
}
