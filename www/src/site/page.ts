// The site's game page, around the element. Each way of loading the game runs it first.
import { fillPageWithGame } from "../element/whole-page.ts";
import { site } from "../generated/words.ts";

export function preparePage(): void {
  const [teachers, privacy] = [...document.querySelectorAll("a[slot]")] as [HTMLAnchorElement, HTMLAnchorElement];
  // Those pages do not belong inside a school's frame.
  if (window.parent !== window) for (const link of [teachers, privacy]) link.target = "_blank";
  fillPageWithGame({
    stylesAddress: (document.scripts.namedItem("loading") as HTMLScriptElement).src.replace(
      "loading.js",
      "sementes.css",
    ),
    onLanguage(language) {
      Object.assign(teachers, { textContent: site[language].teachers, search: `lang=${language}`, hidden: false });
      Object.assign(privacy, { textContent: site[language].privacy, hash: language, hidden: false });
    },
  });
}
