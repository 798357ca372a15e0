// A pupil's animal and name: a newcomer's, or a member's, who can also be deleted or be given the guest's work.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { pupils, shell } from "../../generated/words.ts";
import { ANIMALS, type Animal, GUEST } from "../../storage/pupil.ts";
import { LONGEST_NAME, type Member, MOST_PUPILS, type Roster } from "../../storage/roster.ts";
import { buttonRow, choice, sheet } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { QuestionScreen } from "../question-screen.ts";
import type { Basics, Navigation, Notes, Screen, Speaking } from "../screen.ts";
import { face } from "./animals.ts";

type Host = Basics & Navigation & Speaking & Notes;

export class ProfileScreen implements Screen {
  readonly back: () => void;
  readonly #host: Host;
  readonly #roster: Roster;
  readonly #member: Member | undefined;
  readonly #joined: ((member: Member) => void) | undefined;
  readonly #guestHasWork: boolean;
  #animal: Animal;
  #typed: string;

  /** `joined` takes a newcomer somewhere other than their turn to play. */
  constructor(
    host: Host,
    roster: Roster,
    member: Member | undefined,
    back: () => void,
    joined?: (member: Member) => void,
  ) {
    this.#joined = joined;
    this.#host = host;
    this.#roster = roster;
    this.#member = member;
    this.back = back;
    this.#guestHasWork = Boolean(member) && roster.pupil(GUEST.id).hasWork;
    this.#animal = member?.animal ?? rarestAnimal(roster);
    this.#typed = member?.name ?? "";
  }

  title(): string {
    return this.#member?.name ?? pupils[this.#host.language].pickAnimal;
  }

  enter(): void {
    if (!this.#member) this.#host.say(this.title());
  }

  render(): TemplateResult {
    const host = this.#host;
    const [words, member] = [pupils[host.language], this.#member];
    const animals = choice<Animal>({
      legend: words.animal,
      values: ANIMALS,
      chosen: this.#animal,
      label: (animal) => words.animals[animal],
      picture: face,
      choose: (animal) => {
        this.#animal = animal;
        host.say(words.animals[animal]);
        host.update();
      },
    });
    const type = (event: Event): void => {
      this.#typed = (event.target as HTMLInputElement).value;
    };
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
        @keydown=${({ key }: KeyboardEvent) => key === "Enter" && this.#save()} /></label>
      ${animals}${member ? others : nothing}
    </div>`;
    const [label, icon] = member || this.#joined ? [words.done, ICONS.check] : [shell[host.language].play, ICONS.play];
    return html`${sheet(this.title(), form)}<div class="footer">
      ${buttonRow([{ label, icon, look: "primary", press: () => this.#save() }])}
    </div>`;
  }

  #isTaken(name: string): boolean {
    return (this.#roster.named(name)?.id ?? this.#member?.id) !== this.#member?.id;
  }

  /** The name of a child who types none: "Fox", then "Fox 2". */
  #animalName(): string {
    const animal = pupils[this.#host.language].animals[this.#animal];
    let name = animal;
    for (let number = 2; this.#isTaken(name); number++) name = `${animal} ${number}`;
    return name;
  }

  #save(): void {
    const [host, roster, animal] = [this.#host, this.#roster, this.#animal];
    const name =
      this.#typed
        .replace(/[\s\p{Cc}\u200b\ufeff]+/gu, " ")
        .trim()
        .normalize() || this.#animalName();
    if (this.#isTaken(name)) {
      host.flashNote((language) => ({ text: pupils[language].nameTaken(name) }));
    } else if (this.#member) {
      roster.change({ ...this.#member, name, animal });
      this.back();
    } else {
      const member = roster.add(name, animal);
      if (member && this.#joined) this.#joined(member);
      else if (member) roster.choose(member.id);
      else host.flashNote((language) => ({ text: pupils[language].full(MOST_PUPILS) }));
    }
  }

  #askToGive({ id, name }: Member): void {
    const yes = (): void => {
      this.#roster.pupil(GUEST.id).giveAllTo(this.#roster.pupil(id));
      this.#roster.choose(id);
    };
    const no = () => this.#host.go(this);
    this.#host.go(new QuestionScreen(this.#host, (language) => pupils[language].askToGive(name), { yes, no }));
  }

  #askToRemove({ id, name }: Member): void {
    const yes = (): void => {
      this.#roster.remove(id);
      this.back();
    };
    const no = () => this.#host.go(this);
    this.#host.go(
      new QuestionScreen(this.#host, (language) => pupils[language].askToRemove(name), { yes, no }, ICONS.bin),
    );
  }
}

/** So that children who cannot read can tell their pictures apart. */
export function rarestAnimal(roster: Roster): Animal {
  const taken = roster.members().map(({ animal }) => animal);
  const uses = (animal: Animal) => taken.filter((each) => each === animal).length;
  return ANIMALS.reduce((rarest, animal) => (uses(animal) < uses(rarest) ? animal : rarest));
}
