// Takes in the work that a frame has sent to this tab. Anyone can make such a link, so nothing is taken unasked.
import { handIn, keeping } from "../../generated/words.ts";
import { pupilsIn, type RestoreRefusal, restore } from "../../storage/backup.ts";
import { asWorkOf, type Carried, readFragment } from "../../storage/carry.ts";
import type { Roster } from "../../storage/roster.ts";
import { ICONS } from "../../widgets/icons.ts";
import { numbered } from "../pupils/names.ts";
import { ask, asking } from "../question.ts";
import { type Host, type Screen, sheetScreen, using } from "../screen.ts";

export const offerCarriedWork = using(["current", "voice", "notes"], (host, roster: Roster, fragment: string) => {
  const carried = readFragment(fragment);
  if (typeof carried === "string") return close(host, carried);
  const name = pupilsIn(carried.texts)[0]?.name;
  const accept = () => {
    // A child may have made a profile both here and in the frame.
    const namesake = name && !roster.has(carried.pupil) && roster.named(name);
    if (!namesake) return takeIn(host, roster, carried);
    const no = (): void => {
      const free = numbered(name, (each) => Boolean(roster.named(each)));
      takeIn(host, roster, carried);
      const member = roster.members().find(({ id }) => id === carried.pupil);
      if (member) roster.change({ ...member, name: free });
    };
    const yes = () => takeIn(host, roster, asWorkOf(namesake.id, carried));
    ask(host, (language) => handIn[language].askIfSame(name), { yes, no, back: () => host.go(offer) });
  };
  const words = () => keeping[host.language].carried;
  const back = () => close(host);
  const content = () =>
    asking("happy", words().text(name), [
      { label: words().yes, icon: ICONS.check, look: "primary", press: accept },
      { label: words().no, icon: ICONS.close, press: back },
    ]);
  const enter = () => host.voice.say(words().text(name));
  const offer: Screen = { ...sheetScreen(() => words().title, content), back, enter };
  host.go(offer);
});

function takeIn(host: Host<"current" | "notes">, roster: Roster, carried: Carried): void {
  const outcome = restore(roster.store, carried);
  if (typeof outcome === "string") {
    close(host, outcome);
    return;
  }
  roster.choose(carried.pupil);
  close(host);
  // The board must first have followed the pupil.
  setTimeout(() => {
    const saved = roster.pupil().games.get(carried.game);
    if (saved && !saved.isOver) host.current.continue(saved);
    host.open("task");
    host.notes.flash((language) => ({ text: keeping[language].arrived }));
  });
}

/** Takes the work out of the address, and goes to what that names. */
function close(host: Host<"notes">, refusal?: RestoreRefusal): void {
  history.replaceState(history.state, "", location.pathname + location.search);
  host.open("task");
  if (refusal) host.notes.pin((language) => ({ text: keeping[language].notCarried[refusal] }));
}
