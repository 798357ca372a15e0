import { html, type TemplateResult } from "lit/html.js";
import { type Rules, ruleSet } from "../../engine/index.ts";
import type { Language } from "../../i18n/index.ts";
import { fullRulesName } from "../../i18n/rules-name.ts";
import { letterhead } from "../common/parts.ts";

type SheetKind = "worksheet" | "answers" | "rules" | "board" | "score";

/** For a sheet that is about the rules themselves: where they are house rules, what differs. */
export const houseRulesNote = (rules: Rules, language: Language): string | undefined =>
  ruleSet(rules).changes.length > 0 ? fullRulesName(rules, language) : undefined;

/** One side of A4. */
export function sheet(kind: SheetKind, title: string, subtitle: string | undefined, content: unknown): TemplateResult {
  return html`<section class="a4 a4-${kind}"><div>${letterhead(title, subtitle)}${content}</div></section>`;
}
