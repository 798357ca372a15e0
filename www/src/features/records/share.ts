// A game for somewhere else: a link or a code, a picture of its board, and the code of a `<sementes-board>`.

import { html, type TemplateResult } from "lit/html.js";
import { figurePicture } from "../../board/figure.ts";
import { loadLooks } from "../../board/looks/look.ts";
import { type Line, linkOf, stateOf } from "../../engine/index.ts";
import { looks, records } from "../../generated/words.ts";
import type { Lineup } from "../../settings/lineup.ts";
import { linkSettings } from "../../settings/link-settings.ts";
import type { Settings } from "../../settings/table.ts";
import { copyFrom } from "../../widgets/clipboard.ts";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { saveFile } from "../../widgets/save-file.ts";
import { linkWith } from "../address.ts";
import { helpText } from "../fields.ts";
import { type Host, sheetScreen, using } from "../screen.ts";

const SCRIPT = "sementes-board.js";
/** About 1,600 pixels wide, which prints sharply across a page. */
const PICTURE_RATIO = 4;

/** Shows a text to read, with a button that copies it and then says so. */
type CopyField = (text: string, words: { name: string; copy: string }) => TemplateResult;

export function copyField(host: Host<"notes">, rows: number, onCopied = () => {}): CopyField {
  const field = Object.assign(document.createElement("textarea"), { readOnly: true, className: "field code", rows });
  field.addEventListener("copy", onCopied);
  let copied: string | undefined;
  const press = async (): Promise<void> => {
    if (!(await copyFrom(field))) return host.notes.flash((language) => ({ text: records[language].copyByHand }));
    copied = field.value;
    onCopied();
    host.tellScreenReader(records[host.language].copied);
    host.update();
  };
  return (text, { name, copy }) => {
    field.setAttribute("aria-label", name);
    if (field.value !== text) field.value = text;
    const [label, icon] = copied === text ? [records[host.language].copied, ICONS.check] : [copy, ICONS.copy];
    return html`<div class="copy-field">${field}${button({ label, icon, press })}</div>`;
  };
}

interface Shared {
  line: Line;
  lineup: Lineup;
  /** What a friend by link is sent, in place of a plain link. */
  turn?: { text: string; onCopied(): void };
}

export function linkField({ settings, language }: Host, field: CopyField, { line, lineup, turn }: Shared): unknown {
  const link = linkWith(linkSettings(line, lineup, settings));
  const words = records[language][link ? "link" : "code"];
  return [helpText(words.help), field(turn?.text ?? link ?? linkOf(line), words)];
}

/** Shares a game other than the one on the board: one of the list, or a position that was set up. */
export const shareScreen = using(["notes"], (host, shared: Shared) => {
  const [link, code] = [copyField(host, 3, shared.turn?.onCopied), copyField(host, 4)];
  let picture: HTMLCanvasElement | undefined;
  void paint(host, shared.line).then((painted) => {
    picture = painted;
    host.update();
  });
  const content = (): TemplateResult => {
    const words = looks[host.language].embed;
    const site = linkWith({});
    const press = () => picture?.toBlob((png) => png && saveFile(words.file, png, png.type));
    return html`${linkField(host, link, shared)}<h3>${words.title}</h3>
      <div class="copy-field board-picture">${picture}${button({ label: words.save, icon: ICONS.download, disabled: !picture, press })}</div>
      ${helpText(`${shared.line.moves ? words.replay : words.diagram} ${site ? "" : words.needsScript}`)}
      ${code(boardCode(shared.line, host.settings, site ? new URL(SCRIPT, site).href : SCRIPT), words)}`;
  };
  return sheetScreen(() => records[host.language].share, content);
});

async function paint({ language, settings }: Host, line: Line): Promise<HTMLCanvasElement> {
  const { pits, turn, outcome } = stateOf(line);
  if (settings.board !== "wood") await loadLooks();
  const props = { language, pits, turn: outcome ? null : turn, surface: settings.board, numbers: settings.numbers };
  const picture = figurePicture(props, PICTURE_RATIO);
  picture.setAttribute("aria-hidden", "true");
  return picture;
}

/** No value needs escaping: each is the engine's own notation, or a word from the table of settings. */
function boardCode(line: Line, { board, numbers }: Settings, script: string): string {
  const attributes = {
    ...(line.moves ? { game: linkOf(line) } : { rules: line.rules, position: line.start }),
    ...(board !== "wood" && { board }),
    ...(numbers !== "1-6" && { numbers }),
  };
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  return `<script defer src="${script}"></script>\n<sementes-board${written.join("")}></sementes-board>`;
}
