// A pupil's animal and name: a newcomer's, or a member's, who can also be deleted or be given the guest's work.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { pupils, shell } from "../../generated/words.ts";
import { ANIMALS, type Animal, GUEST } from "../../storage/pupil.ts";
import { LONGEST_NAME, type Member, MOST_PUPILS, type Roster } from "../../storage/roster.ts";
import { buttonRow, choice, sheet } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { QuestionScreen } from "../question-screen.ts";
import { type Host, type Screen, WithHost } from "../screen.ts";
import { face } from "./animals.ts";
import { type Child, childrenOf, renameProfile } from "./class-lists.ts";
import { firstNameOf, isGuestName, isSameName, numbered, tidy } from "./names.ts";

interface Purpose {
  /** Without one, it makes a newcomer. */
  member?: Member;
  /** The children whose names are taken. */
  neighbours?: Child[];
  back(): void;
  /** Without it, a newcomer's turn begins. */
  joined?(member: Member): void;
  /** What follows is not play. */
  isAside?: boolean | undefined;
}

export class ProfileScreen extends WithHost<"voice" | "notes"> implements Screen {
  readonly back: () => void;
  readonly #roster: Roster;
  readonly #member: Member | undefined;
  readonly #neighbours: Child[];
  readonly #joined: (member: Member) => void;
  readonly #guestHasWork: boolean;
  readonly #isAside: boolean;
  #animal: Animal;
  #typed: string;

  constructor(host: Host<"voice" | "notes">, roster: Roster, { member, neighbours, back, joined, isAside }: Purpose) {
    super(host);
    this.#isAside = isAside ?? Boolean(member);
    this.#roster = roster;
    this.#member = member;
    this.#neighbours = (neighbours ?? childrenOf(roster, undefined)).filter(
      (each) => !member || each.member?.id !== member.id,
    );
    this.back = back;
    this.#joined = joined ?? (({ id }) => roster.choose(id));
    this.#guestHasWork = Boolean(member) && roster.pupil(GUEST.id).hasWork;
    this.#animal = member?.animal ?? rarestAnimal(roster);
    this.#typed = member?.name ?? "";
  }

  title(): string {
    return this.#member?.name ?? pupils[this.host.language].pickAnimal;
  }

  enter(): void {
    if (!this.#member) this.host.voice.say(this.title());
  }

  render(): TemplateResult {
    const host = this.host;
    const [words, member] = [pupils[host.language], this.#member];
    const animals = choice<Animal>({
      legend: words.animal,
      values: ANIMALS,
      chosen: this.#animal,
      label: (animal) => words.animals[animal],
      picture: (animal) => face(animal),
      choose: (animal) => {
        this.#animal = animal;
        host.voice.say(words.animals[animal]);
        host.update();
      },
    });
    const type = (event: Event): void => {
      this.#typed = (event.target as HTMLInputElement).value;
    };
    // Enter also confirms a composed character. Safari then gives no other sign of it than this code.
    const saveOnEnter = ({ key, isComposing, keyCode }: KeyboardEvent) =>
      key === "Enter" && !isComposing && keyCode !== 229 && this.#save();
    const others = buttonRow([
      member &&
        this.#guestHasWork && {
          label: words.takeGuestWork,
          icon: ICONS.download,
          press: () => this.#askToGive(member),
        },
      member && { label: words.remove, icon: ICONS.bin, press: () => this.#askToRemove(member) },
    ]);
    const form = html`<div class="profile">
      <label>${words.name}<input class="field" autocomplete="off" maxlength=${LONGEST_NAME} value=${this.#typed}
        placeholder=${this.#animalName()} @input=${type}
        @keydown=${saveOnEnter} /></label>
      ${animals}${member ? others : nothing}
    </div>`;
    const [label, icon] = this.#isAside ? [words.done, ICONS.check] : [shell[host.language].play, ICONS.play];
    return html`${sheet(this.title(), form)}<div class="footer">
      ${buttonRow([{ label, icon, look: "primary", press: () => this.#save() }])}
    </div>`;
  }

  /** "Ana" alone does not tell a newcomer from the list's "Ana C.". */
  #isTaken(name: string): boolean {
    if (name === this.#member?.name) return false;
    const takes = (each: Child) =>
      isSameName(each.name, name) || (!this.#member && each.pupilId && isSameName(firstNameOf(each.name), name));
    return this.#neighbours.some(takes);
  }

  #animalName(): string {
    return numbered(pupils[this.host.language].animals[this.#animal], (name) => this.#isTaken(name));
  }

  #save(): void {
    const [host, roster, animal, member] = [this.host, this.#roster, this.#animal, this.#member];
    const name = tidy(this.#typed) || this.#animalName();
    if (isGuestName(name)) {
      host.notes.flash((language) => ({ text: pupils[language].notGuest(name) }));
    } else if (this.#isTaken(name)) {
      host.notes.flash((language) => ({ text: pupils[language].nameTaken(name) }));
    } else if (member) {
      renameProfile(roster, { ...member, name, animal });
      this.back();
    } else {
      const added = roster.add(name, animal);
      if (added) this.#joined(added);
      else host.notes.flash((language) => ({ text: pupils[language].full(MOST_PUPILS) }));
    }
  }

  #askToGive({ id, name }: Member): void {
    const yes = (): void => {
      this.#roster.pupil(GUEST.id).giveAllTo(this.#roster.pupil(id));
      this.#roster.choose(id);
    };
    const no = () => this.host.go(this);
    this.host.go(new QuestionScreen(this.host, (language) => pupils[language].askToGive(name), { yes, no }));
  }

  #askToRemove({ id, name }: Member): void {
    const yes = (): void => {
      this.#roster.remove(id);
      this.back();
    };
    const no = () => this.host.go(this);
    this.host.go(
      new QuestionScreen(this.host, (language) => pupils[language].askToRemove(name), { yes, no }, ICONS.bin),
    );
  }
}

/** So that children who cannot read can tell their pictures apart. */
export function rarestAnimal(roster: Roster): Animal {
  const taken = roster.members().map(({ animal }) => animal);
  const uses = (animal: Animal) => taken.filter((each) => each === animal).length;
  return ANIMALS.reduce((rarest, animal) => (uses(animal) < uses(rarest) ? animal : rarest));
}
