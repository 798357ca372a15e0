// The round or the standings, as large as the screen. What does not fit at a legible size goes on pages that turn.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import { clockView } from "./clock-view.ts";
import { latecomers } from "./rounds.ts";
import { shortNames } from "./short-names.ts";
import { standings, tieBreaks } from "./standings.ts";
import { standingsHeading } from "./standings-view.ts";
import { type Round, takenByes } from "./tournament.ts";
import { figure, titleOf, type Workspace } from "./workspace.ts";

/** Beyond this many boards, pupils find their own name sooner in an alphabetical list. */
const MOST_BOARDS = 15;
const SECONDS_A_PAGE = 10;

interface Slides {
  kind: "boards" | "seats" | "ranks";
  perPage: number;
  items: TemplateResult[];
  note?: unknown;
}

export class Projection {
  #pagesTurned = 0;
  #turning: ReturnType<typeof setTimeout> | undefined;
  #isHeld = false;

  /** Stops turning the pages, until it is next drawn. */
  stop(): void {
    clearTimeout(this.#turning);
    this.#turning = undefined;
  }

  render(workspace: Workspace): TemplateResult {
    const { tournament, words, place } = workspace;
    const names = shortNames(tournament.players.map(({ name }) => name));
    const round = place.view === "projected-standings" ? undefined : tournament.rounds[tournament.rounds.length - 1];
    const slides = round
      ? (round.games.length > MOST_BOARDS ? seats : boards)(workspace, round, names)
      : ranks(workspace, names);
    const pages = Math.max(1, Math.ceil(slides.items.length / slides.perPage));
    const current = this.#pagesTurned % pages;
    const shown = slides.items.slice(current * slides.perPage, (current + 1) * slides.perPage);

    const turn = (by: number): void => {
      this.stop();
      this.#pagesTurned = current + pages + by;
      workspace.redraw();
    };
    if (pages > 1 && !this.#isHeld) this.#turning ??= setTimeout(() => turn(1), SECONDS_A_PAGE * 1000);
    const hold = (): void => {
      this.#isHeld = !this.#isHeld;
      turn(0);
    };
    const pager = html`<span class="buttons" data-repeats>
      ${button({ label: words.earlierPage, icon: ICONS.back, look: "icon", press: () => turn(-1) })}
      <b>${current + 1}/${pages}</b>
      ${button({ label: words.laterPage, icon: ICONS.next, look: "icon", press: () => turn(1) })}
      ${button({ label: words.turnPages, icon: ICONS.cycle, look: "icon", pressed: !this.#isHeld, press: hold })}
    </span>`;

    const other = (): void => {
      this.stop();
      this.#pagesTurned = 0;
      workspace.go({ view: round ? "projected-standings" : "projected-round" });
    };
    const toggleFullScreen = ({ target }: Event) =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : (target as Element).closest(".projector")?.requestFullscreen();
    const fullScreen = html`<button type="button" class="button icon" aria-label=${words.fullScreen}
      @click=${toggleFullScreen}>${icon(ICONS.fullScreen)}</button>`;
    const count = slides.items.length;
    const crowd = count <= slides.perPage / 4 + 1 ? "fewest" : count <= slides.perPage / 2 ? "few" : "";
    return html`<div class="stage">
      <div class="stage-head">
        <h1>${round ? words.round(tournament.rounds.length) : standingsHeading(workspace)}
          <small>${titleOf(workspace)}</small></h1>
        ${round ? clockView(workspace) : nothing}
      </div>
      <ul class="slide ${slides.kind} ${crowd}" translate="no">${shown}</ul>
      <div class="stage-foot">
        <p>${slides.note}</p>
        <div class="buttons">
          ${pages > 1 ? pager : nothing}
          ${button({ label: round ? words.views.standings : words.views.rounds, press: other })}
          ${document.fullscreenEnabled ? fullScreen : nothing}
        </div>
      </div>
    </div>`;
  }
}

/** The seed marks whoever starts. */
const STARTER = html`<i class="starter"></i>`;

/** A long name gets smaller letters, since its end may be all that tells two pupils apart. */
const fitted = (name = ""): TemplateResult => html`<span .style=${`--letters: ${name.length}`}>${name}</span>`;

/** Those who have no board. */
function byesNote({ tournament, words }: Workspace, round: Round, names: string[]): unknown[] {
  const note = (label: string, ids: number[]) => {
    const who = ids.length > 4 ? words.playerCount(ids.length) : ids.map((id) => names[id]).join(", ");
    return ids.length > 0 ? html`<strong>${label}: ${who}</strong>` : nothing;
  };
  return [note(words.bye, takenByes(round)), note(words.waiting, latecomers(tournament, round))];
}

function boards(workspace: Workspace, round: Round, names: string[]): Slides {
  const items = round.games.map((game, index) => {
    const player = (side: "first" | "second") => {
      const mark = game.result === side ? icon(ICONS.trophy) : game.result === "draw" ? icon(ICONS.equals) : nothing;
      return html`<span class=${side}><i class="sign">${game.result || side === "second" ? mark : STARTER}</i>${fitted(names[game[side]])}</span>`;
    };
    const unplayed = game.result === "unplayed" || game.isForfeit;
    return html`<li class=${unplayed ? "unplayed" : nothing}><b class="board-number">${index + 1}</b>${player("first")}${player("second")}
      ${unplayed ? html`<small>${workspace.words.unplayed}</small>` : nothing}</li>`;
  });
  const note = html`<span>${STARTER}${workspace.words.starts}</span>${byesNote(workspace, round, names)}`;
  return { kind: "boards", perPage: MOST_BOARDS, items, note };
}

function seats(workspace: Workspace, round: Round, names: string[]): Slides {
  const items = round.games
    .flatMap(({ first, second }, index) =>
      [first, second].map((id) => ({ id, starts: id === first, board: index + 1 })),
    )
    .map((seat) => ({ ...seat, name: names[seat.id] ?? "" }))
    .sort((one, other) => one.name.localeCompare(other.name, workspace.language))
    .map(
      ({ name, starts, board }) =>
        html`<li><b class="board-number">${board}</b><span><i class="sign">${starts ? STARTER : nothing}</i>${fitted(name)}</span></li>`,
    );
  const note = html`<span>${workspace.words.findYourBoard}</span><span>${STARTER}${workspace.words.starts}</span>
    ${byesNote(workspace, round, names)}`;
  return { kind: "seats", perPage: 30, items, note };
}

function ranks({ tournament, language, words }: Workspace, names: string[]): Slides {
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
