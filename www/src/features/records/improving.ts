// "Am I improving?": results by level, and the seeds lost to mistakes in each studied game.
import { html, type TemplateResult } from "lit/html.js";
import { tux } from "../../board/tux.ts";
import type { Rules } from "../../engine/index.ts";
import { review } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { fullRulesName } from "../../i18n/rules-name.ts";
import { tuxSide } from "../../settings/lineup.ts";
import { STUDIED } from "../../storage/formats/studies.ts";
import type { Pupil } from "../../storage/pupil.ts";
import { withSaved } from "../../storage/saved-game.ts";
import { helpText } from "../fields.ts";

/** Each must be replayed for its result. */
const MOST_GAMES = 300;
const MOST_BARS = 15;

type Tally = Record<"won" | "drawn" | "lost", number>;

export interface Improvement {
  rules: Rules;
  /** From the lowest level. */
  levels: [level: number, results: Tally][];
  /** How many games against Tux are not in `levels`. */
  leftOut: number;
  /** From the oldest game. */
  mistakes: { time: number; seeds: number }[];
}

/**
 * Of the pupil's own finished games under these rules. Won or lost, a game says nothing of a level if it had help, a
 * handicap or another start, or if it was stopped for a count or by the clock, which Tux does not have.
 */
export function improvementOf({ games, store }: Pick<Pupil, "games" | "store">, rules: Rules): Improvement {
  const studied = store.read(STUDIED) ?? {};
  const levels = new Map<number, Tally>();
  const mistakes: Improvement["mistakes"] = [];
  let leftOut = 0;
  const finished = games.all().filter(({ isOver, merit }) => isOver && merit !== "borrowed");
  // An id begins with when its game began, which studying does not change.
  for (const { id } of finished.slice(0, MOST_GAMES).sort((one, other) => (one.id < other.id ? -1 : 1))) {
    const game = games.get(id);
    if (!game) continue;
    const { state, isUsual } = withSaved(game, (core) => ({ state: core.state(), ...core.start() }));
    if (!state.outcome || state.rules !== rules) continue;
    const seeds = studied[id];
    if (seeds !== undefined) mistakes.push({ time: Number.parseInt(id, 36) || game.time, seeds });
    const side = tuxSide(game.lineup);
    const { winner, reason } = state.outcome;
    if (!side) continue;
    if (isUsual && game.merit === "unaided" && reason !== "counted" && reason !== "out-of-time") {
      const results = levels.get(game.lineup.level) ?? { won: 0, drawn: 0, lost: 0 };
      results[winner === "draw" ? "drawn" : winner === side ? "lost" : "won"]++;
      levels.set(game.lineup.level, results);
    } else leftOut++;
  }
  const byLevel = [...levels].sort(([one], [other]) => one - other);
  return { rules, levels: byLevel, leftOut, mistakes: mistakes.slice(-MOST_BARS) };
}

export function improvementView({ rules, levels, leftOut, mistakes }: Improvement, language: Language): TemplateResult {
  const words = review[language].improving;
  const most = Math.max(1, ...mistakes.map(({ seeds }) => seeds));
  const row = ([level, { won, drawn, lost }]: Improvement["levels"][number]) =>
    html`<tr><th scope="row"><span class="picture" aria-hidden="true">${tux("idle", level)}</span>${level}</th>
      <td>${won}</td><td>${drawn}</td><td>${lost}</td></tr>`;
  const bar = ({ time, seeds }: Improvement["mistakes"][number]) => {
    const label = words.lostIn(seeds, new Date(time).toLocaleDateString(language));
    return html`<li title=${label}><span class="unseen">${label}</span><b aria-hidden="true">${seeds}</b>
      <i .style=${`height: ${(4.5 * seeds) / most}em`}></i></li>`;
  };
  const table = html`<table>
    <thead><tr>${words.columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${levels.map(row)}</tbody>
  </table>`;
  return html`<h3>${words.byLevel(fullRulesName(rules, language))}</h3>
    ${levels.length > 0 ? table : html`<p>${words.noGames}</p>`}${helpText(leftOut > 0 && words.leftOut(leftOut))}
    ${mistakes.length > 0 ? html`<p>${words.lost}</p><ol class="plain-list">${mistakes.map(bar)}</ol>` : html`<p>${words.noneStudied}</p>`}`;
}
