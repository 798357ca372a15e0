// A round's pairings on paper.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { ledger, letterhead } from "../common/parts.ts";
import { type BoardResult, type Game, nameOf, type Round, type Tournament, takenByes } from "./tournament.ts";
import { titleOf, words } from "./workspace.ts";

const SCORES: Record<BoardResult, string> = { first: "1 – 0", draw: "½ – ½", second: "0 – 1", unplayed: "0 – 0" };

export function byesNote(tournament: Tournament, round: Round): unknown {
  const byes = takenByes(round);
  if (byes.length === 0) return nothing;
  const label = tournament.system === "swiss" ? words.byeWithPoint : words.bye;
  const names = byes.map((id) => nameOf(tournament, id)).join(", ");
  return html`<p><strong>${label}:</strong> <span translate="no">${names}</span></p>`;
}

/** With room to write each result and its seeds. */
export function pairingsSheet(tournament: Tournament, round: Round, number: number): TemplateResult {
  const row = (game: Game, index: number) => html`<tr>
    <td>${index + 1}</td>
    <td class="words">${nameOf(tournament, game.first)}</td>
    <td class="write-in">${game.firstSeeds}</td>
    <td class="write-in">${game.result && SCORES[game.result]}${game.isForfeit ? html` <small>${words.unplayed}</small>` : nothing}</td>
    <td class="write-in">${game.secondSeeds}</td>
    <td class="words">${nameOf(tournament, game.second)}</td>
  </tr>`;
  const head = html`<tr>
    <th>${words.board}</th><th class="words">${words.starts}</th><th>${words.seeds}</th>
    <th>${words.result}</th><th>${words.seeds}</th><th class="words">${words.opponent}</th>
  </tr>`;
  return html`<section class="a4 on-paper">
    ${letterhead(words.round(number), titleOf(tournament))}
    ${ledger("pairings", words.round(number), head, round.games.map(row))}${byesNote(tournament, round)}
  </section>`;
}
