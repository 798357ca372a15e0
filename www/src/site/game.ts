// The site's game page: the element with its first screen, and then the rest.

import "../element/define.ts";
import { fillPageWithGame } from "../element/whole-page.ts";
import { site } from "../generated/words.ts";
import { joinSite } from "./join.ts";
import { fetchParts, partsArrived } from "./parts.ts";

const links = document.querySelectorAll<HTMLAnchorElement>("a[slot]");
// Those pages do not belong inside a school's frame.
if (window.parent !== window) for (const link of links) link.target = "_blank";

fillPageWithGame({
  onStart: ({ host }) => fetchParts(host),
  onLanguage(language) {
    const [teachers, privacy] = [...links] as [HTMLAnchorElement, HTMLAnchorElement];
    Object.assign(teachers, { textContent: site[language].teachers, search: `lang=${language}`, hidden: false });
    Object.assign(privacy, { textContent: site[language].privacy, hash: language, hidden: false });
  },
});
joinSite(partsArrived);
