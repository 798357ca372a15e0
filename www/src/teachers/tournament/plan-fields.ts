// The choices that can be made at the start and changed later.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { tournament as tournamentWords } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { dropdown, textField } from "../common/fields.ts";
import { LIMITS, type Plan, roundsToMeetAll } from "./tournament.ts";

const MINUTES = [1, 2, 3, 5, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 90, LIMITS.minutes];

export const mostSwissRounds = (players: number): number =>
  Math.min(LIMITS.swissRounds, roundsToMeetAll(Math.max(players, LIMITS.fewestPlayers)));

export interface PlanFields {
  plan: Plan;
  players: number;
  /** Rounds that exist already. */
  paired: number;
  change(changes: Partial<Plan>): void;
}

export function planFields({ plan, players, paired, change }: PlanFields, language: Language): TemplateResult {
  const words = tournamentWords[language];
  const counts = Array.from({ length: LIMITS.swissRounds }, (_, index) => index + 1);
  const rounds = dropdown({
    legend: words.roundCount,
    values: counts.filter(
      (count) => count === plan.swissRounds || (count >= paired && count <= mostSwissRounds(players)),
    ),
    chosen: plan.swissRounds,
    label: String,
    choose: (swissRounds) => change({ swissRounds }),
  });
  return html`${textField({
    id: "title",
    label: words.title,
    value: plan.title,
    longest: LIMITS.title,
    change: (title) => change({ title }),
  })}
    <div class="fields">
      ${plan.system === "swiss" ? rounds : nothing}
      ${dropdown({
        legend: words.minutes,
        values: [...new Set([...MINUTES, plan.minutes])],
        chosen: plan.minutes,
        label: String,
        choose: (minutes) => change({ minutes }),
      })}
    </div>`;
}
