// A board for somewhere else: the code of a `<sementes-board>`, and a picture.
import { html, type TemplateResult } from "lit/html.js";
import { figurePicture } from "../../board/figure.ts";
import { loadLooks } from "../../board/looks/look.ts";
import { type Line, linkOf, stateOf } from "../../engine/index.ts";
import { looks } from "../../generated/words.ts";
import type { Settings } from "../../settings/table.ts";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { saveFile } from "../../widgets/save-file.ts";
import { linkWith } from "../address.ts";
import type { Host } from "../screen.ts";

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

/** Shows a text with a button that copies it. */
interface Field {
  render(name: string, text: string, action: string): TemplateResult;
}

export class BoardCode {
  readonly #host: Host;
  readonly #line: Line;
  readonly #field: Field;
  #picture: HTMLCanvasElement | undefined;

  constructor(host: Host, line: Line, field: Field) {
    this.#host = host;
    this.#line = line;
    this.#field = field;
    void this.#paint();
  }

  render(): TemplateResult {
    const { language, settings } = this.#host;
    const words = looks[language].embed;
    const site = linkWith({});
    const code = boardCode(this.#line, settings, site ? new URL(SCRIPT, site).href : SCRIPT);
    const save = () => this.#picture?.toBlob((png) => png && saveFile(words.file, png, png.type));
    return html`<h3>${words.title}</h3>
      <div class="copy-field board-picture">
        ${this.#picture}${button({ label: words.save, icon: ICONS.download, disabled: !this.#picture, press: save })}
      </div>
      <p class="help">${this.#line.moves ? words.replay : words.diagram} ${site ? "" : words.needsScript}</p>
      ${this.#field.render(words.name, code, words.copy)}`;
  }

  async #paint(): Promise<void> {
    const { language, settings } = this.#host;
    const { pits, turn, outcome } = stateOf(this.#line);
    if (settings.board !== "wood") await loadLooks();
    const props = { language, pits, turn: outcome ? null : turn, surface: settings.board, numbers: settings.numbers };
    this.#picture = figurePicture(props, PICTURE_RATIO);
    this.#picture.setAttribute("aria-hidden", "true");
    this.#host.update();
  }
}
