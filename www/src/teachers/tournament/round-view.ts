// A round as the teacher sees it: its results, and the way to the next.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Rules } from "../../engine/index.ts";
import { fullRulesName } from "../../i18n/rules-name.ts";
import { type Button, button, buttonRow } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { dropdown, tick } from "../common/fields.ts";
import { readyRules } from "../common/rules-field.ts";
import { boardRow } from "./board-row.ts";
import { clockView } from "./clock-view.ts";
import { byesLine, pairingsSheet, printButton } from "./print-outs.ts";
import {
  addExtraGames,
  expectedRounds,
  extraGames,
  isUntouched,
  obstacle,
  pairNextRound,
  waitsForAbsent,
} from "./rounds.ts";
import { missingResults, nameOf, type Round, setByeTaken, type Tournament } from "./tournament.ts";
import type { Workspace } from "./workspace.ts";

/** Until the teacher chooses, seeds are asked for if any game has them. */
let wantsSeeds: boolean | undefined;

export function roundView(workspace: Workspace, gameAddress: (rules: Rules) => string): TemplateResult {
  const { tournament, words, place } = workspace;
  const { rounds, rules } = tournament;
  const number = place.round && rounds[place.round - 1] ? place.round : rounds.length;
  const round = rounds[number - 1];
  if (!round) return html`<section class="card">${onward(workspace)}</section>`;

  const isLast = number === rounds.length;
  const asksSeeds =
    wantsSeeds ?? rounds.some(({ games }) => games.some((game) => (game.firstSeeds ?? game.secondSeeds) !== undefined));
  const toggleSeeds = (): void => {
    wantsSeeds = !asksSeeds;
    workspace.redraw();
  };
  const step = (label: string, icon: string, to: number) =>
    button({
      label,
      icon,
      look: "icon",
      disabled: !rounds[to - 1],
      press: () => workspace.go({ round: to < rounds.length ? to : undefined }),
    });
  return html`<section class="card on-screen">
      <div class="round-head">
        <div class="round-steps" data-repeats>
          ${step(words.earlierRound, ICONS.back, number - 1)}
          <h2>${words.roundOf(number, expectedRounds(tournament))}</h2>
          ${step(words.laterRound, ICONS.next, number + 1)}
        </div>
        ${isLast ? clockView(workspace) : nothing}
      </div>
      <p class=${isLast ? "aside" : "callout"}>${isLast ? words.tapTheWinner : words.correcting}</p>
      ${isLast ? changesOfPlayers(workspace, round) : nothing}
      <div class="boards">
        ${round.games.map((game, index) => boardRow(workspace, { game, number: index + 1, round: number, asksSeeds }))}
      </div>
      ${byes(workspace, round, number)}
      ${tick(words.countSeeds, asksSeeds, toggleSeeds)}
      ${isLast ? onward(workspace) : nothing}
      <div class="buttons round-tools">
        ${printButton(workspace)}
        ${isLast && isUntouched(tournament) ? button(takeBack(workspace)) : nothing}
        ${rules ? html`<a href=${gameAddress(rules)} target="_blank">${words.playOnScreen}</a>` : nothing}
      </div>
      ${rules ? nothing : whichGame(workspace)}
    </section>
    <div class="on-paper">${pairingsSheet(workspace, round, number)}</div>`;
}

/** A tournament of version 1 does not know. */
function whichGame({ words, language, change }: Workspace): TemplateResult {
  return dropdown<Rules | undefined>({
    legend: words.game,
    values: [undefined, ...readyRules()],
    chosen: undefined,
    label: (rules) => (rules ? fullRulesName(rules, language) : words.chooseGame),
    choose: (rules) => change((stored) => Object.assign(stored, { rules }), words.done.options),
  });
}

/** Each has a tick, since a bye earns its point only for a pupil who came. */
function byes({ tournament, words, change }: Workspace, round: Round, number: number): unknown {
  const bye = (id: number) => {
    const [name, isTaken] = [nameOf(tournament, id), !round.absent?.includes(id)];
    const toggle = (): void =>
      change(
        ({ rounds }) => {
          const stored = rounds[number - 1];
          if (stored) setByeTaken(stored, id, !isTaken);
        },
        `${name}: ${isTaken ? words.away : words.bye.toLowerCase()}`,
      );
    return tick(`${isTaken ? words.byeWithPoint : words.byeMissed}: ${name}`, isTaken, toggle);
  };
  return tournament.system === "swiss"
    ? html`<div class="byes">${round.byes.map(bye)}</div>`
    : byesLine({ tournament, words }, round);
}

/** Changes the rounds, unless another tab has just added or removed one. */
function changeRounds(workspace: Workspace, change: (tournament: Tournament) => void, done: string): void {
  workspace.change((stored) => stored.rounds.length === workspace.tournament.rounds.length && change(stored), done);
  workspace.go({ round: undefined });
}

function takeBack(workspace: Workspace): Button {
  const { words, tournament } = workspace;
  const cancel = (stored: Tournament) => isUntouched(stored) && stored.rounds.pop();
  const press = () => changeRounds(workspace, cancel, words.done.cancelled(tournament.rounds.length));
  return { label: words.takeBack, icon: ICONS.undo, press };
}

/** What to do about those who came or went after this round was paired. */
function changesOfPlayers(workspace: Workspace, round: Round): TemplateResult {
  const { tournament, words } = workspace;
  const name = (id: number) => nameOf(tournament, id);
  const extra = extraGames(tournament).map(({ first, second }) => `${name(first)} – ${name(second)}`);
  const gone = round.games
    .flatMap(({ first, second, result }) => (result ? [] : [first, second]))
    .filter((id) => tournament.players[id]?.isAway);
  const seat = button({
    label: words.addBoards,
    icon: ICONS.plus,
    press: () => workspace.change(addExtraGames, words.done.boardsAdded),
  });
  return html`${gone.length > 0 ? html`<p class="callout">${words.goneButPaired(gone.map(name).join(", "))}</p>` : nothing}
    ${extra.length > 0 ? html`<div class="callout buttons">${words.canStillPlay(extra.join("; "))}${seat}</div>` : nothing}`;
}

function onward(workspace: Workspace): TemplateResult {
  const { tournament, words } = workspace;
  const { rounds } = tournament;
  const why = obstacle(tournament);
  const isWaiting = waitsForAbsent(tournament);
  const close = () => workspace.change((stored) => Object.assign(stored, { isClosed: true }), words.done.closed);
  const waiting = rounds.findIndex(missingResults);
  const missing = () => words.resultsMissing(missingResults(rounds[waiting] as Round), waiting + 1);
  const message = why === "resultsMissing" ? missing() : why && words.obstacles[isWaiting ? "waiting" : why];
  const isLastPlanned = rounds.length >= expectedRounds(tournament);
  const isOver = why === "resultsMissing" ? isLastPlanned : why !== undefined;
  const next: Button = isOver
    ? { label: words.seeStandings, icon: ICONS.trophy, press: () => workspace.go({ view: "standings" }) }
    : {
        label: words.pairRound(rounds.length + 1),
        icon: ICONS.next,
        press: () => changeRounds(workspace, pairNextRound, words.done.paired(rounds.length + 1)),
      };
  return html`<div class="next-round">
    ${buttonRow([{ ...next, look: "primary", disabled: why === "resultsMissing" }, isWaiting && { label: words.closeEarly, icon: ICONS.flag, press: close }])}
    <p role="status">${message ?? nothing}</p>
  </div>`;
}
