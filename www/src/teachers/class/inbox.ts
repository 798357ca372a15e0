// Taking hand-ins from a link or a pasted text, and saying what became of them.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { codeOf, type HandIn } from "../../features/hand-in/code.ts";
import { shell } from "../../generated/words.ts";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { dropdown } from "../common/fields.ts";
import type { Page } from "../common/page.ts";
import { LONGEST_CHAT, MOST_UNREAD_NAMED, readChat, type Unread } from "./chat.ts";
import { type Classes, LIMITS, type SchoolClass } from "./classes.ts";
import { type Desk, nameTag } from "./desk.ts";
import { pupilEditor, whoIsThis } from "./pupil-editor.ts";
import { rulesOf } from "./report.ts";
import { badgesOf, type ClassPupil } from "./roll.ts";
import { allSenders, mergeTasks, type Sender, taskKey } from "./sender.ts";

/** With more pupils than this, the receipt only lists them. */
const MOST_EDITED = 4;

interface Receipt {
  /** `asking`: it is not taken until somebody says that they are the teacher. */
  state: "taken" | "repeated" | "asking" | "none" | "tooLong" | "full";
  senders: Sender[];
  /** Strangers who share a tablet and did none of its task. They are likely of another class, so they are left out. */
  bystanders: Sender[];
  unread: Unread[];
  /** What a link held, with the way to leave no trace of it. */
  opened?: { text: string; handIn: HandIn; undo?(): void };
}

const NO_RECEIPT: Receipt = { state: "none", senders: [], bystanders: [], unread: [] };

export class Inbox {
  readonly #page: Page;
  #typed = "";
  #receipt: Receipt | undefined;

  constructor(page: Page) {
    this.#page = page;
  }

  /** Says whether the link has been dealt with. Where only pupils have been, it is likelier to be a pupil's doing. */
  openLink(text: string, desk: Desk, hasPupils: boolean): boolean {
    const { classes } = desk;
    const [handIn] = readChat(text).handIns;
    const isFirst = !desk.open.id;
    if (handIn && isFirst && hasPupils) {
      this.#receipt = { ...NO_RECEIPT, state: "asking", senders: allSenders([handIn]), opened: { text, handIn } };
      return false;
    }
    const strangers = handIn?.works.filter(({ badge }) => !classes.classOf(badge)) ?? [];
    const receipt = this.#take(text, desk);
    const undo = (): void => {
      for (const { badge } of strangers) classes.forget(badge);
      for (const { id } of isFirst ? classes.all() : []) if (classes.roll(id).length === 0) classes.remove(id);
    };
    if (handIn) receipt.opened = { text, handIn, undo };
    return true;
  }

  /** Another tab may have stored another hand-in of the same pupil at the same moment, over ours. */
  mend(classes: Classes): void {
    for (const sender of this.#receipt?.senders ?? []) {
      const id = classes.classOf(sender.badge);
      if (id) classes.take(sender, id);
    }
  }

  #take(text: string, desk: Desk): Receipt {
    const { handIns, unread } = readChat(text.length > LONGEST_CHAT ? "" : text);
    const onTask = new Set(handIns.flatMap(({ works }) => works.flatMap((work) => (work.isOnTask ? work.badge : []))));
    const belongs = ({ badge }: Sender) => onTask.has(badge) || desk.classes.classOf(badge);
    const senders = allSenders(handIns);
    const bystanders = senders.filter((sender) => !belongs(sender));
    this.#receipt = { state: text.length > LONGEST_CHAT ? "tooLong" : "none", senders: [], bystanders, unread };
    file(senders.filter(belongs), this.#receipt, desk);
    return this.#receipt;
  }

  field(desk: Desk): TemplateResult {
    const { words } = desk;
    const type = ({ target }: Event): void => {
      this.#typed = (target as HTMLTextAreaElement).value;
    };
    const add = (): void => {
      if (this.#take(this.#typed, desk).senders.length > 0) this.#typed = "";
      desk.go({});
      document.querySelector<HTMLElement>(".receipt h2")?.focus();
    };
    return html`<div class="class-bar on-screen">
      <label class="field"><span>${words.paste}</span>
        <textarea rows="1" placeholder=${words.pasteHint} spellcheck="false" autocomplete="off" .value=${live(this.#typed)} @input=${type}></textarea>
      </label>
      ${button({ label: words.add, icon: ICONS.plus, look: "primary", press: add })}
    </div>`;
  }

  receipt(desk: Desk): unknown {
    if (!this.#receipt) return nothing;
    const { words, classes, language } = desk;
    const receipt = this.#receipt;
    const { state, senders, bystanders, unread, opened } = receipt;
    const badges = senders.map(({ badge }) => badge);
    const who = badges.length > MOST_EDITED ? words.pupilCount(badges.length) : namesOf(senders);
    const titles = {
      taken: words.taken(who),
      repeated: words.repeated(who),
      asking: words.asking(who),
      none: unread.length > 0 ? words.noneRead : bystanders.length > 0 ? words.noneTaken : words.noneFound,
      tooLong: words.chatTooLong(LONGEST_CHAT),
      full: words.full(LIMITS),
    };
    const close = (): void => {
      this.#receipt = undefined;
      desk.go({});
    };
    const asTeacher = (): void => {
      this.openLink(opened?.text ?? "", desk, false);
      desk.go({});
    };
    const addBystanders = (): void => {
      file(bystanders, receipt, desk);
      receipt.bystanders = [];
      desk.go({});
    };
    const leftOut = html`<p class="callout doubts">
      ${words.bystanders(namesOf(bystanders))} ${button({ label: words.addAnyway, press: addBystanders })}
    </p>`;
    const fault = ({ fault, line, whose }: Unread) => html`<li>${words.unread[fault](whose || words.line(line))}</li>`;
    const more = unread.length - MOST_UNREAD_NAMED;
    return html`<section class="card receipt on-screen" data-state=${state}>
      <div class="pupil-line">
        <h2 tabindex="-1" aria-live="polite">${titles[state]}</h2>
        ${button({ label: shell[language].close, icon: ICONS.close, look: "icon", press: close })}
      </div>
      ${unread.length > 0 ? html`<ul class="callout bad">${unread.slice(0, MOST_UNREAD_NAMED).map(fault)}${more > 0 ? html`<li>${words.andMore(more)}</li>` : nothing}</ul>` : nothing}
      ${state === "asking" ? button({ label: words.amTeacher, look: "primary", press: asTeacher }) : nothing}
      ${classes.all().map((each) => arrivals(each, badges, desk))}
      ${bystanders.length > 0 ? leftOut : nothing}
      ${opened ? this.#wayToGame(opened, desk) : nothing}
    </section>`;
  }

  /** To the pupil's task, where the game offers to restore them. */
  #wayToGame({ handIn, undo }: NonNullable<Receipt["opened"]>, { words }: Desk): TemplateResult {
    const { title, lessons, puzzles } = handIn.task;
    const rules = lessons.length > 0 || puzzles ? rulesOf(handIn.task) : "";
    const settings = Object.entries({ rules, heading: title, lesson: lessons.join(), puzzles }).filter(
      ([, value]) => value,
    );
    const press = (): void => {
      undo?.();
      location.replace(`${this.#page.href("index", Object.fromEntries(settings))}#${codeOf(handIn)}`);
    };
    return html`<p class="to-game">${words.notTeacher} ${button({ label: words.restore, icon: ICONS.play, press })}</p>`;
  }
}

/** Stores `senders`, adds them to the receipt, and turns the page to their class and task. */
function file(senders: Sender[], receipt: Receipt, { classes, place, keepOpen }: Desk): void {
  if (senders.length === 0) return;
  if (!classes.hasRoomFor(senders)) {
    receipt.state = "full";
    return;
  }
  const id = keepOpen();
  const news = senders.filter((sender) => classes.take(sender, id));
  receipt.state = news.length > 0 ? "taken" : "repeated";
  receipt.senders.push(...senders);
  const homes = senders.map(({ badge }) => classes.classOf(badge));
  // The page shows a class that was added to. Newcomers still go to the one that the teacher last chose.
  place.id = homes.includes(id) ? id : homes[0];
  const [task] = mergeTasks(senders.flatMap(({ tasks }) => tasks));
  if (task) place.task = taskKey(task);
}

const namesOf = (senders: Sender[]): string => senders.map(({ name }) => name).join(", ");

/** Those of `badges` who are in this class, and the way to another. */
function arrivals(schoolClass: SchoolClass, badges: number[], desk: Desk): unknown {
  const { classes, words } = desk;
  const { id } = schoolClass;
  const here = badges.filter((badge) => classes.classOf(badge) === id);
  if (here.length === 0) return nothing;
  const pupils = classes.roll(id);
  const arrived = pupils.filter((pupil) => badgesOf(pupil).some((badge) => here.includes(badge)));
  const others = classes.all().filter((each) => each.id !== id);
  const move = dropdown<SchoolClass | undefined>({
    legend: words.wentTo,
    values: [schoolClass, ...others, ...(others.length + 1 < LIMITS.classes ? [undefined] : [])],
    chosen: schoolClass,
    label: (each) => each?.name ?? `${words.newClass}…`,
    choose(each) {
      const to = each?.id ?? classes.add(words.newClass);
      classes.move(here, id, to);
      desk.go({ id: to, ...(!each && { view: "keeping" }) });
    },
  });
  const edited = (pupil: ClassPupil) => html`<li>
    <details><summary>${nameTag(pupil)}<small>${words.change}</small></summary>${pupilEditor(desk, { id, pupil, pupils })}</details>
    ${whoIsThis(desk, { id, pupil, pupils })}
  </li>`;
  const list =
    badges.length > MOST_EDITED
      ? html`<p class="aside" translate="no">${arrived.map(({ name }) => name).join(", ")}</p>`
      : html`<ul class="register">${arrived.map(edited)}</ul>`;
  return html`${list}${move}`;
}
