// What the pages for teachers are laid out with. Buttons and choices are the game's, in `widgets/controls.ts`.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Button, button, type Choice } from "../../widgets/controls.ts";
import { icon } from "../../widgets/icons.ts";

export function card(title: unknown, content: unknown): TemplateResult {
  return html`<section class="card">${title ? html`<h2>${title}</h2>` : nothing}${content}</section>`;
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
export function letterhead(title: string, subtitle: string | undefined): TemplateResult {
  return html`<div class="letterhead"><h2>${title} <small>${subtitle}</small></h2><span>Sementes</span></div>`;
}

/** A row of buttons, links or anything else. */
export function actions(...items: (Button | TemplateResult | false | undefined)[]): TemplateResult {
  const item = (each: (typeof items)[number]) => (each && "press" in each ? button(each) : each || nothing);
  return html`<div class="buttons">${items.map(item)}</div>`;
}

/** The views of one thing, such as a class or a tournament. */
export function tabs<Value>({ legend, values, chosen, label, choose }: Choice<Value>): TemplateResult {
  const tab = (value: Value) => button({ label: label(value), pressed: value === chosen, press: () => choose(value) });
  return html`<nav class="tabs on-screen" aria-label=${legend}>${values.map(tab)}</nav>`;
}
