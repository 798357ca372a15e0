// Who is playing: late arrivals, withdrawals and corrected names.

import { repeat } from "lit/directives/repeat.js";
import { html, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { nameInput, tick } from "../common/fields.ts";
import { ICONS } from "../common/icons.ts";
import { ListField } from "../common/list/field.ts";
import { page } from "../common/page.ts";
import { card, notice } from "../common/parts.ts";
import { nameKey } from "../names.ts";
import { LIMITS, type Player, present, setAway, type Tournament } from "./tournament.ts";
import { type OpenTournament, tooMany, words } from "./workspace.ts";

const list = new ListField();
/** A new name that was refused, because another player has it. */
const refused = { name: "" };

const holderOf = ({ players }: Tournament, name: string): number =>
  players.findIndex((player) => nameKey(player.name) === nameKey(name));

export function playersView(tournament: OpenTournament): TemplateResult {
  const listed = [...tournament.players.entries()].sort(([, one], [, other]) =>
    one.name.localeCompare(other.name, page.language),
  );
  const rows = repeat(
    listed,
    ([id]) => `${page.query.id} ${id}`,
    ([id, player]) => playerRow(tournament, player, id),
  );
  const refusal = notice(holderOf(tournament, refused.name) >= 0 && words.nameTaken(refused.name), "bad");
  const attendance = html`<p class="aside">${words.awayHelp}</p>${refusal}<div class="register attendance">${rows}</div>`;
  return html`<div class="columns">
    ${card(words.lateArrivals, arrivals(tournament))}
    ${card(words.presentCount(present(tournament).length, listed.length), attendance)}
  </div>`;
}

function playerRow(tournament: OpenTournament, { name, isAway }: Player, id: number): TemplateResult {
  const rename = (typed: string): void => {
    const isFree = [-1, id].includes(holderOf(tournament, typed));
    page.set(refused, { name: isFree ? "" : typed });
    if (isFree)
      tournament.change(({ players }) => Object.assign(players[id] ?? {}, { name: typed }), words.done.renamed(typed));
  };
  const toggled = `${name}: ${isAway ? words.present.toLowerCase() : words.away}`;
  return html`<div class="row" role="group" aria-label=${name}>
    ${nameInput(words.name, name, rename)}
    ${tick(words.present, !isAway, () => tournament.change((stored) => setAway(stored, id, !isAway), toggled))}
  </div>`;
}

function arrivals(tournament: OpenTournament): TemplateResult {
  const { names } = list;
  const taken = names.find((name) => holderOf(tournament, name) >= 0);
  const fault = tooMany(tournament.players.length + names.length) ?? (taken && words.nameTaken(taken));
  const add = (): void => {
    list.clear();
    tournament.change((stored) => {
      const fresh = names.filter((name) => holderOf(stored, name) < 0).slice(0, LIMITS.players - stored.players.length);
      stored.players.push(...fresh.map((name) => ({ name, isAway: false })));
    }, words.done.added(names.length));
  };
  const disabled = names.length === 0 || !!(fault ?? list.fault);
  return html`<p class="aside">${words.arrivalHelp[tournament.system]}</p>
    ${list.render(words.playerCount, fault)}
    ${button({ label: words.add, icon: ICONS.plus, look: "primary", disabled, press: add })}`;
}
