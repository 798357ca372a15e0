// A guest gives the name that a friend by link will see.

import { html, type TemplateResult } from "lit/html.js";
import { friend, shell } from "../../generated/words.ts";
import { LONGEST_NAME } from "../../storage/roster.ts";
import { buttonRow, sheet } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import type { Host, Screen } from "../screen.ts";

export class NameScreen implements Screen {
  readonly #host: Host<"match">;

  constructor(host: Host<"match">) {
    this.#host = host;
  }

  title(): string {
    return friend[this.#host.language].giveName;
  }

  render(): TemplateResult {
    const host = this.#host;
    const { match, language } = host;
    const { seat = "south", names } = match.lineup;
    const type = (event: Event) => match.rename(seat, (event.target as HTMLInputElement).value);
    // Enter also confirms a composed character.
    const finish = (event: KeyboardEvent) => event.key === "Enter" && event.keyCode !== 229 && host.go();
    return sheet(
      this.title(),
      html`<label class="own-name">${friend[language].yourName}
          <input class="field" autocomplete="off" maxlength=${LONGEST_NAME} value=${names?.[seat] ?? ""}
            @input=${type} @keydown=${finish} /></label>
        ${buttonRow([{ label: shell[language].play, icon: ICONS.play, look: "primary", press: () => host.go() }])}`,
    );
  }
}
