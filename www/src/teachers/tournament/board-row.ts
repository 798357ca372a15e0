// One board of a round, where its result is tapped in.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { ICONS, icon } from "../../widgets/icons.ts";
import type { Desk } from "./desk.ts";
import { type Game, nameOf, type Result, resultOfSeeds, wasPlayed } from "./tournament.ts";

export interface Board {
  game: Game;
  /** From 1. */
  number: number;
  round: number;
  asksSeeds: boolean;
}

export function boardRow(desk: Desk, { game, number, round, asksSeeds }: Board): TemplateResult {
  const { tournament, words } = desk;
  const change = (changeGame: (stored: Game) => void): void =>
    desk.change(({ rounds }) => {
      const stored = rounds[round - 1]?.games.find(
        ({ first, second }) => first === game.first && second === game.second,
      );
      if (stored) changeGame(stored);
    });

  const resultButton = (result: Result, content: unknown, label?: string) => {
    const isChosen = game.result === result;
    const press = ({ detail: clicks }: MouseEvent): void => {
      // A second press takes the result back, but not as half of a double click.
      if (isChosen && clicks > 1) return;
      change((stored) => {
        stored.result = isChosen ? undefined : result;
      });
    };
    return html`<button type="button" class="button ${result}" aria-pressed=${isChosen} aria-label=${label ?? nothing}
      @click=${press}>${content}</button>`;
  };
  const playerButton = (side: "first" | "second") => {
    const name = nameOf(tournament, game[side]);
    const content = html`${game.result === side ? icon(ICONS.trophy) : nothing}<span translate="no">${name}</span>`;
    return resultButton(side, content, words.wins(name));
  };
  const seedsField = (side: "first" | "second") => {
    const type = (event: Event): void => {
      const digits = (event.target as HTMLInputElement).value.replace(/\D/g, "").slice(0, 2);
      change((stored) => {
        stored[`${side}Seeds`] = digits === "" ? undefined : Number(digits);
        stored.result = resultOfSeeds(stored) ?? stored.result;
      });
    };
    return html`<input type="text" inputmode="numeric" maxlength="2" autocomplete="off" class="${side}-seeds"
      placeholder=${words.seeds} aria-label=${words.seedsOf(nameOf(tournament, game[side]))}
      .value=${live(String(game[`${side}Seeds`] ?? ""))} @input=${type} />`;
  };
  const disagrees = wasPlayed(game) && (resultOfSeeds(game) ?? game.result) !== game.result;

  return html`<div class="board-row ${game.result ? "done" : ""}" role="group" aria-label="${words.board} ${number}">
    <b class="board-number">${number}</b>
    ${playerButton("first")}${resultButton("draw", words.draw)}${playerButton("second")}
    ${resultButton("unplayed", words.unplayed)}
    ${asksSeeds ? [seedsField("first"), seedsField("second")] : nothing}
    ${disagrees ? html`<small>${words.seedsDisagree}</small>` : nothing}
  </div>`;
}
