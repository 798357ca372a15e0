// A QR code or a board, as large as the screen. Safari before 15.4 has no <dialog>.
import { html, render } from "lit/html.js";
import { shell } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";

interface Projection {
  title: string;
  picture: unknown;
  caption?: string;
}

export function project({ title, picture, caption }: Projection, language: Language): void {
  const opener = document.activeElement as HTMLElement | null;
  const screen = document.createElement("div");
  const close = (): void => {
    removeEventListener("keydown", onKey);
    screen.remove();
    opener?.focus();
  };
  const focus = () => screen.querySelector("button")?.focus();
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Escape") close();
    if (event.key !== "Tab") return;
    event.preventDefault();
    focus();
  };
  render(
    html`<div class="projector" role="dialog" aria-modal="true" aria-labelledby="projected">
      <h2 id="projected">${title}</h2>
      ${picture}
      <p translate="no">${caption}</p>
      ${button({ label: shell[language].close, icon: ICONS.close, look: "icon", press: close })}
    </div>`,
    screen,
  );
  addEventListener("keydown", onKey);
  document.body.append(screen);
  focus();
}
