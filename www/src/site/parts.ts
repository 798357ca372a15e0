// Fetches what the first screen could do without, until it has arrived, and says when it is late or has failed.

import { otherScreens } from "../app/screens.ts";
import { thinker } from "../engine/think.ts";
import type { Basics, Notes } from "../features/screen.ts";
import { loading as words } from "../generated/words.ts";
import type { Note } from "../widgets/controls.ts";
import { ICONS } from "../widgets/icons.ts";
import { Download } from "./download.ts";

type Host = Basics & Notes;

/** Tux looks as if he were thinking for this long, before a note says that he is not here yet. */
const LATE_MILLIS = 1500;

export const partsArrived = Promise.all([otherScreens.arrival, thinker.arrival]);

export function fetchParts(host: Host): void {
  const downloads = [
    new Download("game-screens.js", () => otherScreens.value, tell),
    new Download("game-tux.js", () => thinker.value, tell),
  ];
  let isTuxLate = false;

  const tryAgain = (): void => {
    for (const download of downloads) download.tryAgain();
  };
  const failed: Note = (language) => ({
    text: words[language].failed,
    button: { label: words[language].tryAgain, icon: ICONS.cycle, press: tryAgain },
  });
  const late: Note = (language) => ({ text: words[language].tuxIsLate });

  function tell(): void {
    const hasFailed = downloads.some((download) => download.hasFailed);
    host[hasFailed ? "pinNote" : "unpinNote"](failed);
    host[isTuxLate && !thinker.value && !hasFailed ? "pinNote" : "unpinNote"](late);
  }

  // The pupil may have closed the note.
  otherScreens.onAwaited = tell;
  thinker.onAwaited = () =>
    setTimeout(() => {
      isTuxLate = true;
      tell();
    }, LATE_MILLIS);
}
