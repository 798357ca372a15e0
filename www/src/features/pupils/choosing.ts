// A child finds themselves: among the tablet's profiles, or on their class's list.
import { html, type TemplateResult } from "lit/html.js";
import { pointingHand } from "../../board/pointing-hand.ts";
import { pupils } from "../../generated/words.ts";
import { backdropOf, type ClassList, classIdOf } from "../../storage/formats/class-lists.ts";
import { type Member, MOST_PUPILS, type Roster } from "../../storage/roster.ts";
import { tiles } from "../../widgets/cards.ts";
import { type Button, buttonRow, sheet } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { QuestionScreen } from "../question-screen.ts";
import type { Host, Screen } from "../screen.ts";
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
import { firstNameOf, isAnimalName, isSameName } from "./names.ts";
import { ProfileScreen } from "./profile-screen.ts";

export interface Choosing {
  host: Host<"voice" | "notes">;
  roster: Roster;
  classId: string | undefined;
  chosen(member: Member): void;
  /** Returns to the screen that shows the tiles. */
  back(): void;
  /** What follows is not play. */
  isAside?: boolean;
}

const tile = ({ name, animal, pupilId }: Child, press: () => void): Button => ({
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

/** A question whose answers are faces, with any other answers under them. */
export function facesScreen(
  host: Host<"voice" | "notes">,
  words: () => { title: string; prompt: string },
  answers: () => [faces: Button[], others?: (Button | false | undefined)[]],
  back: () => void,
): Screen {
  const render = (): TemplateResult => {
    const [{ title, prompt }, [main, others = []]] = [words(), answers()];
    return sheet(title, html`<div class="pupils">${faces(main, prompt)}${buttonRow(others)}</div>`);
  };
  return { title: () => words().title, render, back, enter: () => host.voice.say(words().prompt) };
}

export const sayFull = (host: Host<"notes">): void =>
  host.notes.flash((language) => ({ text: pupils[language].full(MOST_PUPILS) }));

/** A tile for each child, and one for a child who is not among them. `playing` is the id of the profile to mark. */
export function childTiles(choosing: Choosing, playing?: string): Button[] {
  const { host, roster, classId, chosen, back } = choosing;
  const [words, list, children] = [pupils[host.language], listOf(roster, classId), childrenOf(roster, classId)];
  const labelled = (child: Child): Child => {
    const hasNamesake = !classId && children.some((each) => each !== child && isSameName(each.name, child.name));
    return hasNamesake ? withClassName(child, roster) : child;
  };
  const joined = (member: Member): void => {
    if (list) enrolNewcomer(roster, member, list);
    chosen(member);
  };
  const join = () =>
    host.go(new ProfileScreen(host, roster, { neighbours: children, back, joined, isAside: choosing.isAside }));
  return [
    ...children.map((child) => ({
      ...tile(labelled(child), () => (child.member ? chosen(child.member) : arrive(child, choosing))),
      ...(playing && child.member?.id === playing && { pressed: true }),
    })),
    { label: list ? words.notListed : words.add, icon: ICONS.plus, press: join },
  ];
}

/** A listed child's first time on this tablet. A profile from before the list may be theirs. */
function arrive(child: Child, { host, roster, chosen, back }: Choosing): void {
  const start = (): void => {
    const member = addProfile(roster, child);
    if (member) chosen(member);
    else sayFull(host);
  };
  const mayBeOwn = ({ name }: Member) => isSameName(firstNameOf(name), firstNameOf(child.name)) || isAnimalName(name);
  const earlier = outsiders(roster).filter((member) => mayBeOwn(member) && roster.pupil(member.id).hasWork);
  const claim = (member: Member) => tile(member, () => become(member, child, { host, roster, chosen, back }));
  const words = () => ({ title: child.name, prompt: pupils[host.language].playedBefore });
  const isNew = (): Button => ({ label: pupils[host.language].firstTime, icon: ICONS.plus, press: start });
  if (earlier.length === 0) start();
  else host.go(facesScreen(host, words, () => [[isNew(), ...earlier.map(claim)]], back));
}

/** The profile keeps its work and its animal, and takes the list's name. */
function become(member: Member, { name, pupilId = "" }: Child, choosing: Omit<Choosing, "classId">): void {
  const { host, roster, chosen, back } = choosing;
  const yes = (): void => {
    roster.change({ ...member, name });
    enrol(roster.pupil(member.id), pupilId);
    chosen({ ...member, name });
  };
  if (isSameName(firstNameOf(member.name), firstNameOf(name))) yes();
  else host.go(new QuestionScreen(host, (tag) => pupils[tag].askToBecome(member.name, name), { yes, no: back }));
}

/** A profile's child finds their name on the list. */
export function findOnList(member: Member, list: ClassList, choosing: Choosing): Screen {
  const { host, roster, chosen, back } = choosing;
  const join = (): void => {
    enrolNewcomer(roster, member, list);
    chosen(member);
  };
  const answers = (): [Button[]] => [
    [
      ...childrenOf(roster, list.id).flatMap((child) =>
        child.member ? [] : tile(child, () => become(member, child, choosing)),
      ),
      { label: pupils[host.language].notListed, icon: ICONS.plus, press: join },
    ],
  ];
  return facesScreen(
    host,
    () => ({ title: member.name, prompt: pupils[host.language].findOnList(list.name) }),
    answers,
    back,
  );
}

/** For a child whose profile is under a nickname, or in last year's class. */
export function alreadyHereButton(choosing: Choosing): Button | undefined {
  const { host, roster, classId, back } = choosing;
  const [list, members] = [listOf(roster, classId), outsiders(roster, classId)];
  if (!list || members.length === 0) return undefined;
  const words = () => ({ title: pupils[host.language].alreadyHere, prompt: pupils[host.language].tapYours });
  const labelled = (member: Member) =>
    withClassName({ ...member, pupilId: pupilIdIn(roster.pupil(member.id)) }, roster);
  const answers = (): [Button[]] => [
    members.map((each) => tile(labelled(each), () => host.go(findOnList(each, list, choosing)))),
  ];
  return { label: words().title, icon: ICONS.link, press: () => host.go(facesScreen(host, words, answers, back)) };
}
