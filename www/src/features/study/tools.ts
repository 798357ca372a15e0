// What a keen player needs now and then, in place of the move list.
import { keyed } from "lit/directives/keyed.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { records, review } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { buttonRow } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { saveFile } from "../../widgets/save-file.ts";
import type { StudyController } from "./controller.ts";

const SWAP = "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4";
const UP = "M12 20V5M6 11l6-6 6 6";
const LONGEST_COMMENT = 1000;

export function tools(controller: StudyController, language: Language, playOn?: () => void): TemplateResult {
  const { study, subject, current } = controller;
  const words = review[language];
  const type = ({ target }: Event) => controller.setComment((target as HTMLTextAreaElement).value);
  const download = () => saveFile(`${study.state.rules}.ogn`, subject.recordToSave(), "application/octet-stream");
  // The field is filled once for each move of each tree, so that tidying the comment does not disturb the typing.
  const field = html`<textarea rows="2" maxlength=${LONGEST_COMMENT} aria-label=${words.comment} placeholder=${words.comment}
    .defaultValue=${study.comment(current)} @input=${type}></textarea>`;
  return html`<div class="study-tools" role="group" aria-label=${words.tools}>
    ${study.takesComment(current) ? keyed(study, html`${keyed(current, field)}`) : nothing}
    ${buttonRow([
      playOn && {
        label: words.playOn,
        icon: ICONS.play,
        isFinal: true,
        disabled: !!study.state.outcome,
        press: playOn,
      },
      { label: words.promote, icon: UP, disabled: !study.canPromote, press: () => controller.promote() },
      {
        label: words.remove,
        icon: ICONS.bin,
        isFinal: true,
        disabled: study.isInGame,
        press: () => controller.remove(),
      },
      { label: words.turnBoard, icon: SWAP, press: () => controller.turnBoard() },
      { label: records[language].download, icon: ICONS.download, press: download },
    ])}
  </div>`;
}
