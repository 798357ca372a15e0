// "Who is playing?"

import { html, type TemplateResult } from "lit/html.js";
import { pupils } from "../../generated/words.ts";
import { GUEST, type Profile } from "../../storage/pupil.ts";
import type { Member, Roster } from "../../storage/roster.ts";
import { tiles } from "../../widgets/cards.ts";
import { type Button, buttonRow, sheet } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import type { Basics, Navigation, Notes, Pupils, Screen, Speaking } from "../screen.ts";
import { face } from "./animals.ts";
import { ProfileScreen } from "./profile-screen.ts";

type Host = Basics & Navigation & Speaking & Notes & Pupils;

export class PupilsScreen implements Screen {
  readonly kind = "pupils";
  readonly #host: Host;
  readonly #roster: Roster;
  #isEditing = false;

  constructor(host: Host, roster: Roster) {
    this.#host = host;
    this.#roster = roster;
  }

  title(): string {
    return pupils[this.#host.language][this.#isEditing ? "whoToChange" : "who"];
  }

  enter(): void {
    this.#isEditing &&= this.#roster.members().length > 0;
    this.#host.say(this.title());
  }

  /** Where the tab asked, going back is an answer too, so that it does not ask again. */
  get back(): (() => void) | undefined {
    const { settings } = this.#host;
    const { id, chosenAt } = this.#roster.turn();
    if (this.#isEditing) return () => this.#edit(false);
    if (settings.pupil === "ask" && chosenAt === 0) return () => this.#roster.choose(id);
    return settings.lesson || settings.puzzles ? () => this.#host.open("task") : undefined;
  }

  render(): TemplateResult {
    const words = pupils[this.#host.language];
    const members = this.#roster.members();
    const tile = ({ id, name = words.guest, animal }: Profile, press: () => void): Button => ({
      label: name,
      picture: face(animal),
      pressed: !this.#isEditing && this.#roster.turn().chosenAt > 0 && id === this.#host.pupil.id ? true : undefined,
      press,
    });
    const player = (profile: Profile) => tile(profile, () => this.#roster.choose(profile.id));
    const choices = this.#isEditing
      ? members.map((member) => ({ ...tile(member, () => this.#openProfile(member)), icon: ICONS.pencil }))
      : [
          ...members.map(player),
          { label: words.add, icon: ICONS.plus, press: () => this.#openProfile() },
          player(GUEST),
        ];
    const editing = members.length > 0 && {
      label: this.#isEditing ? words.done : words.change,
      icon: this.#isEditing ? ICONS.check : ICONS.pencil,
      press: () => this.#edit(!this.#isEditing),
    };
    return sheet(
      this.title(),
      html`<div class="pupils" ?data-editing=${this.#isEditing}>
        ${tiles(choices)}${buttonRow([editing])}<p class="small-print">${words.staysHere}</p>
      </div>`,
    );
  }

  #edit(isEditing: boolean): void {
    this.#isEditing = isEditing;
    this.#host.update();
  }

  #openProfile(member?: Member): void {
    const host = this.#host;
    host.go(new ProfileScreen(host, this.#roster, member, () => host.go(this)));
  }
}
