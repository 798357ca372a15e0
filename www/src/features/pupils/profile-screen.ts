// A pupil's animal and name: a newcomer's, or a member's, who can also be deleted or be given the guest's work.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { pupils, shell } from "../../generated/words.ts";
import { ANIMALS, type Animal, GUEST } from "../../storage/pupil.ts";
import { isSameName, type Member, MOST_PUPILS, type Roster } from "../../storage/roster.ts";
import { buttonRow, choice, sheet } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { nameField } from "../fields.ts";
import { ask } from "../question.ts";
import { type Host, type Screen, using } from "../screen.ts";
import { face } from "./animals.ts";
import { type Child, childrenOf, renameProfile } from "./class-lists.ts";
import { firstNameOf, isGuestName, numbered, tidy } from "./names.ts";

interface Purpose {
  /** Without one, it makes a newcomer. */
  member?: Member;
  /** The children whose names are taken. Without them, everyone on the tablet. */
  neighbours?: Child[];
  joined?(newcomer: Member): void;
  /** What follows is not play. */
  isAside?: boolean | undefined;
}

export const profileScreen = using(["voice", "notes"], (host, roster: Roster, purpose: Purpose): Screen => {
  const { member, neighbours = childrenOf(roster, undefined), joined, isAside = Boolean(member) } = purpose;
  let [animal, typed] = [member?.animal ?? rarestAnimal(roster), member?.name ?? ""];
  const title = () => member?.name ?? pupils[host.language].pickAnimal;
  const animalName = () => numbered(pupils[host.language].animals[animal], isTaken);

  function isTaken(name: string): boolean {
    const others = neighbours.filter((each) => !member || each.member?.id !== member.id);
    // "Ana" alone does not tell a newcomer from the list's "Ana C.".
    const firstNames = member ? [] : others.filter(({ pupilId }) => pupilId).map((each) => firstNameOf(each.name));
    const taken = [...others.map((each) => each.name), ...firstNames];
    return name !== member?.name && taken.some((each) => isSameName(each, name));
  }

  function save() {
    const name = tidy(typed) || animalName();
    const refusal = isGuestName(name) ? "notGuest" : isTaken(name) && "nameTaken";
    if (refusal) return host.notes.flash((language) => ({ text: pupils[language][refusal](name) }));
    if (member) {
      renameProfile(roster, { ...member, name, animal });
      return host.dismiss();
    }
    const newcomer = roster.add(name, animal);
    return newcomer ? joined?.(newcomer) : sayFull(host);
  }

  function render(): TemplateResult {
    const words = pupils[host.language];
    const animals = choice<Animal>({
      legend: words.animal,
      values: ANIMALS,
      chosen: animal,
      label: (each) => words.animals[each],
      picture: (each) => face(each),
      choose(each) {
        animal = each;
        host.voice.say(words.animals[each]);
      },
    });
    const type = (name: string) => (typed = name);
    const form = html`<div class="profile">
      ${nameField({ label: words.name, name: typed, placeholder: animalName(), type, enter: save })}${animals}
      ${member ? memberButtons(host, roster, member, () => host.go(screen)) : nothing}
    </div>`;
    const [label, icon] = isAside ? [words.done, ICONS.check] : [shell[host.language].play, ICONS.play];
    return html`${sheet(title(), form)}<div class="footer">${buttonRow([{ label, icon, look: "primary", press: save }])}</div>`;
  }

  const screen: Screen = { title, render, enter: () => member || host.voice.say(title()) };
  return screen;
});

function memberButtons(host: Host<"voice">, roster: Roster, { id, name }: Member, no: () => void): TemplateResult {
  const [words, guest] = [pupils[host.language], roster.pupil(GUEST.id)];
  const give = (): void => {
    guest.giveAllTo(roster.pupil(id));
    roster.choose(id);
  };
  const remove = (): void => {
    roster.remove(id);
    host.dismiss();
  };
  const askToGive = () => ask(host, (tag) => pupils[tag].askToGive(name), { yes: give, no });
  const askToRemove = () => ask(host, (tag) => pupils[tag].askToRemove(name), { yes: remove, no, icon: ICONS.bin });
  return buttonRow([
    guest.hasWork && { label: words.takeGuestWork, icon: ICONS.download, press: askToGive },
    { label: words.remove, icon: ICONS.bin, press: askToRemove },
  ]);
}

export const sayFull = (host: Host<"notes">): void =>
  host.notes.flash((language) => ({ text: pupils[language].full(MOST_PUPILS) }));

/** So that children who cannot read can tell their pictures apart. */
export function rarestAnimal(roster: Roster): Animal {
  const taken = roster.members().map(({ animal }) => animal);
  const uses = (animal: Animal) => taken.filter((each) => each === animal).length;
  return ANIMALS.reduce((rarest, animal) => (uses(animal) < uses(rarest) ? animal : rarest));
}
