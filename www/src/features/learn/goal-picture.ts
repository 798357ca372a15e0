// What is asked, for a child who cannot read it.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { MARK_STYLES } from "../../board/marks.ts";
import type { Goal, Question } from "../../engine/index.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import { EMBLEMS } from "./emblems.ts";
import { seedRow } from "./parts.ts";

/** The board's own sign for where the last seed falls, over a pit. */
const LANDING = html`<svg class="icon" viewBox="-12 -12 24 24">
  <path d="M-10 5c1 8 19 8 20 0"></path>
  <path d=${MARK_STYLES.landing.sign} fill=${MARK_STYLES.landing.colour} stroke-width="1.4" transform="translate(0 -2)"></path>
</svg>`;

const GOAL_EMBLEMS: Record<Exclude<Goal["kind"], "land">, string> = {
  sow: EMBLEMS.sow,
  repeat: EMBLEMS.cycle,
  "take-most": EMBLEMS.take,
  "take-in-one-turn": EMBLEMS.take,
  "take-in-two-turns": EMBLEMS.plan,
  "leave-nothing": EMBLEMS.defend,
  "extra-turns": EMBLEMS.again,
  wait: EMBLEMS.reserve,
  win: ICONS.trophy,
  "win-in-turns": ICONS.trophy,
};

const picture = (emblem: unknown, caption: unknown): TemplateResult =>
  html`<span class="goal-picture" aria-hidden="true">${emblem}${caption}</span>`;

const ASKED = html`<b>?</b>`;
export const GOAL_REACHED = picture(icon(ICONS.check), nothing);

/** In a puzzle, finding out how many seeds are the most is part of the work. */
export function goalPicture(question: Question, isPuzzle: boolean): TemplateResult {
  if (question.kind !== "play") return picture(question.kind === "landing" ? LANDING : icon(ICONS.trophy), ASKED);
  const { goal } = question;
  if (goal.kind === "land") return picture(LANDING, nothing);
  const emblem = icon(GOAL_EMBLEMS[goal.kind]);
  if ("seeds" in goal) return picture(emblem, isPuzzle && goal.kind === "take-most" ? ASKED : seedRow(goal.seeds));
  return picture(emblem, "count" in goal && goal.count > 1 ? html`<b>×${goal.count}</b>` : nothing);
}
