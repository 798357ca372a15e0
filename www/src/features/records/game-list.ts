import { html, type TemplateResult } from "lit/html.js";
import type { Summary } from "../../engine/index.ts";
import { narration, records } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { ICONS, icon } from "../../widgets/icons.ts";

interface GameRow extends Summary {
  /** What comes before the players' names. */
  label: string;
  press(): void;
}

/** Games to choose from, each with its players, its length and its result. */
export function gameList(games: readonly GameRow[], language: Language): TemplateResult {
  const [words, { sides }] = [records[language], narration[language]];
  const row = ({ label, south, north, event, moves, result, press }: GameRow) => html`<li>
    <button type="button" class="button game-row" @click=${press}>
      <span>
        <b>${label} <bdi>${south ?? sides.south}</bdi> – <bdi>${north ?? sides.north}</bdi></b>
        <small>${[words.moves(moves), result ?? words.unfinished, event].filter(Boolean).join(" · ")}</small>
      </span>
      ${icon(ICONS.next)}
    </button>
  </li>`;
  return html`<ul class="game-list">${games.map(row)}</ul>`;
}
