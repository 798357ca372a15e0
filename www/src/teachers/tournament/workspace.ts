// What the views of the tournament page share.
import { tournament as tournamentWords } from "../../generated/words.ts";
import { page, wordsIn } from "../common/page.ts";
import { LIMITS, type Tournament } from "./tournament.ts";
import { type Change, Tournaments } from "./tournaments.ts";

export const words = wordsIn(tournamentWords);
export const tournaments = new Tournaments(page.store);

export const TABS = ["rounds", "standings", "players", "diplomas", "options"] as const;
export const PROJECTIONS = ["projected-round", "projected-standings"] as const;
export type Tab = (typeof TABS)[number];
export type ViewName = Tab | (typeof PROJECTIONS)[number];

export interface OpenTournament extends Tournament {
  /**
   * Changes the tournament as it is stored now, which another tab may have made newer than this one.
   * A change that says what was `done` is offered for Undo. A key that is typed also names its `field`.
   */
  change(change: Change, done?: string, field?: string): void;
}

/** The one that the address names. */
export function openTournament(): OpenTournament | undefined {
  const { id = "" } = page.query;
  const change: OpenTournament["change"] = (changeStored, done, field) => {
    const undo = tournaments.change(id, changeStored, field);
    if (undo && done) page.offerUndo({ done, undo: () => tournaments.change(id, undo) });
    else page.update();
  };
  const stored = tournaments.get(id);
  return stored && { ...stored, change };
}

/** Opens a tournament or, with no id, the list of them. */
export function open(id?: string): void {
  page.offerUndo();
  page.go(id ? { id, view: "rounds" } : {});
}

/** Goes to a view of the open tournament. `round` counts from 1, and is the last one if absent. */
export function show(view: ViewName, round?: number): void {
  page.go({ id: page.query.id ?? "", view, ...(round && { round: String(round) }) });
}

export const titleOf = ({ title }: Tournament): string => title.trim() || words.untitled;

export const tooMany = (players: number): string | undefined =>
  players > LIMITS.players ? words.tooMany(players, LIMITS.players) : undefined;

/** Points and tie-breaks: "2,5" in Portuguese. */
export const figure = (value: number | undefined): string => value?.toLocaleString(page.language) ?? "–";
