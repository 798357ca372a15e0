// Playing on from a moment of the game under review, in a game of its own, with a way back.
import { html } from "lit/html.js";
import { lineAt, replayLine } from "../../engine/index.ts";
import { review } from "../../generated/words.ts";
import { SIDES } from "../../settings/table.ts";
import { NAME_TAGS, snapshot } from "../../storage/saved-game.ts";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { GameScreen } from "../game/game-screen.ts";
import { withAid } from "../game/match.ts";
import type { Host, Screen } from "../screen.ts";

/** Goes on from the position after `played` actions. Back puts the first game on the board, and reviews move `next`. */
export function retry(host: Host, played: number, next: number): void {
  const { match } = host;
  const reviewed = snapshot(match);
  const copy = replayLine(lineAt(match.game.line(), played));
  for (const side of SIDES) copy.setTag(NAME_TAGS[side], match.lineup.names?.[side] ?? "");
  match.begin(copy, match.lineup, { merit: withAid(match.merit) });

  const game: Screen = new GameScreen(host);
  const back = (): void => {
    host.continueGame(host.pupil.games.get(reviewed.id) ?? reviewed);
    host.open("review", String(next));
  };
  host.go({
    kind: "exercise",
    title: () => game.title(),
    subtitle: () => game.subtitle?.() ?? "",
    enter: () => game.enter?.(),
    leave: () => game.leave?.(),
    onHouse: (house) => game.onHouse?.(house),
    onPit: (pit) => game.onPit?.(pit),
    back,
    render: () =>
      html`<div class="retry">${button({ label: review[host.language].backToReview, icon: ICONS.graph, press: back })}</div>
        ${game.render()}`,
  });
}
