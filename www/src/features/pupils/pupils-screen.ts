// "Who is playing?"
import { html, type TemplateResult } from "lit/html.js";
import { handIn, pupils, shell } from "../../generated/words.ts";
import { CLASS_LIST } from "../../storage/formats/class-lists.ts";
import { GUEST } from "../../storage/pupil.ts";
import type { Member, Roster } from "../../storage/roster.ts";
import { tiles } from "../../widgets/cards.ts";
import { type Button, buttonRow, sheet } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { QuestionScreen } from "../question-screen.ts";
import type { Host, Route, Screen } from "../screen.ts";
import { face } from "./animals.ts";
import { alreadyHereButton, type Choosing, childTiles, faces, sayFull } from "./choosing.ts";
import { allLists, listOf } from "./class-lists.ts";
import { numbered } from "./names.ts";
import { ProfileScreen, rarestAnimal } from "./profile-screen.ts";

export class PupilsScreen implements Screen {
  readonly kind = "pupils";
  readonly #host: Host<"pupil" | "voice" | "notes">;
  readonly #roster: Roster;
  /** The task's class or, where it names none, one that the child has turned to. */
  #classId: string | undefined;
  #isEditing = false;

  constructor(host: Host<"pupil" | "voice" | "notes">, roster: Roster) {
    this.#host = host;
    this.#roster = roster;
    this.#classId = host.settings.group;
  }

  route(): Route {
    return { name: "pupils" };
  }

  title(): string {
    const { language } = this.#host;
    return this.#isEditing ? pupils[language].whoToChange : shell[language].whoIsPlaying;
  }

  subtitle(): string {
    return (!this.#isEditing && listOf(this.#roster, this.#classId)?.name) || "";
  }

  enter(): void {
    this.#isEditing &&= this.#canEdit;
    this.#host.voice.say(this.title());
  }

  get hasNoWayBack(): boolean {
    return !this.back && this.#roster.isAsking(this.#host.settings);
  }

  get back(): (() => void) | undefined {
    const { settings } = this.#host;
    if (this.#isEditing) return () => this.#edit(false);
    if (this.#classId !== settings.group) return () => this.#turnTo(settings.group);
    const isAtTask = (settings.lesson || settings.puzzles) && !this.#roster.isAsking(settings);
    return isAtTask ? () => this.#host.open("task") : undefined;
  }

  render(): TemplateResult {
    const words = pupils[this.#host.language];
    const editing = this.#canEdit && {
      label: this.#isEditing ? words.done : words.change,
      icon: this.#isEditing ? ICONS.check : ICONS.pencil,
      press: () => this.#edit(!this.#isEditing),
    };
    const [main, others] = this.#isEditing ? this.#toChange() : this.#toPlay();
    return sheet(
      this.title(),
      html`<div class="pupils" ?data-editing=${this.#isEditing}>
        ${main}${buttonRow([...others, editing])}<p class="small-print">${words.staysHere}</p>
      </div>`,
    );
  }

  get #canEdit(): boolean {
    return this.#roster.members().length + allLists(this.#roster).length > 0;
  }

  #toPlay(): [TemplateResult, (Button | false | undefined)[]] {
    const [host, roster, classId] = [this.#host, this.#roster, this.#classId];
    const words = pupils[host.language];
    const choosing: Choosing = {
      host,
      roster,
      classId,
      chosen: ({ id }) => roster.choose(id),
      back: () => host.go(this),
    };
    const playing = roster.turn().chosenAt > 0 ? host.pupil.id : undefined;
    const children = childTiles(choosing, playing);
    const guest = { label: shell[host.language].guest, picture: face(undefined), press: () => this.#playAsGuest() };
    const lists = classId ? [] : allLists(roster);
    // Without a task, results still go to a teacher or to another tablet from here.
    const mayHandIn = host.pupil.id !== GUEST.id && host.pupil.hasWork && !classId;
    return [
      faces(
        [...children, { ...guest, ...(playing === GUEST.id && { pressed: true }) }],
        children.length > 1 ? words.tapYours : undefined,
      ),
      [
        ...lists.map(({ id, name }) => ({ label: name, icon: ICONS.book, press: () => this.#turnTo(id) })),
        alreadyHereButton(choosing),
        mayHandIn && { label: handIn[host.language].takeAlong, icon: ICONS.link, press: () => host.open("hand-in") },
      ],
    ];
  }

  #toChange(): [TemplateResult, Button[]] {
    const [host, roster] = [this.#host, this.#roster];
    const back = () => host.go(this);
    const change = (member: Member): Button => ({
      label: member.name,
      picture: face(member.animal),
      icon: ICONS.pencil,
      press: () => host.go(new ProfileScreen(host, roster, { member, back })),
    });
    const forget = ({ id, name }: { id: string; name: string }): Button => {
      const yes = (): void => {
        roster.store.remove(CLASS_LIST, id);
        back();
      };
      const ask = new QuestionScreen(host, (tag) => pupils[tag].askToForgetList(name), { yes, no: back }, ICONS.bin);
      return { label: pupils[host.language].forgetList(name), icon: ICONS.bin, press: () => host.go(ask) };
    };
    return [tiles(roster.members().map(change)), allLists(roster).map(forget)];
  }

  /** Where a task asks, each guest may be another child. What the last one did is then put by, under a name of its own. */
  #playAsGuest(): void {
    const [host, roster] = [this.#host, this.#roster];
    const guest = roster.pupil(GUEST.id);
    const carryOn = () => roster.choose(GUEST.id);
    const startClean = (): void => {
      const name = numbered(pupils[host.language].earlierGuest, (each) => !!roster.named(each));
      const member = roster.add(name, rarestAnimal(roster));
      if (member) {
        guest.giveAllTo(roster.pupil(member.id));
        carryOn();
      } else sayFull(host);
    };
    const answers = { yes: carryOn, no: startClean, back: () => host.go(this) };
    const isAsked = host.settings.pupil === "ask" || roster.isAsking(host.settings);
    if (!isAsked || !guest.hasWork) carryOn();
    else {
      // Until it is answered nobody is playing, so a reload cannot get round it. That change is drawn first.
      roster.askAgain();
      queueMicrotask(() => host.go(new QuestionScreen(host, (tag) => pupils[tag].askIfSameGuest, answers)));
    }
  }

  #turnTo(classId: string | undefined): void {
    this.#classId = classId;
    this.#host.update();
  }

  #edit(isEditing: boolean): void {
    this.#isEditing = isEditing;
    this.#host.update();
  }
}
