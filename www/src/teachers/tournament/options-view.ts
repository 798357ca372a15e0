// Changing the plan of a tournament under way, saving it and deleting it.
import { html, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { saveFile } from "../../widgets/save-file.ts";
import { fileName } from "../common/files.ts";
import { type Desk, titleOf } from "./desk.ts";
import { toFile } from "./format.ts";
import { planFields } from "./plan-fields.ts";
import type { Plan } from "./tournament.ts";

export function saveTournament(desk: Desk): void {
  const title = `${titleOf(desk)} ${desk.words.round(desk.tournament.rounds.length)}`;
  saveFile(fileName(title, "json"), toFile(desk.tournament), "application/json");
}

export function optionsView(desk: Desk, remove: () => void): TemplateResult {
  const { tournament, words } = desk;
  const change = (changes: Partial<Plan>) => desk.change((stored) => Object.assign(stored, changes));
  const fields = { plan: tournament, players: tournament.players.length, paired: tournament.rounds.length, change };
  const press = () => confirm(words.confirmDelete(titleOf(desk))) && remove();
  return html`<section class="card">
    <h2>${words.systems[tournament.system]}</h2>
    <p class="aside">${words.systemHelp[tournament.system]}</p>
    ${planFields(fields, words)}
    <p class="aside">${words.keptHere}</p>
    ${button({ label: words.delete, icon: ICONS.bin, press })}
  </section>`;
}
