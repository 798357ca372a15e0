// The tournaments on this device, and each as a file, which holds what is stored.

import * as v from "valibot";
import { sum } from "../../engine/sum.ts";
import { fileText, readFile } from "../../storage/file.ts";
import { TOURNAMENT } from "../../storage/formats/tournaments.ts";
import type { Store } from "../../storage/store.ts";
import type { Tournament } from "./tournament.ts";

export const MOST_TOURNAMENTS = 50;
/** With the pupils' games, that is nearly all that Safari gives a site. Fifty of a class's size take less. */
const MOST_CHARACTERS = 500_000;

/** In bytes. The longest tournament, a round-robin of 200 with every seed counted, takes under half of it. */
export const LARGEST_FILE = 4_000_000;
const FILE = { kind: "sementes-tournament", format: TOURNAMENT, largest: LARGEST_FILE };

export const toFile = (tournament: Tournament): string => fileText(FILE, { ...tournament, changes: undefined });
export const fromFile = (file: Blob) => readFile(FILE, file);

/** Far longer than one tab takes to see what another has written. */
const RECENT_MILLIS = 10_000;
const MOST_TABS = 20;

export type Change = (tournament: Tournament) => void;

/** A change that this tab has made, and its place among them. */
interface Recent {
  id: string;
  number: number;
  time: number;
  change: Change;
}

const newId = (): string => `t${Math.random().toString(36).slice(2)}`;

/**
 * Two tabs can write in the same moment, and `localStorage` then keeps only one's text. So a tournament counts the
 * changes that it holds of each tab, and a tab makes its recent ones again if it finds them missing.
 */
export class Tournaments {
  readonly #store: Store;
  readonly #tab = newId();
  #count = 0;
  #recent: Recent[] = [];
  #typing: { field: string; undo: Change } | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  get(id: string): Tournament | undefined {
    return this.#store.read(TOURNAMENT, id);
  }

  /** The newest comes first. */
  all(): { id: string; tournament: Tournament }[] {
    const all = this.#store.entries(TOURNAMENT).map(([id, tournament]) => ({ id, tournament }));
    return all.sort((one, other) => other.tournament.created - one.tournament.created);
  }

  get isFull(): boolean {
    const sizes = this.#store.ids(TOURNAMENT).map((id) => this.#store.size(TOURNAMENT, id));
    return sizes.length >= MOST_TOURNAMENTS || sum(sizes) > MOST_CHARACTERS;
  }

  /** Gives its id, or that of an exact copy that is here already. Nothing, if there is no room. */
  add(tournament: Tournament): string | undefined {
    const file = toFile(tournament);
    const copy = this.all().find((each) => toFile(each.tournament) === file);
    if (copy || this.isFull) return copy?.id;
    const id = newId();
    this.#store.write(TOURNAMENT, tournament, id);
    return id;
  }

  /**
   * Gives the change that takes this one back, unless it changed nothing. Keys typed into one `field` are taken back
   * together, since half a number of seeds would name the wrong winner.
   */
  change(id: string, change: Change, field?: string): Change | undefined {
    const before = this.#caughtUp(id);
    if (!before) return undefined;
    const recent = { id, number: ++this.#count, time: Date.now(), change };
    this.#recent.push(recent);
    const after = this.#applied(before, recent);
    this.#store.write(TOURNAMENT, after, id);
    if (toFile(before) === toFile(after)) return undefined;
    const earlier = this.#typing?.field === `${id} ${field}` ? this.#typing.undo : undefined;
    const undo: Change = (now) => {
      Object.assign(now, reverted(now, after, { ...before, changes: after.changes }));
      earlier?.(now);
    };
    this.#typing = field ? { field: `${id} ${field}`, undo } : undefined;
    return undo;
  }

  /** Call it when another tab has written. */
  restoreLostChanges(): void {
    for (const id of new Set(this.#recent.map(({ id }) => id))) this.#caughtUp(id);
  }

  /** Gives the way to bring it back, which the limits on new tournaments do not hold up. */
  remove(id: string): () => void {
    const tournament = this.#caughtUp(id);
    this.#store.remove(TOURNAMENT, id);
    return () => tournament && this.#store.write(TOURNAMENT, tournament, id);
  }

  /** The stored tournament, once it holds all of this tab's recent changes. */
  #caughtUp(id: string): Tournament | undefined {
    this.#recent = this.#recent.filter(({ time }) => Math.abs(Date.now() - time) < RECENT_MILLIS);
    const stored = this.get(id);
    const lost = this.#recent.filter((each) => each.id === id && each.number > (stored?.changes?.[this.#tab] ?? 0));
    if (!stored || lost.length === 0) return stored;
    const whole = lost.reduce((tournament, each) => this.#applied(tournament, each), stored);
    this.#store.write(TOURNAMENT, whole, id);
    return whole;
  }

  #applied(tournament: Tournament, { change, number }: Recent): Tournament {
    const changed: Tournament = JSON.parse(JSON.stringify(tournament));
    change(changed);
    // Taking back a late arrival whom another tab has since paired would leave a game with nobody in it.
    const checked = v.safeParse(TOURNAMENT.schema, changed);
    const others = Object.entries(tournament.changes ?? {}).filter(([tab]) => tab !== this.#tab);
    const changes = Object.fromEntries([...others.slice(1 - MOST_TABS), [this.#tab, number]]);
    return { ...(checked.success ? checked.output : tournament), changes };
  }
}

/** `now`, with each part that went from `before` to `after` put back, unless it has changed again since. */
function reverted(now: unknown, after: unknown, before: unknown): unknown {
  const parts = [now, after, before] as Record<string, unknown>[];
  const [nowParts = {}, afterParts = {}, beforeParts = {}] = parts;
  const areAlike = parts.every((each) => each instanceof Object && each.length === nowParts.length);
  if (!areAlike) return JSON.stringify(now) === JSON.stringify(after) ? before : now;
  for (const name of Object.keys({ ...beforeParts, ...afterParts })) {
    nowParts[name] = reverted(nowParts[name], afterParts[name], beforeParts[name]);
  }
  return now;
}
