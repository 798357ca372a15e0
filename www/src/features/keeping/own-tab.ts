// The way out of storage that the browser will not keep: a note that says so, and a tab of its own that takes the work.
import { html } from "lit/html.js";
import { tux } from "../../board/tux.ts";
import { keeping } from "../../generated/words.ts";
import { pupilsIn, restore } from "../../storage/backup.ts";
import { type Carried, fragmentOf, readFragment } from "../../storage/carry.ts";
import { WARNED_IN_TAB, WARNED_ON_DEVICE } from "../../storage/formats/screens.ts";
import type { Risk } from "../../storage/risk.ts";
import { speech } from "../../widgets/cards.ts";
import { type Button, buttonRow, type Note, sheet } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { isOwnPage } from "../address.ts";
import type { Basics, Navigation, Notes, Play, Pupils, Speaking } from "../screen.ts";

export type Host = Basics & Navigation & Notes & Play & Pupils & Speaking;

const OWN_TAB_ICON = "M10 5H5v14h14v-5M14 4h6v6M20 4l-9 9";

/** Only the site's own page is sure to open by itself. */
export function ownTabButton(host: Host): Button | undefined {
  if (!isOwnPage()) return undefined;
  const press = (): void => {
    const [address] = location.href.split("#");
    const tab = open(address + fragmentOf(host.pupil, host.match.id), "_blank");
    if (tab) tab.opener = null;
    // A page that cuts its frames off from what they open gives no tab either, though one has opened.
    else host.flashNote((language) => ({ text: keeping[language].noTab }));
  };
  return { label: keeping[host.language].ownTab, icon: OWN_TAB_ICON, press };
}

/** A frame may lose the work today, so each pupil hears of it in each tab. Safari's advice is given once. */
export function warnOnce(host: Host, risk: Risk): void {
  const warned = risk === "frame" ? WARNED_IN_TAB : WARNED_ON_DEVICE;
  if (host.pupil.store.read(warned)) return;
  host.pupil.store.write(warned, true);
  const note: Note = (language) => {
    const words = keeping[language];
    const way = (risk === "frame" && ownTabButton(host)) || {
      label: words.how,
      icon: ICONS.next,
      press: () => host.open("keeping"),
    };
    const press = (): void => {
      host.unpinNote(note);
      way.press();
    };
    return { text: words.notes[risk], button: { ...way, press } };
  };
  host.pinNote(note);
}

/** Anyone can make such a link, and the guest here may be another child, so nothing is taken unasked. */
export function offerCarriedWork(host: Host, fragment: string): void {
  const carried = readFragment(fragment);
  const close = (): void => {
    history.replaceState(history.state, "", location.pathname + location.search);
    host.open("task");
  };
  const refuse = (cause: "damaged" | "newer" | "full"): void => {
    close();
    host.pinNote((language) => ({ text: keeping[language].notCarried[cause] }));
  };
  if (typeof carried === "string") {
    refuse(carried);
    return;
  }
  const name = pupilsIn(carried.texts)[0]?.name;
  const yes = (): void => {
    const outcome = restore(host.pupil.store, carried);
    if (typeof outcome === "string") refuse(outcome);
    else takeUp(host, carried, close);
  };
  const words = () => keeping[host.language].carried;
  host.go({
    title: () => words().title,
    enter: () => host.say(words().text(name)),
    back: close,
    render() {
      const buttons = buttonRow([
        { label: words().yes, icon: ICONS.check, look: "primary", press: yes },
        { label: words().no, icon: ICONS.close, press: close },
      ]);
      return sheet(
        words().title,
        html`<div class="asking">${speech({ speaker: tux("happy"), words: words().text(name) })}${buttons}</div>`,
      );
    },
  });
}

function takeUp(host: Host, { pupil, game }: Carried, close: () => void): void {
  host.pupils?.choose(pupil);
  close();
  // The board must first have followed the pupil.
  setTimeout(() => {
    const saved = host.pupil.games.get(game);
    if (saved && !saved.isOver) host.current.continue(saved);
    host.open("task");
    host.flashNote((language) => ({ text: keeping[language].arrived }));
  });
}
