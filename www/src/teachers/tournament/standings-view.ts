// The standings with their tie-breaks, on the screen and on paper.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { ledger, letterhead } from "../common/parts.ts";
import { printButton } from "../common/shell.ts";
import { isFinished } from "./rounds.ts";
import { type Standing, seedCounts, standings, tieBreaks } from "./standings.ts";
import { nameOf, type Tournament } from "./tournament.ts";
import { figure, titleOf, words } from "./workspace.ts";

const MEDAL_COLOURS = ["#f2c13d", "#cfd4dc", "#dc9a62"];

/** The colour of the medal that a player stands to win, if any. */
export const medalOf = ({ place, points }: Standing): string | undefined =>
  points > 0 ? MEDAL_COLOURS[place - 1] : undefined;

export function placeDisc(standing: Standing): TemplateResult {
  const medal = medalOf(standing);
  return html`<span class="place" .style=${medal ? `background: ${medal}; color: #000` : ""}>${standing.place}</span>`;
}

export function standingsHeading(tournament: Tournament): string {
  return isFinished(tournament) ? words.finalStandings : words.standingsIn(Math.max(1, tournament.rounds.length));
}

export function standingsView(tournament: Tournament): TemplateResult {
  const heading = standingsHeading(tournament);
  const order = tieBreaks(tournament).map((name) => words.tieBreaks[name]);
  const seeds = seedCounts(tournament);
  const head = html`<tr>
    <th>${words.place}</th><th class="words">${words.name}</th><th>${words.points}</th><th>${words.games}</th>
    ${order.map(({ short, name }) => html`<th><abbr title=${name}>${short}</abbr></th>`)}
  </tr>`;
  const row = (standing: Standing) => html`<tr>
    <td>${placeDisc(standing)}</td>
    <th scope="row" class="words"><span translate="no">${nameOf(tournament, standing.id)}</span>
      ${tournament.players[standing.id]?.isAway ? html`<small>${words.away}</small>` : nothing}</th>
    <td><b>${figure(standing.points)}</b></td>
    ${[standing.games, ...standing.figures].map((value) => html`<td>${figure(value)}</td>`)}
  </tr>`;
  return html`<section class="card standings">
    <div class="bar on-screen"><h2>${heading}</h2>${printButton()}</div>
    ${letterhead(heading, titleOf(tournament), "on-paper")}
    ${ledger("", heading, head, standings(tournament).map(row))}
    <div class="tie-breaks">
      <p>${words.scoring[tournament.system]} ${words.tieBreaksInOrder}</p>
      <ol>${order.map(({ short, name, rule }) => html`<li><strong>${name} (${short}):</strong> ${rule}</li>`)}</ol>
      ${seeds.missing > 0 && seeds.missing < seeds.played ? html`<p>${words.seedsMissing(seeds.missing)}</p>` : nothing}
      <p>${tournament.system === "swiss" ? words.unplayedRounds : nothing} ${words.stillLevel}</p>
    </div>
  </section>`;
}
