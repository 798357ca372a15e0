// Who is playing: late arrivals, withdrawals and corrected names.
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { tick } from "../common/fields.ts";
import { ListField } from "../common/list/field.ts";
import { LONGEST_NAME, nameKey, tidyName } from "../common/names.ts";
import { type Desk, tooMany } from "./desk.ts";
import { LIMITS, type Player, present, type Tournament } from "./tournament.ts";

let field: ListField | undefined;
/** A new name that was refused, because another player has it, and the view in which that was. */
let clash: { name: string; place: Desk["place"] } | undefined;

const holderOf = ({ players }: Tournament, name: string): number =>
  players.findIndex((player) => nameKey(player.name) === nameKey(name));

export function playersView(desk: Desk): TemplateResult {
  const { tournament, words, language } = desk;
  const listed = tournament.players
    .map((player, id) => ({ ...player, id }))
    .sort((one, other) => one.name.localeCompare(other.name, language));
  return html`<div class="tournament-home">
    <section class="card">${arrivals(desk)}</section>
    <section class="card">
      <h2>${words.presentCount(present(tournament).length, listed.length)}</h2>
      <p class="aside">${words.awayHelp}</p>
      <p class="callout bad" role="alert">${clash?.place === desk.place ? words.nameTaken(clash.name) : nothing}</p>
      <div class="roll">${repeat(
        listed,
        ({ id }) => id,
        (player) => playerRow(desk, player, player.id),
      )}</div>
    </section>
  </div>`;
}

function playerRow(desk: Desk, { name, isAway }: Player, id: number): TemplateResult {
  const change = (changes: Partial<Player>) => desk.change(({ players }) => Object.assign(players[id] ?? {}, changes));
  const rename = (event: Event): void => {
    const typed = tidyName((event.target as HTMLInputElement).value).slice(0, LONGEST_NAME);
    clash = [-1, id].includes(holderOf(desk.tournament, typed)) ? undefined : { name: typed, place: desk.place };
    change(typed && !clash ? { name: typed } : {});
  };
  return html`<div role="group" aria-label=${name}>
    <input type="text" maxlength=${LONGEST_NAME} autocomplete="off" spellcheck="false" aria-label=${desk.words.name}
      .value=${live(name)} @change=${rename} />
    ${tick(desk.words.present, !isAway, () => change({ isAway: !isAway }))}
  </div>`;
}

function arrivals(desk: Desk): TemplateResult {
  const { tournament, words } = desk;
  field ??= new ListField({ language: desk.language, update: desk.redraw });
  const { names } = field;
  const taken = names.find((name) => holderOf(tournament, name) >= 0);
  const fault = tooMany(tournament.players.length + names.length, words) ?? (taken && words.nameTaken(taken));
  const add = (): void => {
    field?.clear();
    desk.change(({ players }) => {
      const room = LIMITS.players - players.length;
      players.push(...names.slice(0, room).map((name) => ({ name, isAway: false })));
    });
  };
  const disabled = names.length === 0 || !!(fault ?? field.fault);
  return html`<h2>${words.lateArrivals}</h2>
    <p class="aside">${words.arrivalHelp[tournament.system]}</p>
    ${field.render({ label: words.names, count: words.playerCount, fault })}
    ${button({ label: words.add, icon: ICONS.plus, look: "primary", disabled, press: add })}`;
}
