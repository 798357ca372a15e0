// A child finds themselves: among the tablet's profiles, or on their class's list.
import { html, type TemplateResult } from "lit/html.js";
import { pointingHand } from "../../board/pointing-hand.ts";
import { pupils } from "../../generated/words.ts";
import { backdropOf, type ClassList, classIdOf } from "../../storage/formats/class-lists.ts";
import { isSameName, type Member, type Roster } from "../../storage/roster.ts";
import { tiles } from "../../widgets/cards.ts";
import type { Button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { ask } from "../question.ts";
import { type Host, type Screen, sheetScreen } from "../screen.ts";
import { face } from "./animals.ts";
import {
  addProfile,
  type Child,
  childrenOf,
  enrol,
  enrolNewcomer,
  listOf,
  outsiders,
  pupilIdIn,
} from "./class-lists.ts";
import { isAnimalName, isSameFirstName } from "./names.ts";
import { profileScreen, sayFull } from "./profile-screen.ts";

export interface Choosing {
  host: Host<"voice" | "notes">;
  roster: Roster;
  classId: string | undefined;
  chosen(member: Member): void;
  /** What follows is not play. */
  isAside?: boolean;
}

export const tile = ({ name, animal, pupilId }: Child, press: () => void): Button => ({
  label: name,
  picture: face(animal, backdropOf(pupilId)),
  press,
});

/** Two classes may each have an Ana. */
function withClassName(child: Child, roster: Roster): Child {
  const className = listOf(roster, classIdOf(child.pupilId ?? ""))?.name;
  return className ? { ...child, name: `${child.name} · ${className}` } : child;
}

/** Faces to choose from. The hand shows a child who cannot read where to press: at the faces, or else at the first tile. */
export function faces(buttons: Button[], prompt?: string): TemplateResult {
  return html`<div class="faces" ?data-many=${buttons.length > 12} ?data-prompted=${!!prompt}>
    <p class="press-here">${pointingHand()}${prompt}</p>${tiles(buttons)}
  </div>`;
}

/** A question whose answers are faces. */
export function facesScreen(host: Host<"voice">, question: () => { title: string; prompt: string; answers: Button[] }) {
  const content = ({ prompt, answers } = question()) => html`<div class="pupils">${faces(answers, prompt)}</div>`;
  return { ...sheetScreen(() => question().title, content), enter: () => host.voice.say(question().prompt) };
}

/** A tile for each child, and one for a child who is not among them. `playing` is the id of the profile to mark. */
export function childTiles(choosing: Choosing, playing?: string): Button[] {
  const { host, roster, classId, chosen, isAside } = choosing;
  const [words, list, children] = [pupils[host.language], listOf(roster, classId), childrenOf(roster, classId)];
  const labelled = (child: Child): Child => {
    const hasNamesake = !classId && children.some((each) => each !== child && isSameName(each.name, child.name));
    return hasNamesake ? withClassName(child, roster) : child;
  };
  const joined = (member: Member) => join(member, list, choosing);
  const add = () => host.go(profileScreen(host, roster, { neighbours: children, joined, isAside }));
  return [
    ...children.map((child) => ({
      ...tile(labelled(child), () => (child.member ? chosen(child.member) : arrive(child, choosing))),
      ...(playing && child.member?.id === playing && { pressed: true }),
    })),
    { label: list ? words.notListed : words.add, icon: ICONS.plus, press: add },
  ];
}

/** A child who is not on the list joins its class all the same. */
function join(member: Member, list: ClassList | undefined, { roster, chosen }: Choosing): void {
  if (list) enrolNewcomer(roster, member, list);
  chosen(member);
}

/** A listed child's first time on this tablet. A profile from before the list may be theirs. */
function arrive(child: Child, choosing: Choosing): void {
  const { host, roster, chosen } = choosing;
  const start = (): void => {
    const member = addProfile(roster, child);
    if (member) chosen(member);
    else sayFull(host);
  };
  const claims = outsiders(roster)
    .filter(({ id, name }) => (isSameFirstName(name, child.name) || isAnimalName(name)) && roster.pupil(id).hasWork)
    .map((member) => tile(member, () => become(member, child, choosing)));
  const question = ({ playedBefore, firstTime } = pupils[host.language]) => {
    const isNew = { label: firstTime, icon: ICONS.plus, press: start };
    return { title: child.name, prompt: playedBefore, answers: [isNew, ...claims] };
  };
  if (claims.length === 0) start();
  else host.go(facesScreen(host, question));
}

/** The profile keeps its work and its animal, and takes the list's name. */
function become(member: Member, { name, pupilId = "" }: Child, { host, roster, chosen }: Choosing): void {
  const yes = (): void => {
    roster.change({ ...member, name });
    enrol(roster.pupil(member.id), pupilId);
    chosen({ ...member, name });
  };
  if (isSameFirstName(member.name, name)) yes();
  else ask(host, (language) => pupils[language].askToBecome(member.name, name), { yes });
}

/** A profile's child finds their name on the list. */
export function findOnList(member: Member, list: ClassList, choosing: Choosing): Screen {
  return facesScreen(choosing.host, () => {
    const words = pupils[choosing.host.language];
    const free = childrenOf(choosing.roster, list.id).filter((child) => !child.member);
    const answers = free.map((child) => tile(child, () => become(member, child, choosing)));
    answers.push({ label: words.notListed, icon: ICONS.plus, press: () => join(member, list, choosing) });
    return { title: member.name, prompt: words.findOnList(list.name), answers };
  });
}

/** For a child whose profile is under a nickname, or in last year's class. */
export function alreadyHereButton(choosing: Choosing): Button | undefined {
  const { host, roster, classId } = choosing;
  const [list, members] = [listOf(roster, classId), outsiders(roster, classId)];
  if (!list || members.length === 0) return undefined;
  const answer = (member: Member) => {
    const labelled = withClassName({ ...member, pupilId: pupilIdIn(roster.pupil(member.id)) }, roster);
    return tile(labelled, () => host.go(findOnList(member, list, choosing)));
  };
  const words = () => pupils[host.language];
  const question = () => ({ title: words().alreadyHere, prompt: words().tapYours, answers: members.map(answer) });
  return { label: words().alreadyHere, icon: ICONS.link, press: () => host.go(facesScreen(host, question)) };
}
