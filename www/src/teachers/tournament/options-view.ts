// The choices that are made at the start and can be changed later, and deleting a tournament.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { choicesIn, dropdown, textField } from "../common/fields.ts";
import { ICONS } from "../common/icons.ts";
import { page } from "../common/page.ts";
import { card } from "../common/parts.ts";
import { rulesField } from "../common/rules-field.ts";
import { LIMITS, type Plan, roundsToMeetAll } from "./tournament.ts";
import { type OpenTournament, open, titleOf, tournaments, words } from "./workspace.ts";

const MINUTES = [1, 2, 3, 5, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 90, LIMITS.minutes];
const ROUNDS = Array.from({ length: LIMITS.swissRounds }, (_, index) => index + 1);

export const mostSwissRounds = (players: number): number => Math.min(LIMITS.swissRounds, roundsToMeetAll(players));

/** `paired` is the number of rounds that exist already. */
export function planFields(plan: Plan, change: (changes: Partial<Plan>) => void, players: number, paired = 0): unknown {
  const choiceOf = choicesIn(plan, change);
  const rounds = ROUNDS.filter(
    (count) => count === plan.swissRounds || (count >= paired && count <= mostSwissRounds(players)),
  );
  const retitle = (title: string) => change({ title });
  return html`${textField({ id: "title", label: words.title, value: plan.title, longest: LIMITS.title, change: retitle })}
    <div class="fields">
      ${plan.system === "swiss" ? dropdown(choiceOf("swissRounds", words.roundCount, rounds)) : nothing}
      ${dropdown(choiceOf("minutes", words.minutes, [...new Set([...MINUTES, plan.minutes])]))}
    </div>`;
}

export function optionsView(tournament: OpenTournament): TemplateResult {
  const { system, rules, players, rounds } = tournament;
  const change = (changes: Partial<Plan>): void => {
    const typedField = "title" in changes ? "title" : undefined;
    tournament.change((stored) => Object.assign(stored, changes), words.done.options, typedField);
  };
  const remove = (): void => {
    if (!confirm(words.confirmDelete(titleOf(tournament)))) return;
    const undo = tournaments.remove(page.query.id ?? "");
    open();
    page.offerUndo({ done: words.done.deleted(titleOf(tournament)), undo });
  };
  const fields = html`<p class="aside">${words.systemHelp[system]}</p>
    ${planFields(tournament, change, players.length, rounds.length)}
    ${rules && rulesField(rules, change)}
    <p class="aside">${words.keptHere}</p>
    ${button({ label: words.delete, icon: ICONS.bin, press: remove })}`;
  return card(words.systems[system], fields);
}
