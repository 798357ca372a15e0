// Takes in the work that a frame has sent to this tab. Anyone can make such a link, so nothing is taken unasked.
import { html } from "lit/html.js";
import { tux } from "../../board/tux.ts";
import { handIn, keeping } from "../../generated/words.ts";
import { pupilsIn, type RestoreRefusal, restore } from "../../storage/backup.ts";
import { asWorkOf, type Carried, readFragment } from "../../storage/carry.ts";
import type { Roster } from "../../storage/roster.ts";
import { speech } from "../../widgets/cards.ts";
import { buttonRow, sheet } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { numbered } from "../pupils/names.ts";
import { QuestionScreen } from "../question-screen.ts";
import type { Host, Screen } from "../screen.ts";

type Uses = "current" | "voice" | "notes";

export function offerCarriedWork(host: Host<Uses>, roster: Roster, fragment: string): void {
  const carried = readFragment(fragment);
  if (typeof carried === "string") {
    close(host, carried);
    return;
  }
  const name = pupilsIn(carried.texts)[0]?.name;
  const yes = (): void => {
    // A child may have made a profile both here and in the frame.
    const namesake = name && !roster.has(carried.pupil) && roster.named(name);
    if (!namesake) {
      takeIn(host, roster, carried);
      return;
    }
    const answers = {
      yes: () => takeIn(host, roster, asWorkOf(namesake.id, carried)),
      no() {
        const free = numbered(name, (each) => Boolean(roster.named(each)));
        takeIn(host, roster, carried);
        const member = roster.members().find(({ id }) => id === carried.pupil);
        if (member) roster.change({ ...member, name: free });
      },
      back: () => host.go(offer),
    };
    host.go(new QuestionScreen(host, (language) => handIn[language].askIfSame(name), answers));
  };
  const offer = offerScreen(host, name, yes);
  host.go(offer);
}

function offerScreen(host: Host<Uses>, name: string | undefined, yes: () => void): Screen {
  const words = () => keeping[host.language].carried;
  return {
    title: () => words().title,
    enter: () => host.voice.say(words().text(name)),
    back: () => close(host),
    render() {
      const question = speech({ speaker: tux("happy"), words: words().text(name) });
      const buttons = buttonRow([
        { label: words().yes, icon: ICONS.check, look: "primary", press: yes },
        { label: words().no, icon: ICONS.close, press: () => close(host) },
      ]);
      return sheet(words().title, html`<div class="asking">${question}${buttons}</div>`);
    },
  };
}

function takeIn(host: Host<Uses>, roster: Roster, carried: Carried): void {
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
function close(host: Host<Uses>, refusal?: RestoreRefusal): void {
  history.replaceState(history.state, "", location.pathname + location.search);
  host.open("task");
  if (refusal) host.notes.pin((language) => ({ text: keeping[language].notCarried[refusal] }));
}
