// Fetches what the first screen could do without, and says when it is late or has failed.

import { loadScreens } from "../app/screens.ts";
import { downloads } from "../engine/retry.ts";
import { loadTux } from "../engine/think.ts";
import { isOwnPage } from "../features/address.ts";
import type { Notes } from "../features/screen.ts";
import { loading as words } from "../generated/words.ts";
import type { Note } from "../widgets/controls.ts";
import { ICONS } from "../widgets/icons.ts";

/** Tux looks as if he were thinking for this long, before a note says that he is not here yet. */
const LATE_MILLIS = 1500;

const FAILED: Note = (language) => ({
  text: words[language].failed,
  button: { label: words[language].tryAgain, icon: ICONS.cycle, press: tryAgain },
});
const LATE: Note = (language) => ({ text: words[language].tuxIsLate });

/** It starts once the first screen is painted. */
export async function fetchTheRest(): Promise<void> {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await Promise.all([loadScreens(), loadTux()]);
}

export function noteLateParts(notes: Notes, signal: AbortSignal): void {
  const tell = (mayBeLate: boolean): void => {
    if (signal.aborted) return;
    notes[downloads.failing ? "pin" : "unpin"](FAILED);
    if (downloads.failing || !downloads.isTuxAwaited) notes.unpin(LATE);
    else if (mayBeLate) notes.pin(LATE);
    else setTimeout(tell, LATE_MILLIS, true);
  };
  downloads.addEventListener("change", () => tell(false), { signal });
}

/**
 * Only a new page gets past another release, or past an older browser's memory of a failed import. The game is saved,
 * but a reload with no network would leave the pupil with nothing.
 */
async function tryAgain(): Promise<void> {
  downloads.dispatchEvent(new Event("retry"));
  if (!isOwnPage()) return;
  const answer = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  if (answer?.ok && downloads.failing) location.reload();
}
