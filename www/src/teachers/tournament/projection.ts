// The round or the standings, as large as the screen. What does not fit at a legible size goes on pages that turn.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { ICONS, icon } from "../common/icons.ts";
import { page } from "../common/page.ts";
import { actions } from "../common/parts.ts";
import { clockView } from "./clock-view.ts";
import { latecomers } from "./rounds.ts";
import { shortNames } from "./short-names.ts";
import { standings, tieBreaks } from "./standings.ts";
import { placeDisc, standingsHeading } from "./standings-view.ts";
import { lastRound, type Round, SEATS, type Seat, type Tournament, takenByes } from "./tournament.ts";
import { figure, openTournament, show, titleOf, type ViewName, words } from "./workspace.ts";

/** Beyond this many boards, pupils find their own name sooner in an alphabetical list. */
const MOST_BOARDS = 15;
const SECONDS_A_PAGE = 10;

interface Slides {
  kind: "boards" | "seats" | "ranks";
  perPage: number;
  items: TemplateResult[];
  note: unknown;
}

const pager = { turns: 0, isHeld: false };
let turning: ReturnType<typeof setTimeout> | undefined;

/** The pages stand still until they are next drawn. */
function stopTurning(): void {
  clearTimeout(turning);
  turning = undefined;
}

/** The address says what is projected, so that a reload or a second window shows the same. */
export function project(view: ViewName): void {
  const onClose = (): void => {
    stopTurning();
    page.remember({
      id: page.query.id ?? "",
      view: page.query.view === "projected-standings" ? "standings" : "rounds",
    });
  };
  stopTurning();
  pager.turns = 0;
  page.projector.open({ title: words.project, content: stage, isBare: true, onClose });
  show(view);
}

function stage(): unknown {
  const tournament = openTournament();
  if (!tournament) return nothing;
  const names = shortNames(tournament.players.map(({ name }) => name));
  const round = page.query.view === "projected-standings" ? undefined : lastRound(tournament);
  const { kind, perPage, items, note } = round
    ? (round.games.length > MOST_BOARDS ? seats : boards)(tournament, round, names)
    : ranks(tournament, names);
  const pages = Math.max(1, Math.ceil(items.length / perPage));
  const current = pager.turns % pages;

  const turn = (by: number, isHeld = pager.isHeld): void => {
    stopTurning();
    page.set(pager, { turns: current + pages + by, isHeld });
  };
  if (pages > 1 && !pager.isHeld) turning ??= setTimeout(() => turn(1), SECONDS_A_PAGE * 1000);
  const pageButtons = html`<span class="pager row" data-repeats>
    ${button({ label: words.earlierPage, icon: ICONS.back, look: "icon", press: () => turn(-1) })}
    <b>${current + 1}/${pages}</b>
    ${button({ label: words.laterPage, icon: ICONS.next, look: "icon", press: () => turn(1) })}
    ${button({ label: words.turnPages, icon: ICONS.cycle, look: "icon", pressed: !pager.isHeld, press: () => turn(0, !pager.isHeld) })}
  </span>`;
  const toggleFullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.querySelector(".projector")?.requestFullscreen();
  const projectOther = () => project(round ? "projected-standings" : "projected-round");
  const crowd = items.length <= perPage / 4 + 1 ? "fewest" : items.length <= perPage / 2 ? "few" : "";
  return html`<div class="stage">
    <div class="row stage-head">
      <h1>${round ? words.round(tournament.rounds.length) : standingsHeading(tournament)}
        <small>${titleOf(tournament)}</small></h1>
      ${round && clockView(tournament)}
    </div>
    <ul class="bare slide ${kind} ${crowd}" translate="no">${items.slice(current * perPage, (current + 1) * perPage)}</ul>
    <div class="row stage-foot">
      <p class="bar grows">${note}</p>
      ${actions(
        pages > 1 && pageButtons,
        { label: round ? words.views.standings : words.views.rounds, press: projectOther },
        document.fullscreenEnabled &&
          button({ label: words.fullScreen, icon: ICONS.fullScreen, look: "icon", press: toggleFullScreen }),
      )}
    </div>
  </div>`;
}

/** The seed marks whoever starts. */
const STARTER = html`<i class="starter"></i>`;

/** A long name gets smaller letters, since its end may be all that tells two pupils apart. */
const fitted = (name = ""): TemplateResult => html`<span .style=${`--letters: ${name.length}`}>${name}</span>`;

/** Those who have no board. */
function unseated(tournament: Tournament, round: Round, names: string[]): unknown[] {
  const note = (label: string, ids: number[]) => {
    const who = ids.length > 4 ? words.playerCount(ids.length) : ids.map((id) => names[id]).join(", ");
    return ids.length > 0 ? html`<strong>${label}: ${who}</strong>` : nothing;
  };
  return [note(words.bye, takenByes(round)), note(words.waiting, latecomers(tournament, round))];
}

function boards(tournament: Tournament, round: Round, names: string[]): Slides {
  const items = round.games.map((game, index) => {
    const player = (side: Seat) => {
      const mark = game.result === side ? icon(ICONS.trophy) : game.result === "draw" ? icon(ICONS.equals) : nothing;
      return html`<span class="row ${side}"><i class="sign">${game.result || side === "second" ? mark : STARTER}</i>${fitted(names[game[side]])}</span>`;
    };
    const unplayed = game.result === "unplayed" || game.isForfeit;
    return html`<li class=${unplayed ? "unplayed" : nothing}><b class="table-number">${index + 1}</b>${player("first")}${player("second")}
      ${unplayed ? html`<small>${words.unplayed}</small>` : nothing}</li>`;
  });
  const note = html`<span class="row">${STARTER}${words.starts}</span>${unseated(tournament, round, names)}`;
  return { kind: "boards", perPage: MOST_BOARDS, items, note };
}

function seats(tournament: Tournament, round: Round, names: string[]): Slides {
  const items = round.games
    .flatMap((game, index) => SEATS.map((seat) => ({ name: names[game[seat]] ?? "", seat, board: index + 1 })))
    .sort((one, other) => one.name.localeCompare(other.name, page.language))
    .map(
      ({ name, seat, board }) =>
        html`<li><b class="table-number">${board}</b><span class="row"><i class="sign">${seat === "first" ? STARTER : nothing}</i>${fitted(name)}</span></li>`,
    );
  const note = html`<span>${words.findYourBoard}</span><span class="row">${STARTER}${words.starts}</span>
    ${unseated(tournament, round, names)}`;
  return { kind: "seats", perPage: 30, items, note };
}

function ranks(tournament: Tournament, names: string[]): Slides {
  const items = standings(tournament).map(
    (each) =>
      html`<li>${placeDisc(each)}<span class="row">${fitted(names[each.id])}</span><b>${figure(each.points)}</b></li>`,
  );
  const order = tieBreaks(tournament).map((name) => words.tieBreaks[name].name);
  const note = html`<small>${words.tieBreaksInOrder} ${order.join(", ")}.</small>`;
  return { kind: "ranks", perPage: 16, items, note };
}
