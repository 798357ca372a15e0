// The tournaments on this device.
import * as v from "valibot";
import { TOURNAMENT } from "../../storage/formats/tournaments.ts";
import type { Store } from "../../storage/store.ts";
import { toFile } from "./file.ts";
import type { Tournament } from "./tournament.ts";

export const MOST_TOURNAMENTS = 50;
/** With the pupils' games, that is nearly all that Safari gives a site. Fifty of a class's size take less. */
const MOST_CHARACTERS = 500_000;

/** Far longer than one tab takes to see what another has written. */
const RECENT_MILLIS = 10_000;
const MOST_TABS = 20;

export type Change = (tournament: Tournament) => void;

const newId = (): string => `t${Math.random().toString(36).slice(2)}`;

/**
 * Two tabs can write in the same moment, and `localStorage` then keeps only one's text. So a tournament counts the
 * changes that it holds of each tab, and a tab makes its recent ones again if it finds them missing.
 */
export class Tournaments {
  readonly #store: Store;
  readonly #tab = newId();
  #count = 0;
  #recent: { id: string; number: number; time: number; change: Change }[] = [];
  #typing: { field: string; undo: Change } | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  get(id: string): Tournament | undefined {
    return this.#store.read(TOURNAMENT, id);
  }

  /** The newest comes first. */
  all(): { id: string; tournament: Tournament }[] {
    const all = this.#store.ids(TOURNAMENT).flatMap((id) => {
      const tournament = this.get(id);
      return tournament ? [{ id, tournament }] : [];
    });
    return all.sort((one, other) => other.tournament.created - one.tournament.created);
  }

  get isFull(): boolean {
    const sizes = this.#store.ids(TOURNAMENT).map((id) => this.#store.size(TOURNAMENT, id));
    return sizes.length >= MOST_TOURNAMENTS || sizes.reduce((sum, size) => sum + size, 0) > MOST_CHARACTERS;
  }

  /** Gives its id, or that of an exact copy that is here already. Nothing, if there is no room. */
  add(tournament: Tournament, id = newId()): string | undefined {
    const all = this.all();
    const file = toFile(tournament);
    const copy = all.find((each) => toFile(each.tournament) === file);
    if (copy || this.isFull) return copy?.id;
    this.#store.write(TOURNAMENT, tournament, id);
    return id;
  }

  /**
   * Gives the change that takes this one back, unless it changed nothing. Keys typed into one `field` are taken back
   * together, since half a number of seeds would name the wrong winner.
   */
  change(id: string, change: Change, field?: string): Change | undefined {
    this.restoreLostChanges();
    const before = this.get(id);
    this.#recent.push({ id, number: ++this.#count, time: Date.now(), change });
    this.restoreLostChanges();
    const after = this.get(id);
    if (!before || !after || toFile(before) === toFile(after)) return undefined;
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
    this.#recent = this.#recent.filter(({ time }) => Math.abs(Date.now() - time) < RECENT_MILLIS);
    for (const { id, number, change } of this.#recent) {
      const stored = this.get(id);
      const { [this.#tab]: held = 0, ...others } = stored?.changes ?? {};
      if (!stored || held >= number) continue;
      const changed: Tournament = JSON.parse(JSON.stringify(stored));
      change(changed);
      // Taking back a late arrival whom another tab has since paired would leave a game with nobody in it.
      const tournament = v.is(TOURNAMENT.schema, changed) ? changed : stored;
      tournament.changes = Object.fromEntries([...Object.entries(others).slice(1 - MOST_TABS), [this.#tab, number]]);
      this.#store.write(TOURNAMENT, tournament, id);
    }
  }

  remove(id: string): void {
    this.#store.remove(TOURNAMENT, id);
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
