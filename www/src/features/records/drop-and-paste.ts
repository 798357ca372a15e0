// What is dropped, pasted or put in the address. On the site, the code that reads it arrives after the first screen.

import { isOwnPage } from "../address.ts";
import type { Opener } from "../screen.ts";

type WithOpener = (use: (opener: Opener) => unknown) => void;

/** Opens what is dropped or pasted on `surface`, until `signal` aborts. Text that is meant for a field goes there. */
export function acceptGames(withOpener: WithOpener, surface: HTMLElement, signal: AbortSignal): void {
  const receive = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData("text/plain");
    // A word processor puts a picture of the text on the clipboard too.
    const files = [...(data?.files ?? [])].filter(({ type }) => !text || !type.startsWith("image/"));
    const isForField = (event.composedPath()[0] as Element).matches?.("input, textarea");
    if (files.length > 0) withOpener((opener) => opener.openFiles(files));
    else if (text && !isForField) withOpener((opener) => opener.open(text));
    else return;
    event.preventDefault();
  };
  // A friend's offer changes only the fragment, for which a browser loads no new page.
  const follow = () =>
    isOwnPage() && location.hash.startsWith("#friend=") && withOpener((opener) => opener.open(location.href));
  addEventListener("hashchange", follow, { signal });
  // Names leave the address once they are read, so that a reload does not offer a hand-in to the tablet's next pupil.
  const restore = (): void => {
    const { hash, pathname, search } = location;
    if (!isOwnPage() || !/^#(handin|class\d)/i.test(hash)) return;
    withOpener((opener) => {
      history.replaceState(history.state, "", pathname + search);
      opener.openHandIn(hash);
    });
  };
  addEventListener("hashchange", restore, { signal });
  queueMicrotask(restore);
  surface.addEventListener("dragover", (event) => event.preventDefault(), { signal });
  surface.addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
  surface.addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
}
