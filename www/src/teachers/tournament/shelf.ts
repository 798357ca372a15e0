// The tournaments on this device. Nothing is held in between calls, so two tabs never write over each other's results.

import { TOURNAMENT } from "../../storage/formats/tournaments.ts";
import type { Store } from "../../storage/store.ts";
import { toFile } from "./format.ts";
import type { Tournament } from "./tournament.ts";

export const MOST_TOURNAMENTS = 50;

export class Shelf {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  get(id: string): Tournament | undefined {
    return this.#store.read(TOURNAMENT, id);
  }

  /** The newest comes first. */
  all(): { id: string; tournament: Tournament }[] {
    const all = this.#store.ids(TOURNAMENT).flatMap((id) => {
      const tournament = this.#store.read(TOURNAMENT, id);
      return tournament ? [{ id, tournament }] : [];
    });
    return all.sort((one, other) => other.tournament.created - one.tournament.created);
  }

  /** Gives its id, or that of an exact copy that is here already. Nothing, if the shelf is full. */
  add(tournament: Tournament): string | undefined {
    const all = this.all();
    const file = toFile(tournament);
    const copy = all.find((each) => toFile(each.tournament) === file);
    if (copy || all.length >= MOST_TOURNAMENTS) return copy?.id;
    const id = Math.random().toString(36).slice(2);
    this.#store.write(TOURNAMENT, tournament, id);
    return id;
  }

  change(id: string, change: (tournament: Tournament) => void): void {
    const tournament = this.get(id);
    if (!tournament) return;
    change(tournament);
    this.#store.write(TOURNAMENT, tournament, id);
  }

  remove(id: string): void {
    this.#store.remove(TOURNAMENT, id);
  }
}
