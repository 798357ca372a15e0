import { html, nothing, type TemplateResult } from "lit/html.js";
import { GameScreen } from "../features/game/game-screen.ts";
import type { Host, Screen } from "../features/screen.ts";
import { names, shell } from "../generated/words.ts";
import { button } from "../widgets/controls.ts";
import { ICONS } from "../widgets/icons.ts";
import { MenuScreen } from "./menu-screen.ts";

export function goBack(host: Host, screen: Screen): void {
  if (screen.back) screen.back();
  else host.goBack();
}

export function renderHeader(host: Host, screen: Screen): TemplateResult {
  const words = shell[host.language];
  const isSoundOn = host.settings.sound === "on";
  const back = button({ label: words.back, icon: ICONS.back, look: "icon", press: () => goBack(host, screen) });
  const sound = button({
    label: names[host.language].settings.sound,
    icon: isSoundOn ? ICONS.soundOn : ICONS.soundOff,
    look: "icon",
    pressed: isSoundOn,
    press: () => host.choose({ sound: isSoundOn ? "off" : "on" }),
  });
  const menu = button({
    label: words.menu,
    icon: ICONS.menu,
    look: "tool",
    press: () => host.go(new MenuScreen(host)),
  });
  return html`<div class="header">
    ${screen instanceof GameScreen ? nothing : back}
    <div class="titles">
      <h2 tabindex="-1">${screen.title()}</h2>
      ${screen.subtitle ? html`<p>${screen.subtitle()}</p>` : nothing}
    </div>
    ${host.settings.lock.includes("sound") ? nothing : sound}
    ${screen instanceof MenuScreen ? nothing : menu}
  </div>`;
}
