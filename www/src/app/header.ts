import { html, nothing, type TemplateResult } from "lit/html.js";
import { pupilChip } from "../features/pupils/chip.ts";
import type { Host, Screen } from "../features/screen.ts";
import { names, shell } from "../generated/words.ts";
import { isLocked } from "../settings/locks.ts";
import { button } from "../widgets/controls.ts";
import { ICONS } from "../widgets/icons.ts";

export function renderHeader(
  host: Host<"pupil" | "pupils" | "choose">,
  screen: Screen,
  goBack: () => void,
): TemplateResult {
  const words = shell[host.language];
  const isSoundOn = host.settings.sound === "on";
  const back = button({ label: words.back, icon: ICONS.back, look: "icon", press: goBack });
  const sound = button({
    label: names[host.language].settings.sound,
    icon: isSoundOn ? ICONS.soundOn : ICONS.soundOff,
    look: "icon",
    pressed: isSoundOn,
    press: () => host.choose({ sound: isSoundOn ? "off" : "on" }),
  });
  const menu = button({ label: words.menu, icon: ICONS.menu, look: "tool", press: () => host.open("menu") });
  const title = screen.title();
  const changesGame = screen.kind === "game" && !host.settings.heading && !isLocked(host.settings, "rules");
  const changeGame = () => button({ label: title, icon: ICONS.next, press: () => host.open("new-game") });
  return html`<div class="header">
    ${screen.kind === "game" || screen.hasNoWayBack ? nothing : back}
    <div class="titles">
      <h2 tabindex="-1">${changesGame ? changeGame() : html`<span>${title}</span>`}</h2>
      ${screen.subtitle ? html`<p>${screen.subtitle()}</p>` : nothing}
    </div>
    <div class="header-tools">
      <div class="header-pupil">${screen.kind === "pupils" ? nothing : pupilChip(host)}</div>
      <div class="header-sound">${isLocked(host.settings, "sound") ? nothing : sound}</div>
      ${screen.kind === "menu" ? nothing : menu}
    </div>
  </div>`;
}
