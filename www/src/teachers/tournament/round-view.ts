// A round as the teacher sees it: its results, and the way to the next.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Rules } from "../../engine/index.ts";
import { fullRulesName } from "../../i18n/rules-name.ts";
import { type Button, button } from "../../widgets/controls.ts";
import { choicesIn, dropdown, tick } from "../common/fields.ts";
import { gameQuery, readyRules } from "../common/games.ts";
import { ICONS } from "../common/icons.ts";
import { page } from "../common/page.ts";
import { actions, card } from "../common/parts.ts";
import { printButton } from "../common/shell.ts";
import { boardRow } from "./board-row.ts";
import { clockView } from "./clock-view.ts";
import { byesNote, pairingsSheet } from "./pairings-sheet.ts";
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
import { type OpenTournament, show, words } from "./workspace.ts";

/** Until the teacher chooses, seeds are asked for if any game has them. */
const wanted: { seeds?: boolean } = {};

/** A game on a screen is between two people, with no help. */
const FAIR_PLAY = { opponent: "human", aids: "none", lock: "rules,opponent" };

export function roundView(tournament: OpenTournament): TemplateResult {
  const { rounds, rules } = tournament;
  const asked = Number(page.query.round);
  const number = rounds[asked - 1] ? asked : rounds.length;
  const round = rounds[number - 1];
  if (!round) return card("", onward(tournament));

  const isLast = number === rounds.length;
  const hasSeeds = ({ games }: Round) => games.some((game) => (game.firstSeeds ?? game.secondSeeds) !== undefined);
  const asksSeeds = wanted.seeds ?? rounds.some(hasSeeds);
  const step = (label: string, icon: string, to: number) => {
    const press = () => show("rounds", to < rounds.length ? to : undefined);
    return button({ label, icon, look: "icon", disabled: !rounds[to - 1], press });
  };
  const gameAddress = rules && page.href("index", { ...gameQuery({ ...tournament, rules }), ...FAIR_PLAY });
  return html`<section class="card on-screen">
      <div class="bar">
        <div class="row grows" data-repeats>
          ${step(words.earlierRound, ICONS.back, number - 1)}
          <h2 class="round-number">${words.roundOf(number, expectedRounds(tournament))}</h2>
          ${step(words.laterRound, ICONS.next, number + 1)}
        </div>
        ${isLast ? clockView(tournament) : nothing}
      </div>
      <p class=${isLast ? "aside" : "callout"}>${isLast ? words.tapTheWinner : words.correcting}</p>
      ${isLast ? changesOfPlayers(tournament, round) : nothing}
      <div class="boards">
        ${round.games.map((game, index) => boardRow(tournament, { game, number: index + 1, round: number, asksSeeds }))}
      </div>
      ${byes(tournament, round, number)}
      ${tick(words.countSeeds, asksSeeds, () => page.set(wanted, { seeds: !asksSeeds }))}
      ${isLast ? onward(tournament) : nothing}
      <div class="buttons round-tools">
        ${printButton()}
        ${isLast && isUntouched(tournament) ? button(takeBack(tournament)) : nothing}
        ${gameAddress && html`<a href=${gameAddress} target="_blank">${words.playOnScreen}</a>`}
      </div>
      ${rules ? nothing : whichGame(tournament)}
    </section>
    ${pairingsSheet(tournament, round, number)}`;
}

/** A tournament of version 1 does not know. */
function whichGame(tournament: OpenTournament): TemplateResult {
  const change = (game: object) => tournament.change((stored) => Object.assign(stored, game), words.done.options);
  const label = (rules?: Rules) => (rules ? fullRulesName(rules, page.language) : words.chooseGame);
  return dropdown(choicesIn(tournament, change)("rules", words.game, [undefined, ...readyRules()], label));
}

/** Each has a tick, since a bye earns its point only for a pupil who came. */
function byes(tournament: OpenTournament, round: Round, number: number): unknown {
  const bye = (id: number) => {
    const [name, isTaken] = [nameOf(tournament, id), !round.absent?.includes(id)];
    const toggle = ({ rounds }: Tournament): void => {
      const stored = rounds[number - 1];
      if (stored) setByeTaken(stored, id, !isTaken);
    };
    const done = `${name}: ${isTaken ? words.away : words.bye.toLowerCase()}`;
    return tick(`${isTaken ? words.byeWithPoint : words.byeMissed}: ${name}`, isTaken, () =>
      tournament.change(toggle, done),
    );
  };
  if (tournament.system !== "swiss") return byesNote(tournament, round);
  return round.byes.map(bye);
}

/** Changes the rounds, unless another tab has just added or removed one. */
function changeRounds(tournament: OpenTournament, change: (tournament: Tournament) => void, done: string): void {
  tournament.change((stored) => stored.rounds.length === tournament.rounds.length && change(stored), done);
  show("rounds");
}

function takeBack(tournament: OpenTournament): Button {
  const cancel = (stored: Tournament) => isUntouched(stored) && stored.rounds.pop();
  const press = () => changeRounds(tournament, cancel, words.done.cancelled(tournament.rounds.length));
  return { label: words.takeBack, icon: ICONS.undo, press };
}

/** What to do about those who came or went after this round was paired. */
function changesOfPlayers(tournament: OpenTournament, round: Round): TemplateResult {
  const name = (id: number) => nameOf(tournament, id);
  const extra = extraGames(tournament).map(({ first, second }) => `${name(first)} – ${name(second)}`);
  const gone = round.games
    .flatMap(({ first, second, result }) => (result ? [] : [first, second]))
    .filter((id) => tournament.players[id]?.isAway);
  const seat = () => tournament.change(addExtraGames, words.done.boardsAdded);
  return html`${gone.length > 0 ? html`<p class="callout">${words.goneButPaired(gone.map(name).join(", "))}</p>` : nothing}
    ${extra.length > 0 ? html`<div class="callout buttons">${words.canStillPlay(extra.join("; "))}${button({ label: words.addBoards, icon: ICONS.plus, press: seat })}</div>` : nothing}`;
}

function onward(tournament: OpenTournament): TemplateResult {
  const { rounds } = tournament;
  const why = obstacle(tournament);
  const isWaiting = waitsForAbsent(tournament);
  const close = () => tournament.change((stored) => Object.assign(stored, { isClosed: true }), words.done.closed);
  const waiting = rounds.findIndex(missingResults);
  const missing = () => words.resultsMissing(missingResults(rounds[waiting] as Round), waiting + 1);
  const message = why === "resultsMissing" ? missing() : why && words.obstacles[isWaiting ? "waiting" : why];
  const isLastPlanned = rounds.length >= expectedRounds(tournament);
  const isOver = why === "resultsMissing" ? isLastPlanned : why !== undefined;
  const next: Button = isOver
    ? { label: words.seeStandings, icon: ICONS.trophy, press: () => show("standings") }
    : {
        label: words.pairRound(rounds.length + 1),
        icon: ICONS.next,
        press: () => changeRounds(tournament, pairNextRound, words.done.paired(rounds.length + 1)),
      };
  return html`<div class="bar">
    ${actions({ ...next, look: "primary", disabled: why === "resultsMissing" }, isWaiting && { label: words.closeEarly, icon: ICONS.flag, press: close })}
    <p role="status">${message}</p>
  </div>`;
}
