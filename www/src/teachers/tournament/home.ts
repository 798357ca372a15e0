// The first screen: this device's tournaments, a file to open, and the form for a new one.

import { html, nothing, type TemplateResult } from "lit/html.js";
import * as v from "valibot";
import { fullRulesName } from "../../i18n/rules-name.ts";
import { format, whole } from "../../storage/format.ts";
import { GAME } from "../../storage/formats/tournaments.ts";
import { choice } from "../../widgets/controls.ts";
import { filePicker } from "../../widgets/file-picker.ts";
import { backupCard } from "../common/backup-card.ts";
import { choicesIn } from "../common/fields.ts";
import { ICONS } from "../common/icons.ts";
import { ListField, type Pasted } from "../common/list/field.ts";
import { page } from "../common/page.ts";
import { actions, card, notice } from "../common/parts.ts";
import { rulesField } from "../common/rules-field.ts";
import { opening } from "../common/shell.ts";
import { mostSwissRounds, planFields } from "./options-view.ts";
import { pairNextRound } from "./rounds.ts";
import { LIMITS, newTournament, type Plan, roundsToMeetAll, SYSTEMS, type Tournament } from "./tournament.ts";
import { fromFile, LARGEST_FILE } from "./tournaments.ts";
import { open, titleOf, tooMany, tournaments, words } from "./workspace.ts";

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

const readDraft = (): Draft => page.store.read(DRAFT) ?? BLANK;

function changeDraft(changes: Partial<Draft>): void {
  page.store.write(DRAFT, { ...readDraft(), ...changes });
  page.update();
}

const list = new ListField(({ text, isVerbatim }) => changeDraft({ text, isVerbatim }));
/** Why the last file or new tournament was not taken. */
const last: { refusal?: keyof typeof words.refusals | "tooLarge" | "full" } = {};

/** The guide's link names its game. That moves from the address to the draft, so that a reload undoes no later choice. */
export function restoreDraft(): void {
  const { rules, numbers, ...query } = page.query;
  const asked = v.safeParse(v.object(GAME), { rules, numbers });
  if (rules && asked.success) {
    changeDraft(asked.output);
    page.remember(query);
  }
  list.fill(readDraft());
}

export function homeView(): TemplateResult {
  const all = tournaments.all();
  const entry = ({ id, tournament }: (typeof all)[number]) => {
    const { players, rounds, rules, created, lastPlayed = created } = tournament;
    const results = rounds.flatMap(({ games }) => games.filter(({ result }) => result)).length;
    // A file opened beside the tournament that it was saved from makes a second copy.
    const copies = all.filter((each) => each.tournament.created === created).map((each) => each.id);
    const facts = [
      rules && fullRulesName(rules, page.language),
      words.playerCount(players.length),
      rounds.length > 0 && words.round(rounds.length),
      words.resultCount(results),
      new Date(lastPlayed).toLocaleString(page.language, { dateStyle: "short", timeStyle: "short" }),
    ];
    return html`<li><button type="button" class="button" @click=${() => open(id)}>
      <strong>${titleOf(tournament)} ${copies.length > 1 ? words.copy(copies.indexOf(id) + 1) : nothing}</strong>
      <small>${facts.filter(Boolean).join(" · ")}</small>
    </button></li>`;
  };
  const refusals = { ...words.refusals, tooLarge: words.tooLarge(LARGEST_FILE / 1e6), full: words.full };
  const kept = html`<ul class="bare">${all.map(entry)}</ul>
    ${actions(filePicker(words.openFile, openFile))}${notice(last.refusal && refusals[last.refusal], "bad")}
    <p class="aside">${words.keptHere}</p>`;
  const parts = [
    html`<div>${card(html`<span tabindex="-1">${words.onThisDevice}</span>`, kept, "tournament-list")}${backupCard()}</div>`,
    card(words.newTournament, tournaments.isFull ? notice(words.full) : form()),
  ];
  return html`${opening()}${notice(page.query.id && words.notHere)}
    <div class="columns">${all.length > 0 ? parts : parts.reverse()}</div>`;
}

function form(): TemplateResult {
  const draft = readDraft();
  const players = list.names.length;
  const [fault, isEnough] = [tooMany(players), players >= LIMITS.fewestPlayers];
  const { title, system, minutes, rules = "oware", numbers } = draft;
  const swissRounds = isEnough ? Math.min(draft.swissRounds, mostSwissRounds(players)) : draft.swissRounds;
  const plan = { title, system, rules, numbers, minutes, swissRounds };
  const start = (): void => {
    const tournament = newTournament(plan, list.names, Date.now(), Math.random);
    pairNextRound(tournament);
    if (!add(tournament)) return;
    list.clear();
    page.store.remove(DRAFT);
  };
  const { name = "", pupils = [] } = page.schoolClass ?? {};
  const takeClass = (): void => {
    list.fill({ text: pupils.map((pupil) => pupil.name).join("\n"), isVerbatim: true });
    const isOwnTitle = title && !page.classes.all().some((each) => each.name === title);
    changeDraft({ title: isOwnTitle ? title : name });
  };
  const length = system === "round-robin" && isEnough ? words.takesRounds(roundsToMeetAll(players)) : nothing;
  const disabled = !isEnough || !!(fault ?? list.fault);
  return html`${actions(pupils.length > 0 && { label: words.takeClass(name), press: takeClass })}
    ${list.render(words.playerCount, fault)}
    ${rulesField(rules, (game) => changeDraft({ numbers, ...game }))}
    ${choice(choicesIn(draft, changeDraft)("system", words.system, SYSTEMS, (each) => words.systems[each]))}
    <p class="aside">${words.systemHelp[system]} ${length}</p>
    ${planFields(plan, changeDraft, isEnough ? players : LIMITS.players)}
    ${actions(
      { label: words.start, icon: ICONS.play, look: "primary", disabled, press: start },
      !isEnough && html`<small>${words.needs(LIMITS.fewestPlayers, LIMITS.players)}</small>`,
    )}`;
}

async function openFile(file: File): Promise<void> {
  const opened = await fromFile(file);
  if (typeof opened === "string") page.set(last, { refusal: opened });
  else add(opened);
}

function add(tournament: Tournament): boolean {
  const id = tournaments.add(tournament);
  page.set(last, { refusal: id ? undefined : "full" });
  if (id) open(id);
  return id !== undefined;
}
