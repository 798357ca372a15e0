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
    for (const link of links) {
      const textContent = site[language][link.id as "teachers"];
      Object.assign(link, { textContent, search: `lang=${language}`, hidden: false });
    }
  },
});
joinSite(partsArrived);
