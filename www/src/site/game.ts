// The site's game page: the element with its first screen, and then the rest.

import { defineElement } from "../element/define.ts";
import { fillPageWithGame } from "../element/whole-page.ts";
import { site } from "../generated/words.ts";
import { joinSite } from "./join.ts";
import { coreArrived } from "./late-core.ts";
import { fetchParts, partsArrived } from "./parts.ts";
import { rehearse } from "./rehearsal.ts";

const links = document.querySelectorAll<HTMLAnchorElement>("a[slot]");
// Those pages do not belong inside a school's frame.
if (window.parent !== window) for (const link of links) link.target = "_blank";

let endRehearsal: (() => void) | undefined;
// In a task of its own, so that a core which comes at once, as from a cache, can call it off.
const rehearsalDue = setTimeout(() => {
  endRehearsal = rehearse();
});

void coreArrived.then(() => {
  clearTimeout(rehearsalDue);
  endRehearsal?.();
  defineElement();
  fillPageWithGame({
    onStart: ({ host }) => fetchParts(host),
    onLanguage(language) {
      const [teachers, privacy] = [...links] as [HTMLAnchorElement, HTMLAnchorElement];
      Object.assign(teachers, { textContent: site[language].teachers, search: `lang=${language}`, hidden: false });
      Object.assign(privacy, { textContent: site[language].privacy, hash: language, hidden: false });
    },
  });
});
joinSite(partsArrived);
