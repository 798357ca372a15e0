// The round or the standings, as large as the screen. What does not fit at a legible size goes on pages that turn.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import { clockView } from "./clock-view.ts";
import { type Desk, figure, titleOf } from "./desk.ts";
import { shortNames } from "./short-names.ts";
import { standings, tieBreaks } from "./standings.ts";
import { standingsHeading } from "./standings-view.ts";
import type { Round } from "./tournament.ts";

/** Beyond this many boards, pupils find their own name sooner in an alphabetical list. */
const MOST_BOARDS = 15;
const SECONDS_A_PAGE = 10;

interface Slides {
  kind: "boards" | "seats" | "ranks";
  perPage: number;
  items: TemplateResult[];
  note?: unknown;
}

let pagesTurned = 0;
let turning: ReturnType<typeof setTimeout> | undefined;
let isHeld = false;

export function projection(desk: Desk): TemplateResult {
  const { tournament, words, place } = desk;
  const names = shortNames(tournament.players.map(({ name }) => name));
  const round = place.view === "projected-round" ? tournament.rounds[tournament.rounds.length - 1] : undefined;
  const slides = round ? (round.games.length > MOST_BOARDS ? seats : boards)(desk, round, names) : ranks(desk, names);
  const pages = Math.max(1, Math.ceil(slides.items.length / slides.perPage));
  const current = pagesTurned % pages;
  const shown = slides.items.slice(current * slides.perPage, (current + 1) * slides.perPage);

  const turn = (by: number): void => {
    clearTimeout(turning);
    turning = undefined;
    pagesTurned = current + pages + by;
    desk.redraw();
  };
  const turnByItself = (): void => {
    turning = undefined;
    if (isHeld || document.body.dataset.tournament !== "projected") return;
    pagesTurned++;
    desk.redraw();
  };
  if (pages > 1 && !isHeld) turning ??= setTimeout(turnByItself, SECONDS_A_PAGE * 1000);
  const hold = (): void => {
    isHeld = !isHeld;
    turn(0);
  };
  const pager = html`${button({ label: words.earlierPage, icon: ICONS.back, look: "icon", press: () => turn(-1) })}
    <b>${current + 1}/${pages}</b>
    ${button({ label: words.laterPage, icon: ICONS.next, look: "icon", press: () => turn(1) })}
    ${button({ label: words.turnPages, icon: ICONS.cycle, look: "icon", pressed: !isHeld, press: hold })}`;

  const other = (): void => {
    pagesTurned = 0;
    desk.go({ view: round ? "projected-standings" : "projected-round" });
  };
  const toggleFullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const close = (): void => {
    if (document.fullscreenElement) document.exitFullscreen();
    desk.go({ view: round ? "rounds" : "standings", round: undefined });
  };
  const fullScreen = button({ label: words.fullScreen, icon: ICONS.fullScreen, look: "icon", press: toggleFullScreen });
  return html`<div class="stage">
    <div class="stage-head">
      <h1 tabindex="-1">${round ? words.round(tournament.rounds.length) : standingsHeading(desk)}
        <small>${titleOf(desk)}</small></h1>
      ${round ? clockView(desk) : nothing}
    </div>
    <ul class="slide ${slides.kind} ${slides.items.length <= slides.perPage / 2 ? "few" : ""}" translate="no"
      >${shown}</ul>
    <div class="stage-foot">
      <p>${slides.note}</p>
      <div class="buttons">
        ${pages > 1 ? pager : nothing}
        ${button({ label: round ? words.views.standings : words.views.rounds, press: other })}
        ${document.fullscreenEnabled ? fullScreen : nothing}
        ${button({ label: words.close, icon: ICONS.close, look: "icon", press: close })}
      </div>
    </div>
  </div>`;
}

/** The seed marks whoever starts. */
const STARTER = html`<i class="starter"></i>`;

/** A long name gets smaller letters, since its end may be all that tells two pupils apart. */
const fitted = (name = ""): TemplateResult => html`<span .style=${`--letters: ${name.length}`}>${name}</span>`;

function byesNote({ words }: Desk, { byes }: Round, names: string[]): unknown {
  if (byes.length === 0) return nothing;
  const who = byes.length > 4 ? words.playerCount(byes.length) : byes.map((id) => names[id]).join(", ");
  return html`<strong>${words.bye}: ${who}</strong>`;
}

function boards(desk: Desk, round: Round, names: string[]): Slides {
  const items = round.games.map((game, index) => {
    const player = (side: "first" | "second") => {
      const mark = game.result === side ? icon(ICONS.trophy) : game.result === "draw" ? icon(ICONS.equals) : nothing;
      return html`<span class=${side}><i class="sign">${game.result || side === "second" ? mark : STARTER}</i>${fitted(names[game[side]])}</span>`;
    };
    return html`<li><b class="board-number">${index + 1}</b>${player("first")}${player("second")}</li>`;
  });
  const note = html`<span>${STARTER}${desk.words.starts}</span>${byesNote(desk, round, names)}`;
  return { kind: "boards", perPage: MOST_BOARDS, items, note };
}

function seats(desk: Desk, round: Round, names: string[]): Slides {
  const items = round.games
    .flatMap(({ first, second }, index) =>
      [first, second].map((id) => ({ id, starts: id === first, board: index + 1 })),
    )
    .map((seat) => ({ ...seat, name: names[seat.id] ?? "" }))
    .sort((one, other) => one.name.localeCompare(other.name, desk.language))
    .map(
      ({ name, starts, board }) =>
        html`<li><b class="board-number">${board}</b><span><i class="sign">${starts ? STARTER : nothing}</i>${fitted(name)}</span></li>`,
    );
  const note = html`<span>${desk.words.findYourBoard}</span><span>${STARTER}${desk.words.starts}</span>
    ${byesNote(desk, round, names)}`;
  return { kind: "seats", perPage: 30, items, note };
}

function ranks({ tournament, language, words }: Desk, names: string[]): Slides {
  const items = standings(tournament).map(
    ({ id, place, points }) => html`<li><span class="place" data-place=${points > 0 ? place : nothing}>${place}</span>
      <span>${fitted(names[id])}</span><b>${figure(points, language)}</b></li>`,
  );
  const order = tieBreaks(tournament).map((name) => words.tieBreaks[name].name);
  return {
    kind: "ranks",
    perPage: 16,
    items,
    note: html`<small>${words.tieBreaksInOrder} ${order.join(", ")}.</small>`,
  };
}
