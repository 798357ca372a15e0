// What the pages for teachers are laid out with. Buttons and choices are the game's, in `widgets/controls.ts`.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Button, button, type Choice } from "../../widgets/controls.ts";
import { ICONS, icon } from "./icons.ts";

export function card(title: unknown, content: unknown, kind = ""): TemplateResult {
  return html`<section class="card ${kind}">${title ? html`<h2>${title}</h2>` : nothing}${content}</section>`;
}

/** What few need, a level down. */
export function fold(title: unknown, content: unknown): TemplateResult {
  return html`<details class="fold"><summary>${title}</summary>${content}</details>`;
}

/** Draw it also while it has no text: a screen reader only reads a change to what was already there. */
export function notice(text: unknown, tone: "plain" | "good" | "bad" = "plain"): TemplateResult {
  return html`<p class="callout ${tone}" role=${tone === "bad" ? "alert" : "status"}>${text || nothing}</p>`;
}

/** A link that looks like a button. */
export function linkButton(label: string, href: string, path?: string, look?: "primary"): TemplateResult {
  return html`<a class="button ${look}" href=${href}>${path && icon(path)}${label}</a>`;
}

export const listItems = (texts: readonly string[]): TemplateResult[] => texts.map((text) => html`<li>${text}</li>`);

/** The top of a printed sheet. */
export function letterhead(title: string, subtitle: string | undefined, kind?: "on-paper"): TemplateResult {
  return html`<div class=${kind ?? nothing}>
    <div class="letterhead row"><h2>${title} <small>${subtitle}</small></h2><span>Sementes</span></div>
  </div>`;
}

/** A table that scrolls by itself where it does not fit. */
export function ledger(kind: string, label: string, head: unknown, rows: unknown): TemplateResult {
  return html`<div class="ledger ${kind}" role="group" aria-label=${label} tabindex="0">
    <table><thead>${head}</thead><tbody>${rows}</tbody></table>
  </div>`;
}

/** A row of buttons, links or anything else. */
export function actions(...items: (Button | TemplateResult | false | undefined)[]): TemplateResult {
  const item = (each: (typeof items)[number]) => (each && "press" in each ? button(each) : each || nothing);
  return html`<div class="buttons">${items.map(item)}</div>`;
}

/** The top of one class, pupil or tournament, perhaps after a way `back`. */
export function titleBar(title: unknown, tools: Parameters<typeof actions>, back?: Button): TemplateResult {
  return html`<div class="bar title-bar on-screen">
    ${back && button({ ...back, icon: ICONS.back, look: "icon" })}
    <h1 tabindex="-1" translate="no">${title}</h1>${actions(...tools)}
  </div>`;
}

/** The views of one thing, such as a class or a tournament. */
export function tabs<Value>({ legend, values, chosen, label, choose }: Choice<Value>): TemplateResult {
  const tab = (value: Value) => button({ label: label(value), pressed: value === chosen, press: () => choose(value) });
  return html`<nav class="bar tabs on-screen" aria-label=${legend}>${values.map(tab)}</nav>`;
}
