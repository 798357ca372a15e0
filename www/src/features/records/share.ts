// A game as a link or a code, ready to copy.

import { html, type TemplateResult } from "lit/html.js";
import { type Line, linkOf } from "../../engine/index.ts";
import { records } from "../../generated/words.ts";
import type { Lineup } from "../../settings/lineup.ts";
import { linkSettings } from "../../settings/link-settings.ts";
import type { SavedGame } from "../../storage/saved-game.ts";
import { copyFrom } from "../../widgets/clipboard.ts";
import { button, sheet } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { linkWith } from "../address.ts";
import { textForFriend } from "../friend/sending.ts";
import type { Basics, Board, Navigation, Notes, Play, Pupils, Screen, Speaking } from "../screen.ts";
import { BoardCode } from "./board-code.ts";

type Host = Basics & Navigation & Speaking & Notes & Pupils & Board & Play;

/** A text to read, with a button that copies it and then says so. */
export class CopyField {
  readonly #host: Host;
  readonly #field = Object.assign(document.createElement("textarea"), { readOnly: true, className: "field code" });
  readonly #onCopied: (() => void) | undefined;
  #copied: string | undefined;

  constructor(host: Host, rows: number, onCopied?: () => void) {
    this.#onCopied = onCopied;
    if (onCopied) this.#field.addEventListener("copy", onCopied);
    this.#host = host;
    this.#field.rows = rows;
  }

  render(name: string, text: string, action: string): TemplateResult {
    this.#field.setAttribute("aria-label", name);
    if (this.#field.value !== text) this.#field.value = text;
    const isCopied = this.#copied === text;
    const label = isCopied ? records[this.#host.language].copied : action;
    const copy = button({ label, icon: isCopied ? ICONS.check : ICONS.copy, press: () => this.#copy() });
    return html`<div class="copy-field">${this.#field}${copy}</div>`;
  }

  async #copy(): Promise<void> {
    const [host, field] = [this.#host, this.#field];
    if (await copyFrom(field)) {
      this.#copied = field.value;
      this.#onCopied?.();
      host.tellScreenReader(records[host.language].copied);
    } else {
      host.flashNote((language) => ({ text: records[language].copyByHand }));
    }
    host.update();
  }
}

export function renderLink(
  host: Host,
  field: CopyField,
  line: Line,
  lineup: Lineup,
  forFriend?: SavedGame,
): TemplateResult {
  const link = linkWith(linkSettings(line, lineup, host.settings));
  const words = records[host.language][link ? "link" : "code"];
  const text = forFriend ? textForFriend(host, forFriend) : (link ?? linkOf(line));
  return html`<p class="help">${words.help}</p>${field.render(words.name, text, words.copy)}`;
}

/** Shares a game other than the one on the board: one of the list, or a position that was set up. */
export class ShareScreen implements Screen {
  readonly back: () => void;
  readonly #host: Host;
  readonly #line: Line;
  readonly #lineup: Lineup;
  readonly #forFriend: SavedGame | undefined;
  readonly #field: CopyField;
  readonly #code: BoardCode;

  constructor(host: Host, line: Line, back: () => void, lineup: Lineup = host.settings, forFriend?: SavedGame) {
    this.#forFriend = forFriend;
    this.#lineup = lineup;
    this.#host = host;
    this.#line = line;
    this.#field = new CopyField(host, 3, forFriend && (() => host.current.markSent(forFriend)));
    this.#code = new BoardCode(host, line, new CopyField(host, 4));
    this.back = back;
  }

  title(): string {
    return records[this.#host.language].share;
  }

  render(): TemplateResult {
    const link = renderLink(this.#host, this.#field, this.#line, this.#lineup, this.#forFriend);
    return sheet(this.title(), [link, this.#code.render()]);
  }
}
