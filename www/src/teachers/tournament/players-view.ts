// Who is playing: late arrivals, withdrawals and corrected names.
import { repeat } from "lit/directives/repeat.js";
import { html, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { tick } from "../common/fields.ts";
import { ListField } from "../common/list/field.ts";
import { LONGEST_NAME, nameKey, tidyName } from "../common/names.ts";
import type { Page } from "../common/page.ts";
import { card, notice } from "../common/parts.ts";
import { LIMITS, type Player, present, setAway, type Tournament } from "./tournament.ts";
import { tooMany, type Workspace } from "./workspace.ts";

const holderOf = ({ players }: Tournament, name: string): number =>
  players.findIndex((player) => nameKey(player.name) === nameKey(name));

export class PlayersView {
  readonly #list: ListField;
  /** A new name that was refused, because another player has it. */
  #clash: string | undefined;

  constructor(page: Page) {
    this.#list = new ListField(page);
  }

  render(workspace: Workspace): TemplateResult {
    const { tournament, words, language } = workspace;
    const listed = tournament.players
      .map((player, id) => ({ ...player, id }))
      .sort((one, other) => one.name.localeCompare(other.name, language));
    const clash = this.#clash && holderOf(tournament, this.#clash) >= 0 && words.nameTaken(this.#clash);
    const rows = repeat(
      listed,
      ({ id }) => `${workspace.place.id} ${id}`,
      (player) => this.#row(workspace, player, player.id),
    );
    return html`<div class="tournament-home">
      ${card(words.lateArrivals, this.#arrivals(workspace))}
      ${card(
        words.presentCount(present(tournament).length, listed.length),
        html`<p class="aside">${words.awayHelp}</p>${notice(clash, "bad")}<div class="attendance">${rows}</div>`,
      )}
    </div>`;
  }

  /** The field is set only when the stored name changes, so that another tab's change leaves what is being typed. */
  #row(workspace: Workspace, { name, isAway }: Player, id: number): TemplateResult {
    const { words } = workspace;
    const rename = ({ target }: Event): void => {
      const field = target as HTMLInputElement;
      const typed = tidyName(field.value).slice(0, LONGEST_NAME);
      this.#clash = [-1, id].includes(holderOf(workspace.tournament, typed)) ? undefined : typed;
      const wanted = typed && !this.#clash ? typed : name;
      field.value = wanted;
      workspace.change(({ players }) => Object.assign(players[id] ?? {}, { name: wanted }), words.done.renamed(wanted));
    };
    const toggle = () =>
      workspace.change(
        (stored) => setAway(stored, id, !isAway),
        `${name}: ${isAway ? words.present.toLowerCase() : words.away}`,
      );
    return html`<div role="group" aria-label=${name}>
      <input type="text" maxlength=${LONGEST_NAME} autocomplete="off" spellcheck="false" aria-label=${words.name}
        .value=${name} @change=${rename} />
      ${tick(words.present, !isAway, toggle)}
    </div>`;
  }

  #arrivals({ tournament, words, change }: Workspace): TemplateResult {
    const list = this.#list;
    const { names } = list;
    const taken = names.find((name) => holderOf(tournament, name) >= 0);
    const fault = tooMany(tournament.players.length + names.length, words) ?? (taken && words.nameTaken(taken));
    const add = (): void => {
      list.clear();
      change((stored) => {
        const fresh = names
          .filter((name) => holderOf(stored, name) < 0)
          .slice(0, LIMITS.players - stored.players.length);
        stored.players.push(...fresh.map((name) => ({ name, isAway: false })));
      }, words.done.added(names.length));
    };
    const disabled = names.length === 0 || !!(fault ?? list.fault);
    return html`<p class="aside">${words.arrivalHelp[tournament.system]}</p>
      ${list.render({ label: words.names, count: words.playerCount, fault })}
      ${button({ label: words.add, icon: ICONS.plus, look: "primary", disabled, press: add })}`;
  }
}
