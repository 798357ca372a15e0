// Save and open: this game as a link or a file, and another game from one.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Side } from "../../engine/index.ts";
import { narration, records } from "../../generated/words.ts";
import { lineupOf, ownSide } from "../../settings/lineup.ts";
import { SIDES } from "../../settings/table.ts";
import { recordToSend } from "../../storage/game-records.ts";
import { LONGEST_NAME } from "../../storage/roster.ts";
import { button, sheet } from "../../widgets/controls.ts";
import { filePicker } from "../../widgets/file-picker.ts";
import { ICONS } from "../../widgets/icons.ts";
import { saveFile } from "../../widgets/save-file.ts";
import type { Host, Screen } from "../screen.ts";
import { CopyField, renderLink } from "./share.ts";

export class RecordsScreen implements Screen {
  readonly #host: Host<"match" | "notes" | "opener">;
  readonly #link: CopyField;
  readonly #record: CopyField;
  #pasted = "";

  constructor(host: Host<"match" | "notes" | "opener">) {
    this.#host = host;
    this.#link = new CopyField(host, 3);
    this.#record = new CopyField(host, 10);
  }

  title(): string {
    return records[this.#host.language].title;
  }

  render(): TemplateResult {
    const { language, match } = this.#host;
    const words = records[language];
    // Until it ends, a game by link leaves only by its own Send.
    const mayBeSaved = !(match.friend && match.mayEnd);
    const card = (heading: string, content: unknown) =>
      html`<section class="card"><h3>${heading}</h3>${content}</section>`;
    return sheet(
      this.title(),
      html`<div class="cards">
        ${mayBeSaved ? card(words.thisGame, this.#saving()) : nothing}
        ${card(words.openOne, this.#opening())}
      </div>`,
    );
  }

  #saving(): TemplateResult {
    const { language, match } = this.#host;
    const words = records[language];
    const record = recordToSend({ ...match, line: match.game.line() }, match.lineup);
    const own = ownSide(match.lineup);
    const nameFields = own
      ? this.#nameField(own, words.yourName)
      : SIDES.map((side) => this.#nameField(side, narration[language].sides[side]));
    return html`${renderLink(this.#host, this.#link, { line: match.game.line(), lineup: lineupOf(match.lineup) })}
      <p class="help">${words.fileHelp}</p>
      <div class="name-fields">${nameFields}</div>
      ${button({ label: words.download, icon: ICONS.download, press: () => this.#download(record) })}
      <details>
        <summary>${words.seeRecord}</summary>
        ${this.#record.render(words.seeRecord, record, words.copyRecord)}
      </details>`;
  }

  #nameField(side: Side, label: string): TemplateResult {
    const { match, language } = this.#host;
    const rename = (event: Event): void => {
      match.rename(side, (event.target as HTMLInputElement).value);
      this.#host.update();
    };
    return html`<label>${label}<input class="field" autocomplete="off" maxlength=${LONGEST_NAME}
      placeholder=${records[language].name} value=${match.lineup.names?.[side] ?? ""} @input=${rename} /></label>`;
  }

  #opening(): TemplateResult {
    const host = this.#host;
    const words = records[host.language];
    const type = (event: Event): void => {
      this.#pasted = (event.target as HTMLTextAreaElement).value;
      host.update();
    };
    const openPasted = button({
      label: words.open,
      icon: ICONS.play,
      look: "primary",
      disabled: this.#pasted.trim() === "",
      press: () => host.opener.open(this.#pasted),
    });
    return html`${filePicker(words.chooseFile, (file) => host.opener.openFiles([file]))}
      <label class="help" for="pasted">${words.pasteHelp}</label>
      <div class="copy-field">
        <textarea id="pasted" class="field code" rows="3" spellcheck="false" autocapitalize="off" @input=${type}></textarea>
        ${openPasted}
      </div>`;
  }

  #download(record: string): void {
    const { tags, state, lineup } = this.#host.match;
    const words = [state.rules, lineup.names?.south, lineup.names?.north, tags.Date].join(" ");
    const name = words.match(/[\p{L}\p{N}]+/gu)?.join("-");
    // Under a text type, phones would add ".txt" to the name.
    saveFile(`${name}.ogn`, record, "application/octet-stream");
  }
}
