// The QR code, as large as the screen. Safari before 15.4 has no <dialog>.
import { html, render } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";

export interface Projection {
  title: string;
  code: unknown;
  link: string;
  closeLabel: string;
}

export function project({ title, code, link, closeLabel }: Projection): void {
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
      ${code}
      <p>${link}</p>
      ${button({ label: closeLabel, icon: ICONS.close, look: "icon", press: close })}
    </div>`,
    screen,
  );
  addEventListener("keydown", onKey);
  document.body.append(screen);
  focus();
}
