// A page that is nothing but the game: its URL configures the element, and its keys go there.

import { site } from "../generated/words.ts";
import { settingsInQuery } from "../settings/query.ts";
import type { SettingTexts } from "../settings/table.ts";
import { PAGE_HOOKS, type PageHooks } from "./page-hooks.ts";

const pageGame = () => document.querySelector("sementes-game") as HTMLElement;

/** What a teacher put inside a download beats the URL. */
export function pageSettings(): SettingTexts {
  const inside = [...pageGame().attributes].map(({ name, value }) => [name, value]);
  return { ...settingsInQuery(location.search), ...Object.fromEntries(inside) };
}

export function fillPageWithGame(hooks: PageHooks = {}): HTMLElement {
  const game = pageGame();
  for (const [name, value] of Object.entries(pageSettings())) game.setAttribute(name, value);

  // No stylesheet: a host's MIME types or policy could refuse one.
  const heading = document.querySelector("h1") as HTMLElement;
  heading.style.cssText = "position: absolute; clip-path: inset(50%)";
  game.style.cssText = "position: absolute; inset: 0; height: 100%";

  const onLanguage: PageHooks["onLanguage"] = (language) => {
    document.documentElement.lang = language;
    document.title = game.getAttribute("heading")?.trim() || site[language].name;
    heading.textContent = document.title;
    hooks.onLanguage?.(language);
  };
  Object.assign(game, { [PAGE_HOOKS]: { ...hooks, onLanguage } });

  document.addEventListener("keydown", (event) => {
    if (event.target !== document.body) return;
    if (!game.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
  });
  return game;
}
