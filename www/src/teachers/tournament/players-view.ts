// Who is playing: late arrivals, withdrawals and corrected names.
import { repeat } from "lit/directives/repeat.js";
import { html, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { tick } from "../common/fields.ts";
import { ListField } from "../common/list/field.ts";
import { LONGEST_NAME, nameKey, tidyName } from "../common/names.ts";
import { page } from "../common/page.ts";
import { card, notice } from "../common/parts.ts";
import { LIMITS, type Player, present, setAway, type Tournament } from "./tournament.ts";
import { type OpenTournament, tooMany, words } from "./workspace.ts";

const list = new ListField();
/** A new name that was refused, because another player has it. */
let clash: string | undefined;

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
  const refusal = notice(clash && holderOf(tournament, clash) >= 0 && words.nameTaken(clash), "bad");
  const attendance = html`<p class="aside">${words.awayHelp}</p>${refusal}<div class="attendance">${rows}</div>`;
  return html`<div class="tournament-home">
    ${card(words.lateArrivals, arrivals(tournament))}
    ${card(words.presentCount(present(tournament).length, listed.length), attendance)}
  </div>`;
}

/** The field is set only when the stored name changes, so that another tab's change leaves what is being typed. */
function playerRow(tournament: OpenTournament, { name, isAway }: Player, id: number): TemplateResult {
  const rename = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const typed = tidyName(field.value).slice(0, LONGEST_NAME);
    clash = [-1, id].includes(holderOf(tournament, typed)) ? undefined : typed;
    const wanted = typed && !clash ? typed : name;
    field.value = wanted;
    tournament.change(({ players }) => Object.assign(players[id] ?? {}, { name: wanted }), words.done.renamed(wanted));
  };
  const toggled = `${name}: ${isAway ? words.present.toLowerCase() : words.away}`;
  return html`<div role="group" aria-label=${name}>
    <input type="text" maxlength=${LONGEST_NAME} autocomplete="off" spellcheck="false" aria-label=${words.name}
      .value=${name} @change=${rename} />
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
    ${list.render({ label: words.names, count: words.playerCount, fault })}
    ${button({ label: words.add, icon: ICONS.plus, look: "primary", disabled, press: add })}`;
}
