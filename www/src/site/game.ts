// The site's game page.

import { fillPageWithGame } from "../element/whole-page.ts";
import { shell, site } from "../generated/words.ts";
import { browserLanguage, matchLanguage } from "../i18n/index.ts";
import { joinSite } from "./join.ts";

const teachers = document.querySelector("a[slot]") as HTMLAnchorElement;
// The teachers' page does not belong inside a school's frame.
if (window.parent !== window) teachers.target = "_blank";

const game = fillPageWithGame({
  onLanguage(language) {
    Object.assign(teachers, { textContent: site[language].teachers, search: `lang=${language}`, hidden: false });
  },
});
joinSite();

// The element's children show until its script has run, which is never if the host will not serve it as one.
const language = matchLanguage(game.lang) ?? browserLanguage();
for (const paragraph of game.querySelectorAll("p")) {
  if (paragraph.lang !== language) paragraph.remove();
  paragraph.style.cssText = "margin: 40vh 1em 0; font: 1em/2.75 system-ui, sans-serif; text-align: center";
  paragraph.prepend(shell[language].loading, document.createElement("br"));
  (paragraph.querySelector("a") as HTMLAnchorElement).search = location.search;
}
