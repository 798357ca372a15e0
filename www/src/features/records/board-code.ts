// A board for somewhere else: the code of a `<sementes-board>`, and a picture.
import { html, type TemplateResult } from "lit/html.js";
import { figurePicture } from "../../board/figure.ts";
import { loadLooks } from "../../board/looks/look.ts";
import { type Line, linkOf, stateOf } from "../../engine/index.ts";
import { looks } from "../../generated/words.ts";
import type { Settings } from "../../settings/table.ts";
import { buttonRow } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { saveFile } from "../../widgets/save-file.ts";
import { linkWith } from "../address.ts";
import type { Basics } from "../screen.ts";

const SCRIPT = "sementes-board.js";
/** About 1,600 pixels wide, which prints sharply across a page. */
const PICTURE_RATIO = 4;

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

async function savePicture(line: Line, { settings, language }: Basics): Promise<void> {
  const { pits, turn, outcome } = stateOf(line);
  await loadLooks();
  const props = { language, pits, turn: outcome ? null : turn, surface: settings.board, numbers: settings.numbers };
  figurePicture(props, PICTURE_RATIO).toBlob((png) => png && saveFile(looks[language].embed.file, png, png.type));
}

/** `field` shows a text with a button that copies it. */
export function renderBoardCode(
  host: Basics,
  line: Line,
  field: { render(name: string, text: string, action: string): TemplateResult },
): TemplateResult {
  const words = looks[host.language].embed;
  const site = linkWith({});
  const code = boardCode(line, host.settings, site ? new URL(SCRIPT, site).href : SCRIPT);
  return html`<h3>${words.title}</h3>
    <p class="help">${line.moves ? words.replay : words.diagram} ${site ? "" : words.needsScript}</p>
    ${field.render(words.name, code, words.copy)}
    ${buttonRow([{ label: words.save, icon: ICONS.download, press: () => savePicture(line, host) }])}`;
}
