// A round at the teacher's desk: its results, and the way to the next.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Button, button, buttonRow } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { tick } from "../common/fields.ts";
import { boardRow } from "./board-row.ts";
import { clockView } from "./clock-view.ts";
import type { Desk } from "./desk.ts";
import { byesLine, pairingsSheet, printButton } from "./print-outs.ts";
import { addExtraGames, expectedRounds, extraGames, isUntouched, obstacle, pairNextRound } from "./rounds.ts";
import { missingResults, nameOf, type Round, type Tournament } from "./tournament.ts";

/** Until the teacher chooses, seeds are asked for if any game has them. */
let wantsSeeds: boolean | undefined;

export function roundView(desk: Desk, gameAddress: string): TemplateResult {
  const { tournament, words, place } = desk;
  const { rounds } = tournament;
  const number = place.round && rounds[place.round - 1] ? place.round : rounds.length;
  const round = rounds[number - 1];
  if (!round) return html`<section class="card">${onward(desk)}</section>`;

  const isLast = number === rounds.length;
  const asksSeeds =
    wantsSeeds ?? rounds.some(({ games }) => games.some((game) => (game.firstSeeds ?? game.secondSeeds) !== undefined));
  const toggleSeeds = (): void => {
    wantsSeeds = !asksSeeds;
    desk.redraw();
  };
  const step = (label: string, icon: string, to: number) =>
    button({
      label,
      icon,
      look: "icon",
      disabled: !rounds[to - 1],
      press: () => desk.go({ round: to < rounds.length ? to : undefined }),
    });
  return html`<section class="card on-screen">
      <div class="round-head">
        <div class="round-steps">
          ${step(words.earlierRound, ICONS.back, number - 1)}
          <h2>${words.roundOf(number, expectedRounds(tournament))}</h2>
          ${step(words.laterRound, ICONS.next, number + 1)}
        </div>
        ${isLast ? clockView(desk) : nothing}
      </div>
      <p class=${isLast ? "aside" : "callout"}>${isLast ? words.tapTheWinner : words.correcting}</p>
      ${isLast ? changesOfPlayers(desk, round) : nothing}
      <div class="boards">
        ${round.games.map((game, index) => boardRow(desk, { game, number: index + 1, round: number, asksSeeds }))}
      </div>
      ${byesLine(desk, round)}
      ${tick(words.countSeeds, asksSeeds, toggleSeeds)}
      ${isLast ? onward(desk) : nothing}
      <div class="buttons round-tools">
        ${printButton(desk)}
        ${isLast && isUntouched(tournament) ? button(takeBack(desk)) : nothing}
        <a href=${gameAddress} target="_blank">${words.playOnScreen}</a>
      </div>
    </section>
    <div class="on-paper">${pairingsSheet(desk, round, number)}</div>`;
}

/** Changes the rounds, unless another tab has just added or removed one. */
function changeRounds(desk: Desk, change: (tournament: Tournament) => void): void {
  desk.change((stored) => {
    if (stored.rounds.length === desk.tournament.rounds.length) change(stored);
  });
  desk.go({ round: undefined });
}

function takeBack(desk: Desk): Button {
  const press = (): void => {
    if (!confirm(desk.words.confirmTakeBack)) return;
    changeRounds(desk, (stored) => isUntouched(stored) && stored.rounds.pop());
  };
  return { label: desk.words.takeBack, icon: ICONS.undo, press };
}

/** What to do about those who came or went after this round was paired. */
function changesOfPlayers(desk: Desk, round: Round): TemplateResult {
  const { tournament, words } = desk;
  const name = (id: number) => nameOf(tournament, id);
  const extra = extraGames(tournament).map(({ first, second }) => `${name(first)} – ${name(second)}`);
  const gone = round.games
    .flatMap(({ first, second, result }) => (result ? [] : [first, second]))
    .filter((id) => tournament.players[id]?.isAway);
  const seat = button({ label: words.addBoards, icon: ICONS.plus, press: () => desk.change(addExtraGames) });
  return html`${gone.length > 0 ? html`<p class="callout">${words.goneButPaired(gone.map(name).join(", "))}</p>` : nothing}
    ${extra.length > 0 ? html`<div class="callout buttons">${words.canStillPlay(extra.join("; "))}${seat}</div>` : nothing}`;
}

function onward(desk: Desk): TemplateResult {
  const { tournament, words } = desk;
  const { rounds } = tournament;
  const why = obstacle(tournament);
  const waiting = rounds.findIndex(missingResults);
  const missing = () => words.resultsMissing(missingResults(rounds[waiting] as Round), waiting + 1);
  const message = why === "resultsMissing" ? missing() : why && words.obstacles[why];
  const isLastPlanned = rounds.length >= expectedRounds(tournament);
  const isOver = why === "resultsMissing" ? isLastPlanned : why !== undefined;
  const next: Button = isOver
    ? { label: words.seeStandings, icon: ICONS.trophy, press: () => desk.go({ view: "standings" }) }
    : { label: words.pairRound(rounds.length + 1), icon: ICONS.next, press: () => changeRounds(desk, pairNextRound) };
  return html`<div class="next-round">
    ${buttonRow([{ ...next, look: "primary", disabled: why === "resultsMissing" }])}
    <p role="status">${message ?? nothing}</p>
  </div>`;
}
