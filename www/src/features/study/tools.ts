// What a keen player needs now and then.
import { keyed } from "lit/directives/keyed.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { records } from "../../generated/words.ts";
import { recordToSend } from "../../storage/game-records.ts";
import { buttonRow } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { saveRecord } from "../../widgets/save-file.ts";
import type { StudyController } from "./controller.ts";
import { canPromote, pathOf } from "./tree.ts";

const SWAP = "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4";
const UP = "M12 20V5M6 11l6-6 6 6";
const LONGEST_COMMENT = 1000;

export function tools(study: StudyController, playOn?: () => void): TemplateResult {
  const { subject, node, current, state, words, host } = study;
  const type = ({ target }: Event) => study.setComment((target as HTMLTextAreaElement).value);
  const { tags, lineup } = subject;
  const download = () =>
    saveRecord(recordToSend({ ...study.tree.parts, tags }, lineup), [state.rules, tags.South, tags.North, tags.Date]);
  // The field is filled once for each move, so that tidying the comment does not disturb the typing.
  const field = html`<textarea class="field" rows="2" maxlength=${LONGEST_COMMENT} aria-label=${words.comment} placeholder=${words.comment}
    .defaultValue=${current.comment} @input=${type}></textarea>`;
  // A record has no place for a comment on an early end.
  const takesComment = !current.move || current.move.house;
  return html`<div class="study-tools" role="group" aria-label=${words.tools}>
    ${takesComment ? keyed(`${study.reloads} ${pathOf(current)}`, field) : nothing}
    ${buttonRow([
      playOn && { label: words.playOn, icon: ICONS.play, isFinal: true, disabled: !!state.outcome, press: playOn },
      { label: words.promote, icon: UP, disabled: !canPromote(node), press: () => study.promote() },
      { label: words.remove, icon: ICONS.bin, isFinal: true, disabled: node.isPlayed, press: () => study.remove() },
      { label: words.turnBoard, icon: SWAP, press: () => study.turnBoard() },
      { label: records[host.language].download, icon: ICONS.download, press: download },
    ])}
  </div>`;
}
