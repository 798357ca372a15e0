// Taking hand-ins from the camera, a link or a pasted text, and saying what became of them.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { codeOf, type HandIn } from "../../features/hand-in/code.ts";
import { taskKey } from "../../features/hand-in/task.ts";
import { settingsOfTask } from "../../features/hand-in/work.ts";
import { shell } from "../../generated/words.ts";
import { classIdOf } from "../../storage/formats/class-lists.ts";
import { button } from "../../widgets/controls.ts";
import { field } from "../common/fields.ts";
import { ICONS, icon } from "../common/icons.ts";
import { page } from "../common/page.ts";
import { actions } from "../common/parts.ts";
import { addingHandIns } from "../gradebook/changes.ts";
import type { ChangeOutcome } from "../gradebook/classes.ts";
import { type ClassPupil, classOf, LIMITS, ownerOf, pupilOf, type Sender } from "../gradebook/gradebook.ts";
import { groupBy } from "../gradebook/group-by.ts";
import { type Arrival, arrivalsOf, idOfStored } from "../gradebook/hand-ins.ts";
import { LONGEST_CHAT, MOST_UNREAD_NAMED, readChat, type Unread } from "./chat.ts";
import { change, classes, nameTag, pupilLink, words } from "./view.ts";

const MOST_NAMED = 4;

export interface Receipt {
  /** `asking`: it is not taken until somebody says that they are the teacher. */
  state: ChangeOutcome | "asking" | "none" | "tooLong";
  handIns: HandIn[];
  arrivals: Arrival[];
  /** An older code's strangers, who share a tablet and did none of its task. They are likely of another class. */
  bystanders: HandIn[];
  unread: Unread[];
  isFromLink?: boolean;
}

/** The pupil that it now counts for, if any. Only a sender whose hand-ins were moved needs its code read again. */
export function pupilFor({ sender, stored }: Arrival): ClassPupil | undefined {
  const { book } = classes;
  const now = book.senders.find(({ id }) => id === sender.id);
  return now && pupilOf(book, (now.moved ? ownerOf(now, idOfStored(stored)) : now.owner) ?? "");
}

const namesIn = (handIns: HandIn[]): string =>
  [...new Set(handIns.flatMap(({ works }) => works.map(({ name }) => name)))].join(", ");

let typed = "";
let shown: Receipt | undefined;

/** Where there is no class, a link is likelier to be a pupil's doing, or to have opened in another app's browser. */
export async function openLink(text: string, isTeacher = !classes.isEmpty): Promise<void> {
  const { handIns } = readChat(text);
  const asking: Receipt = { state: "asking", handIns, arrivals: [], bystanders: [], unread: [] };
  shown = { ...(isTeacher || handIns.length === 0 ? await takeText(text) : asking), isFromLink: true };
  // Until the hand-in is kept, the address is its only copy.
  if (!["asking", "full", "not-kept"].includes(shown.state)) page.remember();
  page.update();
  scrollTo(0, 0);
}

export async function takeText(text: string): Promise<Receipt> {
  const { handIns, unread } = readChat(text.length > LONGEST_CHAT ? "" : text);
  const known = new Set(classes.book.senders.map(({ profileId }) => profileId));
  for (const work of handIns.flatMap(({ works }) => works)) if (work.isOnTask) known.add(work.profileId);
  const withOnly = (areKnown: boolean) =>
    handIns
      .map((handIn) => ({ ...handIn, works: handIn.works.filter((work) => known.has(work.profileId) === areKnown) }))
      .filter(({ works }) => works.length > 0);
  const state = text.length > LONGEST_CHAT ? "tooLong" : "none";
  const receipt: Receipt = { state, handIns, arrivals: [], bystanders: withOnly(false), unread };
  await keep(withOnly(true), receipt);
  return receipt;
}

/** Stores them, and turns the page to their class and task. */
async function keep(handIns: HandIn[], receipt: Receipt): Promise<void> {
  const [latest] = [...handIns].sort((one, other) => other.time - one.time);
  if (!latest) return;
  const arrivals = [...new Map(arrivalsOf(handIns).map((each) => [each.sender.id, each])).values()];
  receipt.state = await change(words.takenCount(arrivals.length), addingHandIns(handIns), closeReceipt);
  if (receipt.state === "full" || receipt.state === "not-kept") return;
  receipt.arrivals.push(...arrivals);
  const homes = arrivals.map((each) => classIdOf(pupilFor(each)?.id ?? each.sender.classId));
  const home = homes.find((id) => id === page.schoolClass?.id) ?? homes.find((id) => classes.get(id));
  if (home) page.chooseClass(home);
  page.remember({ view: "results" }, { task: taskKey(latest.task) || "all" });
}

export function closeReceipt(): void {
  shown = undefined;
}

export function pasteField(): TemplateResult {
  const type = ({ target }: Event): void => {
    typed = (target as HTMLTextAreaElement).value;
  };
  const add = async (): Promise<void> => {
    shown = await takeText(typed);
    if (shown.arrivals.length > 0) typed = "";
    page.update();
    document.querySelector<HTMLElement>(".receipt h2")?.focus();
  };
  const text = html`<textarea rows="1" placeholder=${words.pasteHint} spellcheck="false" autocomplete="off"
    .value=${live(typed)} @input=${type}></textarea>`;
  return html`<div class="bar field-bar paste">${field(words.paste, text)}${button({ label: words.add, icon: ICONS.plus, press: add })}</div>`;
}

export function receiptCard(): unknown {
  const receipt = shown;
  if (!receipt) return nothing;
  const { state, handIns, arrivals, bystanders, unread, isFromLink } = receipt;
  const close = (): void => {
    closeReceipt();
    page.remember();
  };
  const asTeacher = () => openLink(handIns.map(codeOf).join(), true);
  const addBystanders = () => keep(bystanders.splice(0), receipt);
  const leftOut = html`<p class="callout bar">
    ${words.bystanders(namesIn(bystanders))} ${button({ label: words.addAnyway, press: addBystanders })}
  </p>`;
  const fault = ({ fault, line, whose }: Unread) => html`<li>${words.unread[fault](whose || words.line(line))}</li>`;
  const more = unread.length - MOST_UNREAD_NAMED;
  const faults = html`<ul class="callout bad">
    ${unread.slice(0, MOST_UNREAD_NAMED).map(fault)}${more > 0 ? html`<li>${words.andMore(more)}</li>` : nothing}
  </ul>`;
  const isAllPlaced = arrivals.length > 0 && arrivals.every((each) => pupilFor(each));
  return html`<section class="card receipt on-screen" ?data-good=${isAllPlaced && unread.length === 0}>
    <div class="row">
      <h2 tabindex="-1" aria-live="polite">${titleOf(receipt)}</h2>
      ${button({ label: shell[page.language].close, icon: ICONS.close, look: "icon", press: close })}
    </div>
    ${unread.length > 0 ? faults : nothing}
    ${state === "asking" ? html`<p>${words.noClassesHere}</p>${actions({ label: words.amTeacher, look: "primary", press: asTeacher })}` : nothing}
    ${whereTheyWent(arrivals)}${partsWanted(handIns)}
    ${bystanders.length > 0 ? leftOut : nothing}
    ${isFromLink && handIns[0] ? wayToGame(handIns[0]) : nothing}
  </section>`;
}

export function titleOf({ state, handIns, arrivals, bystanders, unread }: Receipt): string {
  const names = arrivals.map((each) => (pupilFor(each) ?? each.sender).name);
  const who = names.length > MOST_NAMED ? words.pupilCount(names.length) : names.join(", ");
  const isAsked = arrivals.every((each) => !pupilFor(each));
  return {
    changed: isAsked ? words.takenUnplaced(who) : words.taken(who),
    same: isAsked ? words.takenUnplaced(who) : words.repeated(who),
    asking: words.asking(namesIn(handIns)),
    none: unread.length > 0 ? words.noneRead : bystanders.length > 0 ? words.noneTaken : words.noneFound,
    tooLong: words.chatTooLong(LONGEST_CHAT),
    full: words.full(LIMITS),
    "not-kept": words.notKept,
  }[state];
}

/** A line for each class, and one for those who count for nobody yet. */
export function whereTheyWent(arrivals: readonly Arrival[], hasLinks = true): unknown {
  const placed = arrivals.map((arrival) => ({ sender: arrival.sender, pupil: pupilFor(arrival) }));
  return [...groupBy(placed, ({ pupil }) => pupil && classOf(classes.book, pupil.id))].map(([schoolClass, own]) => {
    const isLinked = hasLinks && schoolClass?.id === page.schoolClass?.id;
    const children = [...new Map(own.map(({ pupil, sender }) => [(pupil ?? sender).id, pupil ?? sender])).values()];
    const tag = (each: ClassPupil | Sender) =>
      html`<span>${schoolClass && isLinked ? pupilLink(each) : nameTag(each)}</span>`;
    const isLong = hasLinks && children.length > MOST_NAMED;
    const tags = isLong
      ? html`<span translate="no">${children.map(({ name }) => name).join(", ")}</span>`
      : children.map(tag);
    return html`<div class="bar arrived" ?data-asked=${!schoolClass}>
      <b class="row">${schoolClass ? html`${icon(ICONS.check)}<bdi translate="no">${schoolClass.name}</bdi>` : words.toCheck}</b>
      ${tags}
    </div>`;
  });
}

/** Says so if a hand-in came in several QR codes, and these are not all of them. */
export function partsWanted(handIns: readonly HandIn[]): unknown {
  const split = handIns.filter(({ parts }) => parts > 1);
  return [...groupBy(split, ({ time, works }) => `${time} ${works[0]?.profileId}`).values()].map((group) => {
    const [count, parts] = [new Set(group.map(({ part }) => part)).size, group[0]?.parts ?? 0];
    return count < parts ? html`<p class="callout">${words.moreParts(namesIn(group), parts)}</p>` : nothing;
  });
}

/** To the pupil's own task, with its locks, where the game offers to restore them. The hand-in stays here. */
function wayToGame(handIn: HandIn): TemplateResult {
  const press = () => location.assign(`${page.href("index", settingsOfTask(handIn))}#${codeOf(handIn)}`);
  return html`<p class="bar">${words.notTeacher} ${button({ label: words.restore, icon: ICONS.play, press })}</p>`;
}
