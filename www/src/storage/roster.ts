// The pupils of this device, and which of them is playing in this tab.
import { clearBookmarks } from "./bookmark.ts";
import { forgetPupils } from "./forget.ts";
import { ANSWERED, LAST_PLAYING, PLAYING, PUPILS, type Turn } from "./formats/pupils.ts";
import { type Animal, GUEST, type Profile, Pupil } from "./pupil.ts";
import { newGameId } from "./saved-game.ts";
import type { Store } from "./store.ts";

export const MOST_PUPILS = 200;
export const LONGEST_NAME = 30;

/** Whatever their case, accents and hyphens. */
export const isSameName = (one: string, other: string): boolean =>
  one.localeCompare(other, "pt", { sensitivity: "base", ignorePunctuation: true }) === 0;

export type Member = Required<Profile>;

/** After this long, a tab that is opened again is likely in another child's hands. */
const ANSWER_MILLIS = 2 * 3_600_000;

export class Roster {
  readonly store: Store;

  /** A new tab goes on with whoever played last, unless it is about to ask. */
  constructor(store: Store, willAsk: boolean) {
    this.store = store;
    const last = willAsk ? undefined : store.read(LAST_PLAYING);
    if (!store.read(PLAYING)) store.write(PLAYING, { id: last?.id ?? GUEST.id, chosenAt: 0 });
    this.tidyTab();
  }

  /** In the order in which they joined, so that a child finds their picture where it was. */
  members(): Member[] {
    return this.store.read(PUPILS) ?? [];
  }

  has(id: string): boolean {
    return id === GUEST.id || this.members().some((member) => member.id === id);
  }

  /** Who is playing in this tab. A deleted pupil's turn passes to the guest, and nobody has chosen that. */
  turn(): Turn {
    const turn = this.store.read(PLAYING);
    return turn && this.has(turn.id) ? turn : { id: GUEST.id, chosenAt: 0 };
  }

  pupil(id = this.turn().id): Pupil {
    return new Pupil(this.members().find((member) => member.id === id) ?? GUEST, this.store);
  }

  named(name: string): Member | undefined {
    return this.members().find((member) => isSameName(member.name, name));
  }

  /** Every board in the tab follows. Each guest may be another child, so none joins a lesson halfway. */
  choose(id: string): void {
    if (id === GUEST.id) clearBookmarks(this.store);
    for (const format of [LAST_PLAYING, PLAYING]) this.store.write(format, { id, chosenAt: Date.now() });
  }

  /** Nobody is playing until somebody is chosen, whatever is pressed or reloaded. */
  askAgain(): void {
    this.store.write(PLAYING, { id: GUEST.id, chosenAt: 0, isAsked: true });
  }

  isAsking({ pupil }: { pupil?: "ask" | undefined }): boolean {
    const { chosenAt, isAsked } = this.turn();
    return chosenAt === 0 && (pupil === "ask" || isAsked === true);
  }

  /** An answer holds for the link that it was given at. The frames of one page share theirs. */
  arriveAt(link: string, { willAsk, isInIframe }: { willAsk: boolean; isInIframe: boolean }): void {
    const { links, time } = this.store.read(ANSWERED) ?? { links: [link], time: Date.now() };
    const holds = links.includes(link) && Date.now() - Math.max(time, this.turn().chosenAt) < ANSWER_MILLIS;
    if (willAsk && !holds) this.store.write(PLAYING, { id: GUEST.id, chosenAt: 0 });
    this.store.write(ANSWERED, {
      links: [...new Set([...(isInIframe ? links.slice(-20) : []), link])],
      time: Date.now(),
    });
  }

  /** Gives nothing if the device has `MOST_PUPILS` already. A newcomer starts in the guest's language. */
  add(name: string, animal: Animal): Member | undefined {
    const [members, member] = [this.members(), { id: newGameId(), name, animal }];
    if (members.length >= MOST_PUPILS) return undefined;
    this.store.write(PUPILS, [...members, member]);
    this.pupil(member.id).settings.prefer({ lang: this.pupil(GUEST.id).settings.preferences().lang });
    return member;
  }

  change(member: Member): void {
    const members = this.members().map((each) => (each.id === member.id ? member : each));
    this.store.write(PUPILS, members);
  }

  remove(id: string): void {
    const { name } = this.pupil(id);
    forgetPupils(this.store, "device", { isKnown: (pupil) => pupil !== id, name });
    this.tidyTab(name);
  }

  /** No tab can reach another's storage, so each clears its own of the pupils who have been deleted. */
  tidyTab(name?: string): void {
    const known = new Set([GUEST, ...this.members()].map(({ id }) => id));
    forgetPupils(this.store, "tab", { isKnown: (pupil) => known.has(pupil), name });
  }
}
