// A game as a link or a code, ready to copy.

import { html, type TemplateResult } from "lit/html.js";
import { type Line, linkOf } from "../../engine/index.ts";
import { records } from "../../generated/words.ts";
import type { Lineup } from "../../settings/lineup.ts";
import { linkSettings } from "../../settings/link-settings.ts";
import { copyFrom } from "../../widgets/clipboard.ts";
import { button, sheet } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { linkWith } from "../address.ts";
import { type Host, hostWith, type Screen, WithHost } from "../screen.ts";
import { BoardCode } from "./board-code.ts";

/** A text to read, with a button that copies it and then says so. */
export class CopyField extends WithHost<"notes"> {
  readonly #field = Object.assign(document.createElement("textarea"), { readOnly: true, className: "field code" });
  readonly #onCopied: (() => void) | undefined;
  #copied: string | undefined;

  constructor(host: Host<"notes">, rows: number, onCopied?: () => void) {
    super(host);
    this.#onCopied = onCopied;
    if (onCopied) this.#field.addEventListener("copy", onCopied);
    this.#field.rows = rows;
  }

  render(name: string, text: string, action: string): TemplateResult {
    this.#field.setAttribute("aria-label", name);
    if (this.#field.value !== text) this.#field.value = text;
    const isCopied = this.#copied === text;
    const label = isCopied ? records[this.host.language].copied : action;
    const copy = button({ label, icon: isCopied ? ICONS.check : ICONS.copy, press: () => this.#copy() });
    return html`<div class="copy-field">${this.#field}${copy}</div>`;
  }

  async #copy(): Promise<void> {
    const [host, field] = [this.host, this.#field];
    if (await copyFrom(field)) {
      this.#copied = field.value;
      this.#onCopied?.();
      host.tellScreenReader(records[host.language].copied);
    } else {
      host.notes.flash((language) => ({ text: records[language].copyByHand }));
    }
    host.update();
  }
}

interface Shared {
  line: Line;
  lineup: Lineup;
  /** What a friend by link is sent, in place of a plain link. */
  turn?: { text: string; onCopied(): void };
}

export function renderLink(
  { settings, language }: Host,
  field: CopyField,
  { line, lineup, turn }: Shared,
): TemplateResult {
  const link = linkWith(linkSettings(line, lineup, settings));
  const words = records[language][link ? "link" : "code"];
  return html`<p class="help">${words.help}</p>${field.render(words.name, turn?.text ?? link ?? linkOf(line), words.copy)}`;
}

/** Shares a game other than the one on the board: one of the list, or a position that was set up. */
export function shareScreen(from: Host<"notes">, shared: Shared, back: () => void): Screen {
  const host = hostWith(from, { notes: from.notes });
  const field = new CopyField(host, 3, shared.turn?.onCopied);
  const code = new BoardCode(host, shared.line, new CopyField(host, 4));
  const title = () => records[host.language].share;
  return { title, back, render: () => sheet(title(), [renderLink(host, field, shared), code.render()]) };
}
