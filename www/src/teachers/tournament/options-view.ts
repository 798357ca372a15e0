// Changing the plan of a tournament under way, saving it and deleting it.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { saveFile } from "../../widgets/save-file.ts";
import { fileName } from "../common/files.ts";
import type { RulesField } from "../common/rules-field.ts";
import { toFile } from "./file.ts";
import { planFields } from "./plan-fields.ts";
import type { Plan } from "./tournament.ts";
import { titleOf, type Workspace } from "./workspace.ts";

export function saveTournament(workspace: Workspace): void {
  const title = `${titleOf(workspace)} ${workspace.words.round(Math.max(1, workspace.tournament.rounds.length))}`;
  saveFile(fileName(title, "json"), toFile(workspace.tournament), "application/json");
}

export function optionsView(workspace: Workspace, rulesField: RulesField, remove: () => void): TemplateResult {
  const { tournament, words } = workspace;
  const change = (changes: Partial<Plan>) =>
    workspace.change(
      (stored) => Object.assign(stored, changes),
      words.done.options,
      "title" in changes ? "title" : undefined,
    );
  const fields = { plan: tournament, players: tournament.players.length, paired: tournament.rounds.length, change };
  const press = () => confirm(words.confirmDelete(titleOf(workspace))) && remove();
  return html`<section class="card">
    <h2>${words.systems[tournament.system]}</h2>
    <p class="aside">${words.systemHelp[tournament.system]}</p>
    ${planFields(fields, workspace.language)}
    ${tournament.rules ? rulesField.render(tournament.rules, change) : nothing}
    <p class="aside">${words.keptHere}</p>
    ${button({ label: words.delete, icon: ICONS.bin, press })}
  </section>`;
}
