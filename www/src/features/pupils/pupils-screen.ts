// "Who is playing?"
import { html, type TemplateResult } from "lit/html.js";
import { handIn, pupils, shell } from "../../generated/words.ts";
import { CLASS_LIST, type ClassList } from "../../storage/formats/class-lists.ts";
import { GUEST } from "../../storage/pupil.ts";
import type { Member, Roster } from "../../storage/roster.ts";
import { tiles } from "../../widgets/cards.ts";
import { type Button, buttonRow, type PlayArea } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { ask } from "../question.ts";
import { type Host, type Screen, sheetScreen, using } from "../screen.ts";
import { face } from "./animals.ts";
import { alreadyHereButton, type Choosing, childTiles, faces } from "./choosing.ts";
import { allLists, listOf } from "./class-lists.ts";
import { numbered } from "./names.ts";
import { profileScreen, rarestAnimal, sayFull } from "./profile-screen.ts";

const USES = ["pupil", "voice", "notes"] as const;
type Uses = (typeof USES)[number];
type Offered = [faces: TemplateResult, others: PlayArea["buttons"]];

export const pupilsScreen = using(USES, (host, roster: Roster): Screen => {
  /** The task's class or, where it names none, one that the child has turned to. */
  let classId = host.settings.group;
  let isEditing = false;
  const canEdit = () => roster.members().length + allLists(roster).length > 0;
  const title = () => (isEditing ? pupils[host.language].whoToChange : shell[host.language].whoIsPlaying);

  function content(): TemplateResult {
    const words = pupils[host.language];
    const [label, icon] = isEditing ? [words.done, ICONS.check] : [words.change, ICONS.pencil];
    const editing = canEdit() && { label, icon, press: () => (isEditing = !isEditing) };
    const [main, others] = isEditing ? toChange(host, roster) : toPlay(host, roster, classId, (id) => (classId = id));
    return html`<div class="pupils" ?data-editing=${isEditing}>
      ${main}${buttonRow([...others, editing])}<p class="small-print">${words.staysHere}</p>
    </div>`;
  }

  return {
    ...sheetScreen(title, content),
    kind: "pupils",
    route: () => ({ name: "pupils" }),
    subtitle: () => (!isEditing && listOf(roster, classId)?.name) || "",
    enter() {
      isEditing &&= canEdit();
      host.voice.say(title());
    },
    get hasNoWayBack() {
      return !this.back && roster.isAsking(host.settings);
    },
    get back() {
      const { settings } = host;
      if (isEditing) return () => (isEditing = false);
      if (classId !== settings.group) return () => (classId = settings.group);
      const isAtTask = (settings.lesson || settings.puzzles) && !roster.isAsking(settings);
      return isAtTask ? () => host.open("task") : undefined;
    },
  };
});

function toPlay(host: Host<Uses>, roster: Roster, classId: string | undefined, turnTo: (id: string) => void): Offered {
  const { language, pupil } = host;
  const choosing: Choosing = { host, roster, classId, chosen: ({ id }) => roster.choose(id) };
  const playing = roster.turn().chosenAt > 0 ? pupil.id : undefined;
  const children = childTiles(choosing, playing);
  const press = () => playAsGuest(host, roster);
  const pressed = playing === GUEST.id || undefined;
  const guest = { label: shell[language].guest, picture: face(undefined), press, pressed };
  // Without a task, results still go to a teacher or to another tablet from here.
  const mayHandIn = pupil.id !== GUEST.id && pupil.hasWork && !classId;
  const others = [
    ...(classId ? [] : allLists(roster)).map(({ id, name }) => ({
      label: name,
      icon: ICONS.book,
      press: () => turnTo(id),
    })),
    alreadyHereButton(choosing),
    mayHandIn && { label: handIn[language].takeAlong, icon: ICONS.link, press: () => host.open("hand-in") },
  ];
  return [faces([...children, guest], children.length > 1 ? pupils[language].tapYours : undefined), others];
}

function toChange(host: Host<Uses>, roster: Roster): Offered {
  const change = (member: Member): Button => {
    const press = () => host.go(profileScreen(host, roster, { member }));
    return { label: member.name, picture: face(member.animal), icon: ICONS.pencil, press };
  };
  const forget = ({ id, name }: ClassList): Button => {
    const yes = (): void => {
      roster.store.remove(CLASS_LIST, id);
      host.dismiss();
    };
    const press = () => ask(host, (language) => pupils[language].askToForgetList(name), { yes, icon: ICONS.bin });
    return { label: pupils[host.language].forgetList(name), icon: ICONS.bin, press };
  };
  return [tiles(roster.members().map(change)), allLists(roster).map(forget)];
}

/** Where a task asks, each guest may be another child. What the last one did is then put by, under a name of its own. */
function playAsGuest(host: Host<Uses>, roster: Roster) {
  const guest = roster.pupil(GUEST.id);
  const yes = () => roster.choose(GUEST.id);
  const isAsked = host.settings.pupil === "ask" || roster.isAsking(host.settings);
  if (!isAsked || !guest.hasWork) return yes();
  const startClean = () => {
    const name = numbered(pupils[host.language].earlierGuest, (each) => !!roster.named(each));
    const member = roster.add(name, rarestAnimal(roster));
    if (!member) return sayFull(host);
    guest.giveAllTo(roster.pupil(member.id));
    yes();
  };
  // Until it is answered nobody is playing, so a reload cannot get round it. That change is drawn first.
  roster.askAgain();
  queueMicrotask(() => ask(host, (tag) => pupils[tag].askIfSameGuest, { yes, no: startClean, back: host.dismiss }));
}
