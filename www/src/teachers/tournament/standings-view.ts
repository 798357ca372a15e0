// The standings with their tie-breaks, on the screen and on paper.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { letterhead } from "../common/parts.ts";
import { printButton } from "../common/shell.ts";
import { isFinished } from "./rounds.ts";
import { type Standing, seedCounts, standings, tieBreaks } from "./standings.ts";
import { nameOf, type Tournament } from "./tournament.ts";
import { figure, titleOf, words } from "./workspace.ts";

export function standingsHeading(tournament: Tournament): string {
  return isFinished(tournament) ? words.finalStandings : words.standingsIn(Math.max(1, tournament.rounds.length));
}

export function standingsView(tournament: Tournament): TemplateResult {
  const heading = standingsHeading(tournament);
  const order = tieBreaks(tournament).map((name) => words.tieBreaks[name]);
  const seeds = seedCounts(tournament);
  const row = ({ id, place, games, points, figures }: Standing) => html`<tr>
    <td><span class="place" data-place=${points > 0 ? place : nothing}>${place}</span></td>
    <th scope="row" class="player"><span translate="no">${nameOf(tournament, id)}</span>
      ${tournament.players[id]?.isAway ? html`<small>${words.away}</small>` : nothing}</th>
    <td class="points">${figure(points)}</td>
    <td>${games}</td>
    ${figures.map((value) => html`<td>${figure(value)}</td>`)}
  </tr>`;
  return html`<section class="card standings">
    <div class="round-head on-screen"><h2>${heading}</h2>${printButton()}</div>
    <div class="on-paper">${letterhead(heading, titleOf(tournament))}</div>
    <div class="ledger-frame" role="group" aria-label=${heading} tabindex="0"><table class="ledger">
      <thead><tr>
        <th>${words.place}</th><th class="player">${words.name}</th><th>${words.points}</th><th>${words.games}</th>
        ${order.map(({ short, name }) => html`<th><abbr title=${name}>${short}</abbr></th>`)}
      </tr></thead>
      <tbody>${standings(tournament).map(row)}</tbody>
    </table></div>
    <div class="tie-breaks">
      <p>${words.scoring[tournament.system]} ${words.tieBreaksInOrder}</p>
      <ol>${order.map(({ short, name, rule }) => html`<li><strong>${name} (${short}):</strong> ${rule}</li>`)}</ol>
      ${seeds.missing > 0 && seeds.missing < seeds.played ? html`<p>${words.seedsMissing(seeds.missing)}</p>` : nothing}
      <p>${tournament.system === "swiss" ? words.unplayedRounds : nothing} ${words.stillLevel}</p>
    </div>
  </section>`;
}
