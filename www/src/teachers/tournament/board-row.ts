// One board of a round, where its result is tapped in.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { tick } from "../common/fields.ts";
import { ICONS, icon } from "../common/icons.ts";
import { areTooMany, mostSeeds, resultOfSeeds, setSeeds } from "./seeds.ts";
import { type BoardResult, type Game, nameOf, SEATS, type Seat, type Tournament, wasPlayed } from "./tournament.ts";
import { type OpenTournament, words } from "./workspace.ts";

interface Board {
  game: Game;
  /** From 1. */
  number: number;
  round: number;
  asksSeeds: boolean;
}

export function boardRow(tournament: OpenTournament, { game, number, round, asksSeeds }: Board): TemplateResult {
  const most = mostSeeds(tournament);
  const name = (side: Seat) => nameOf(tournament, game[side]);
  const change = (changeGame: (stored: Game) => void, done: string, field?: string): void => {
    const changeBoard = (stored: Tournament): void => {
      const games = stored.rounds[round - 1]?.games;
      const same = games?.find(({ first, second }) => first === game.first && second === game.second);
      if (!same) return;
      changeGame(same);
      if (same.result && !game.result && round === stored.rounds.length) stored.lastPlayed = Date.now();
    };
    tournament.change(changeBoard, `${words.board} ${number}: ${done}`, field);
  };
  const setResult = (result: BoardResult | undefined, isForfeit: boolean, done: string): void =>
    change((stored) => Object.assign(stored, { result, isForfeit: isForfeit || undefined }), done);

  const resultButton = (result: BoardResult, label: string, content: unknown = label, isForfeit = false) => {
    const isChosen = game.result === result;
    const press = () =>
      isChosen ? setResult(undefined, false, words.done.cleared) : setResult(result, isForfeit, label);
    return html`<button type="button" class="button ${result}" aria-pressed=${isChosen} aria-label=${label}
      @click=${press}>${content}</button>`;
  };
  const playerButton = (side: Seat) => {
    const content = html`${game.result === side ? icon(ICONS.trophy) : nothing}<span translate="no">${name(side)}</span>`;
    // A pupil who is away now may well have played an earlier round, or a game whose result is being corrected.
    const isUnopposed = !game.result && tournament.players[side === "first" ? game.second : game.first]?.isAway;
    return resultButton(side, words.wins(name(side)), content, isUnopposed);
  };
  const cameAlone = (side: Seat) => {
    const label = words.cameAlone(name(side));
    const isTicked = game.result === side;
    return tick(label, isTicked, () =>
      isTicked ? setResult("unplayed", false, words.unplayed) : setResult(side, true, label),
    );
  };
  const seedsField = (side: Seat) => {
    const type = (event: Event): void => {
      const digits = (event.target as HTMLInputElement).value.replace(/\D/g, "").slice(0, 2);
      const seeds = digits === "" ? undefined : Number(digits);
      change((stored) => setSeeds(stored, side, seeds, most), words.seedsOf(name(side)), `${round} ${number} ${side}`);
    };
    return html`<input type="text" inputmode="numeric" maxlength="2" autocomplete="off" class="${side}-seeds"
      placeholder=${words.seeds} aria-label=${words.seedsOf(name(side))} aria-invalid=${areTooMany(game, most)}
      .value=${live(String(game[`${side}Seeds`] ?? ""))} @input=${type} />`;
  };
  const disagrees = wasPlayed(game) && (resultOfSeeds(game, most) ?? game.result) !== game.result;
  const warning = areTooMany(game, most) ? words.tooManySeeds(most) : disagrees && words.seedsDisagree;

  return html`<div class="board-row ${game.result ? "done" : ""}" role="group" aria-label="${words.board} ${number}">
    <b class="table-number">${number}</b>
    ${playerButton("first")}${resultButton("draw", words.draw)}${playerButton("second")}
    ${resultButton("unplayed", words.unplayed)}
    ${asksSeeds ? SEATS.map(seedsField) : nothing}
    ${game.result && !wasPlayed(game) ? html`<div class="bar forfeit">${SEATS.map(cameAlone)}</div>` : nothing}
    ${warning ? html`<small role="alert">${warning}</small>` : nothing}
  </div>`;
}
