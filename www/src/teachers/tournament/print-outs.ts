// What the print-outs share, and the sheet of pairings.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { teacherPages } from "../../generated/words.ts";
import { button } from "../../widgets/controls.ts";
import { TEACHER_ICONS } from "../common/icons.ts";
import { type Game, nameOf, type Result, type Round, takenByes } from "./tournament.ts";
import { titleOf, type Workspace } from "./workspace.ts";

const SCORES: Record<Result, string> = { first: "1 – 0", draw: "½ – ½", second: "0 – 1", unplayed: "0 – 0" };

export function printButton({ language }: Workspace): TemplateResult {
  return button({ label: teacherPages[language].print, icon: TEACHER_ICONS.print, press: print });
}

export function letterhead(workspace: Workspace, heading: string): TemplateResult {
  return html`<div class="letterhead"><h2>${heading} <small>${titleOf(workspace)}</small></h2><span>Sementes</span></div>`;
}

export function byesLine({ tournament, words }: Pick<Workspace, "tournament" | "words">, round: Round): unknown {
  const byes = takenByes(round);
  if (byes.length === 0) return nothing;
  const label = tournament.system === "swiss" ? words.byeWithPoint : words.bye;
  const names = byes.map((id) => nameOf(tournament, id)).join(", ");
  return html`<p class="byes"><strong>${label}:</strong> <span translate="no">${names}</span></p>`;
}

/** With room to write each result and its seeds. */
export function pairingsSheet(workspace: Workspace, round: Round, number: number): TemplateResult {
  const { tournament, words } = workspace;
  const row = (game: Game, index: number) => html`<tr>
    <td>${index + 1}</td>
    <td class="player">${nameOf(tournament, game.first)}</td>
    <td class="write-in">${game.firstSeeds}</td>
    <td class="write-in">${game.result && SCORES[game.result]}${game.isForfeit ? html` <small>${words.unplayed}</small>` : nothing}</td>
    <td class="write-in">${game.secondSeeds}</td>
    <td class="player">${nameOf(tournament, game.second)}</td>
  </tr>`;
  return html`<section class="a4">
    ${letterhead(workspace, words.round(number))}
    <table class="ledger pairings">
      <thead><tr>
        <th>${words.board}</th><th class="player">${words.starts}</th><th>${words.seeds}</th>
        <th>${words.result}</th><th>${words.seeds}</th><th class="player">${words.opponent}</th>
      </tr></thead>
      <tbody>${round.games.map(row)}</tbody>
    </table>
    ${byesLine(workspace, round)}
  </section>`;
}
