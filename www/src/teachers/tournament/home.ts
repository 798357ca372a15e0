// The first screen: this device's tournaments, a file to open, and the form for a new one.
import { html, nothing, type TemplateResult } from "lit/html.js";
import * as v from "valibot";
import { tournament as tournamentWords } from "../../generated/words.ts";
import type { Words } from "../../i18n/index.ts";
import { fullRulesName } from "../../i18n/rules-name.ts";
import { format, whole } from "../../storage/format.ts";
import { GAME } from "../../storage/formats/tournaments.ts";
import { button, choice } from "../../widgets/controls.ts";
import { filePicker } from "../../widgets/file-picker.ts";
import { ICONS } from "../../widgets/icons.ts";
import { backupCard } from "../common/backup-card.ts";
import { ListField, type Pasted } from "../common/list/field.ts";
import type { Page } from "../common/page.ts";
import { RulesField } from "../common/rules-field.ts";
import { fromFile, LARGEST_FILE, type Refusal } from "./file.ts";
import { mostSwissRounds, planFields } from "./plan-fields.ts";
import { pairNextRound } from "./rounds.ts";
import { LIMITS, newTournament, type Plan, roundsToMeetAll, SYSTEMS, type Tournament } from "./tournament.ts";
import type { Tournaments } from "./tournaments.ts";
import { titleOf, tooMany } from "./workspace.ts";

type Draft = Plan & Pasted;

const BLANK: Draft = { title: "", system: "swiss", swissRounds: 5, minutes: 10, text: "" };
/** Keeps the form through a reload. */
const DRAFT = format<Draft>({
  key: "tournament-draft",
  scope: "tab",
  schema: v.object({
    title: v.string(),
    system: v.picklist(SYSTEMS),
    ...GAME,
    swissRounds: whole(),
    minutes: whole(),
    text: v.string(),
    isVerbatim: v.optional(v.boolean()),
  }),
});

export class Home {
  readonly #page: Page;
  readonly #tournaments: Tournaments;
  readonly #open: (id: string) => void;
  readonly #list: ListField;
  readonly #rules: RulesField;
  #refusal: Refusal | "full" | undefined;

  constructor(page: Page, tournaments: Tournaments, open: (id: string) => void) {
    this.#page = page;
    const { store } = page;
    this.#tournaments = tournaments;
    this.#open = open;
    this.#rules = new RulesField(page);
    this.#list = new ListField(page, ({ text, isVerbatim }) =>
      store.write(DRAFT, { ...(store.read(DRAFT) ?? BLANK), text, isVerbatim }),
    );
    this.#list.fill(store.read(DRAFT) ?? BLANK);
  }

  get #words(): Words["tournament"] {
    return tournamentWords[this.#page.language];
  }

  /** `isLost`: the address named a tournament that is not here. */
  view(isLost: boolean): TemplateResult {
    const words = this.#words;
    const all = this.#tournaments.all();
    const { isFull } = this.#tournaments;
    const { language } = this.#page;
    const entry = ({ id, tournament }: (typeof all)[number]) => {
      const { players, rounds, rules, created, lastPlayed = created } = tournament;
      const results = rounds.flatMap(({ games }) => games.filter(({ result }) => result)).length;
      // A file opened beside the tournament that it was saved from makes a second copy.
      const copies = all.filter((each) => each.tournament.created === created).map((each) => each.id);
      const facts = [
        rules && fullRulesName(rules, language),
        words.playerCount(players.length),
        rounds.length > 0 && words.round(rounds.length),
        words.resultCount(results),
        new Date(lastPlayed).toLocaleString(language, { dateStyle: "short", timeStyle: "short" }),
      ];
      return html`<li><button type="button" class="button" @click=${() => this.#open(id)}>
        <strong>${titleOf({ tournament, words })} ${copies.length > 1 ? words.copy(copies.indexOf(id) + 1) : nothing}</strong>
        <small>${facts.filter(Boolean).join(" · ")}</small>
      </button></li>`;
    };
    const refusals = {
      ...words.refusals,
      tooLarge: words.tooLarge(LARGEST_FILE / 1e6),
      full: words.full,
    };
    return html`${isLost ? html`<p class="callout">${words.notHere}</p>` : nothing}
      <div class="tournament-home ${all.length > 0 ? "" : "empty"}">
        <div class="tournament-kept">
          <section class="card tournament-list">
            <h2 tabindex="-1">${words.onThisDevice}</h2>
            <ul>${all.map(entry)}</ul>
            ${filePicker(words.openFile, (file) => this.#pick(file))}
            <p class="callout bad" role="alert">${this.#refusal ? refusals[this.#refusal] : nothing}</p>
            <p class="aside">${words.keptHere}</p>
          </section>
          ${backupCard(this.#page)}
        </div>
        <section class="card">
          <h2>${words.newTournament}</h2>
          ${isFull ? html`<p class="callout">${refusals.full}</p>` : this.#form()}
        </section>
      </div>`;
  }

  #form(): TemplateResult {
    const words = this.#words;
    const draft = this.#page.store.read(DRAFT) ?? BLANK;
    const change = (changes: Partial<Draft>): void => {
      this.#page.store.write(DRAFT, { ...(this.#page.store.read(DRAFT) ?? BLANK), ...changes });
      this.#page.update();
    };
    const list = this.#list;
    const fault = tooMany(list.names.length, words);
    const players = list.names.length;
    const isEnough = players >= LIMITS.fewestPlayers;
    // The guide's link names its game.
    const asked = v.safeParse(v.object(GAME), this.#page.query);
    const { rules = "oware", numbers } = draft.rules || !asked.success ? draft : asked.output;
    const { title, system, minutes } = draft;
    const swissRounds = isEnough ? Math.min(draft.swissRounds, mostSwissRounds(players)) : draft.swissRounds;
    const plan = { title, system, rules, numbers, minutes, swissRounds };
    const start = (): void => {
      const tournament = newTournament(plan, list.names, Date.now(), Math.random);
      pairNextRound(tournament);
      if (!this.#add(tournament)) return;
      list.clear();
      this.#page.store.remove(DRAFT);
    };
    const { schoolClass } = this.#page;
    const takeClass = (): void => {
      list.set(schoolClass?.pupils.map(({ name }) => name) ?? []);
      const isOwnTitle = title && !this.#page.classes.some(({ name }) => name === title);
      change({ title: isOwnTitle ? title : (schoolClass?.name ?? "") });
    };
    const classes = schoolClass?.pupils.length
      ? button({ label: words.takeClass(schoolClass.name), press: takeClass })
      : nothing;
    const length = system === "round-robin" && isEnough ? words.takesRounds(roundsToMeetAll(players)) : nothing;
    return html`<div class="buttons classes">${classes}</div>
      ${list.render({ label: words.names, count: words.playerCount, fault })}
      ${this.#rules.render(rules, (game) => change({ numbers, ...game }))}
      ${choice({
        legend: words.system,
        values: SYSTEMS,
        chosen: system,
        label: (each) => words.systems[each],
        choose: (chosen) => change({ system: chosen }),
      })}
      <p class="aside">${words.systemHelp[system]} ${length}</p>
      ${planFields({ plan, players: isEnough ? players : LIMITS.players, paired: 0, change }, this.#page.language)}
      <div class="buttons">
        ${button({ label: words.start, icon: ICONS.play, look: "primary", disabled: !isEnough || !!(fault ?? list.fault), press: start })}
        ${isEnough ? nothing : html`<small>${words.needs(LIMITS.fewestPlayers, LIMITS.players)}</small>`}
      </div>`;
  }

  async #pick(file: File): Promise<void> {
    const opened = await fromFile(file);
    if (typeof opened === "string") this.#refuse(opened);
    else this.#add(opened);
  }

  #add(tournament: Tournament): boolean {
    const id = this.#tournaments.add(tournament);
    this.#refusal = undefined;
    if (id) this.#open(id);
    else this.#refuse("full");
    return id !== undefined;
  }

  #refuse(refusal: Refusal | "full"): void {
    this.#refusal = refusal;
    this.#page.update();
  }
}
