// The game page's first script. It fetches the pupil's language, the game and its core, in that order.
// The element's children show meanwhile.

import { loading } from "../generated/words.ts";
import { browserLanguage, LANGUAGES, matchLanguage } from "../i18n/index.ts";
import { Download } from "./download.ts";
import { shared } from "./release.ts";

const language = matchLanguage(new URLSearchParams(location.search).get("lang") ?? "") ?? browserLanguage();
const words = loading[language];
const status = Object.assign(document.createElement("output"), { textContent: words.loading });
const button = Object.assign(document.createElement("button"), { textContent: words.tryAgain, hidden: true });
button.style.cssText = "margin: 0.5em; padding: 0.4em 1em; font: inherit";

(document.querySelector("h1") as HTMLElement).style.cssText = "position: absolute; clip-path: inset(50%)";
for (const paragraph of document.querySelectorAll<HTMLElement>("sementes-game p")) {
  // The game's own font, which is then loaded before the game needs it.
  paragraph.style.cssText = "margin: 40vh 1em 0; font: 700 1em/2 ui-rounded, system-ui, sans-serif; text-align: center";
  (paragraph.querySelector("a") as HTMLAnchorElement).search = location.search;
  if (paragraph.lang === language) paragraph.prepend(status, button, document.createElement("br"));
  else paragraph.remove();
}

// Someone who has been here may have chosen any language.
const languages = hasBeenHere() ? LANGUAGES : [language];
const downloads = languages.map((each) => new Download(`game-${each}.js`, () => shared.words[each], follow));
shared.fetchCore = () => downloads.push(new Download("game-core.js", () => shared.core, follow));
button.onclick = () => {
  for (const download of downloads) download.tryAgain();
};

function follow(): void {
  const isGameNext = downloads.length === languages.length && languages.every((each) => shared.words[each]);
  if (isGameNext) downloads.push(new Download("game.js", () => shared.chunks, follow));
  button.hidden = !downloads.some(({ hasFailed }) => hasFailed);
  status.textContent = button.hidden ? words.loading : words.failed;
}

function hasBeenHere(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("sementes:"));
  } catch {
    return false;
  }
}
