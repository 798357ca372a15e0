import type { Host } from "../features/screen.ts";
import { site } from "../generated/words.ts";
import type { Button } from "../widgets/controls.ts";
import { ICONS } from "../widgets/icons.ts";

/** Safari before 16.4 has only these. */
interface Prefixed {
  webkitFullscreenEnabled?: boolean;
  webkitFullscreenElement?: Element | null;
  webkitRequestFullscreen?(): void;
  webkitExitFullscreen?(): void;
}

/** None on an iPhone, or in a frame that does not allow it. */
export function fullScreenTile(host: Host<"frame">): Button | false {
  const page: Document & Prefixed = document;
  const frame: HTMLElement & Prefixed = host.frame.element;
  if (!(page.fullscreenEnabled ?? page.webkitFullscreenEnabled)) return false;

  const isFull = () => Boolean(page.fullscreenElement ?? page.webkitFullscreenElement);
  const name = isFull() ? "leaveFullScreen" : "fullScreen";
  const press = async (): Promise<void> => {
    host.go();
    try {
      if (isFull()) await (page.exitFullscreen ?? page.webkitExitFullscreen).call(page);
      else await (frame.requestFullscreen ?? frame.webkitRequestFullscreen).call(frame);
    } catch {
      // The browser may still say no, and the game goes on at the size it has.
    }
  };
  // The browser's own Escape can end it while the menu is open.
  frame.onfullscreenchange = () => host.update();
  return { label: site[host.language][name], icon: ICONS[name], press };
}
