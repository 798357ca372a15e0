// Save and open: this game as a link or a file, and another game from one.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Side } from "../../engine/index.ts";
import { narration, records } from "../../generated/words.ts";
import type { Match } from "../../play/match.ts";
import { lineupOf, ownSide } from "../../settings/lineup.ts";
import { SIDES } from "../../settings/table.ts";
import { recordToSend } from "../../storage/game-records.ts";
import { button } from "../../widgets/controls.ts";
import { filePicker } from "../../widgets/file-picker.ts";
import { ICONS } from "../../widgets/icons.ts";
import { saveRecord } from "../../widgets/save-file.ts";
import { card, helpText, nameField } from "../fields.ts";
import { sheetScreen, using } from "../screen.ts";
import { copyField, linkField } from "./share.ts";

export const recordsScreen = using(["match", "notes", "opener"], (host) => {
  const { match } = host;
  const [link, recordField] = [copyField(host, 3), copyField(host, 10)];
  let pasted = "";

  function saving(): TemplateResult {
    const words = records[host.language];
    const { lineup } = match;
    const line = match.game.line();
    const own = ownSide(lineup);
    const record = recordToSend({ ...match, line }, lineup);
    const name = (side: Side) => {
      const label = own ? words.yourName : narration[host.language].sides[side];
      const type = (typed: string) => match.rename(side, typed);
      return nameField({ label, name: lineup.names?.[side], placeholder: words.name, type });
    };
    return html`${linkField(host, link, { line, lineup: lineupOf(lineup) })}${helpText(words.fileHelp)}
      <div class="name-fields">${own ? name(own) : SIDES.map(name)}</div>
      ${button({ label: words.download, icon: ICONS.download, press: () => download(match, record) })}
      <details class="more">
        <summary>${words.seeRecord}</summary>
        ${recordField(record, { name: words.seeRecord, copy: words.copyRecord })}
      </details>`;
  }

  function opening(): TemplateResult {
    const words = records[host.language];
    const type = (event: Event) => (pasted = (event.target as HTMLTextAreaElement).value);
    const disabled = pasted.trim() === "";
    const press = () => host.opener.open(pasted);
    return html`${filePicker(words.chooseFile, (file) => host.opener.openFiles([file]))}
      <label class="help" for="pasted">${words.pasteHelp}</label>
      <div class="copy-field">
        <textarea id="pasted" class="field code" rows="3" spellcheck="false" autocapitalize="off" @input=${type}
          .defaultValue=${pasted}></textarea>
        ${button({ label: words.open, icon: ICONS.play, look: "primary", disabled, press })}
      </div>`;
  }

  // Until it ends, a game by link leaves only by its own Send.
  const content = () => html`<div class="cards">
    ${match.friend && match.mayEnd ? nothing : card(records[host.language].thisGame, saving())}
    ${card(records[host.language].openOne, opening())}
  </div>`;
  return sheetScreen(() => records[host.language].title, content);
});

function download({ tags, state, lineup }: Match, record: string): void {
  saveRecord(record, [state.rules, lineup.names?.south, lineup.names?.north, tags.Date]);
}
