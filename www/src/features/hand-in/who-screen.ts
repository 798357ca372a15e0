// A guest has no name to hand in under, so they first say who they are.
import { html, type TemplateResult } from "lit/html.js";
import { handIn, pupils } from "../../generated/words.ts";
import { GUEST } from "../../storage/pupil.ts";
import type { Member, Roster } from "../../storage/roster.ts";
import { tiles } from "../../widgets/cards.ts";
import { type Button, sheet } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { face } from "../pupils/animals.ts";
import { ProfileScreen } from "../pupils/profile-screen.ts";
import { QuestionScreen } from "../question-screen.ts";
import type { Basics, Navigation, Notes, Screen, Speaking } from "../screen.ts";

type Host = Basics & Navigation & Speaking & Notes;

/** "Who are you?", with these answers. */
export function whoScreen(host: Host, answers: () => Button[], back: () => void): Screen {
  const title = () => handIn[host.language].who;
  const render = (): TemplateResult => sheet(title(), html`<div class="pupils">${tiles(answers())}</div>`);
  return { title, render, back, enter: () => host.say(title()) };
}

export function guestScreen(host: Host, roster: Roster): Screen {
  const guest = roster.pupil(GUEST.id);
  const no = () => host.go(screen);
  const become = ({ id }: Member): void => {
    guest.giveAllTo(roster.pupil(id));
    roster.choose(id);
    // The new turn starts afresh at the render that is now due.
    queueMicrotask(() => host.open("hand-in"));
  };
  // A slip of the finger must not put this work under a classmate's name.
  const ask = (member: Member): void => {
    const yes = () => become(member);
    if (guest.hasWork) host.go(new QuestionScreen(host, (tag) => pupils[tag].askToGive(member.name), { yes, no }));
    else yes();
  };
  const join = () => host.go(new ProfileScreen(host, roster, undefined, no, become));
  const answers = () => [
    ...roster.members().map((each) => ({ label: each.name, picture: face(each.animal), press: () => ask(each) })),
    { label: pupils[host.language].add, icon: ICONS.plus, press: join },
  ];
  const screen = whoScreen(host, answers, () => host.open("task"));
  return screen;
}
