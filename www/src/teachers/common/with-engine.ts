import { html } from "lit/html.js";
import { init } from "../../engine/index.ts";
import { shell } from "../../generated/words.ts";
import type { Page } from "./page.ts";

/** Shows what `start` makes once the engine is ready, or else why it cannot be. */
export function showWithEngine(page: Page, start: () => () => unknown): void {
  init().then(
    () => page.show(start()),
    () => page.show(() => html`<p class="callout bad">${shell[page.language].noWebAssembly}</p>`),
  );
}
