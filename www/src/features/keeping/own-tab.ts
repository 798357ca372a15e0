// The way out of storage that the browser will not keep: a note that says so, and a tab of its own.
import { keeping } from "../../generated/words.ts";
import { fragmentOf } from "../../storage/carry.ts";
import { WARNED_IN_TAB, WARNED_ON_DEVICE } from "../../storage/formats/screens.ts";
import type { Risk } from "../../storage/risk.ts";
import type { Button, Note } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { isOwnPage } from "../address.ts";
import { type Host, using } from "../screen.ts";

const OWN_TAB_ICON = "M10 5H5v14h14v-5M14 4h6v6M20 4l-9 9";

/** Only the site's own page is sure to open by itself. */
export function ownTabButton(host: Host<"match" | "pupil" | "notes">): Button | undefined {
  if (!isOwnPage()) return undefined;
  const press = (): void => {
    const [address] = location.href.split("#");
    const tab = open(address + fragmentOf(host.pupil, host.match.id), "_blank");
    if (tab) tab.opener = null;
    // A page that cuts its frames off from what they open gives no tab either, though one has opened.
    else host.notes.flash((language) => ({ text: keeping[language].noTab }));
  };
  return { label: keeping[host.language].ownTab, icon: OWN_TAB_ICON, press };
}

/** A frame may lose the work today, so each pupil hears of it in each tab. Safari's advice is given once. */
export const warnOnce = using(["match", "pupil", "notes"], (host, risk: Risk) => {
  const warned = risk === "iframe" ? WARNED_IN_TAB : WARNED_ON_DEVICE;
  if (host.pupil.store.read(warned)) return;
  host.pupil.store.write(warned, true);
  const note: Note = (language) => {
    const words = keeping[language];
    const way = (risk === "iframe" && ownTabButton(host)) || {
      label: words.how,
      icon: ICONS.next,
      press: () => host.open("keeping"),
    };
    const press = (): void => {
      host.notes.unpin(note);
      way.press();
    };
    return { text: words.notes[risk], button: { ...way, press } };
  };
  host.notes.pin(note);
});
