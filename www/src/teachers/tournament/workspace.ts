// What every view of an open tournament is handed.
import type { Language, Words } from "../../i18n/index.ts";
import { LIMITS, type Tournament } from "./tournament.ts";
import type { Change } from "./tournaments.ts";

export const VIEWS = ["rounds", "standings", "players", "diplomas", "options"] as const;
export const PROJECTIONS = ["projected-round", "projected-standings"] as const;

/** Where the teacher is. It is kept in the page's address. */
export interface Place {
  /** Of the open tournament. */
  id?: string | undefined;
  view: (typeof VIEWS)[number] | (typeof PROJECTIONS)[number];
  /** From 1. Without it, the last. */
  round?: number | undefined;
}

export interface Workspace {
  tournament: Tournament;
  place: Place;
  language: Language;
  words: Words["tournament"];
  /**
   * Changes the tournament as it is stored now, which another tab may have made newer than `tournament`.
   * A change that says what was `done` is offered for Undo. A key that is typed also names its `field`.
   */
  change(change: Change, done?: string, field?: string): void;
  go(place: Partial<Place>): void;
  redraw(): void;
}

export const titleOf = ({ tournament, words }: Pick<Workspace, "tournament" | "words">): string =>
  tournament.title.trim() || words.untitled;

export const tooMany = (players: number, words: Workspace["words"]): string | undefined =>
  players > LIMITS.players ? words.tooMany(players, LIMITS.players) : undefined;

/** Points and tie-breaks: "2,5" in Portuguese. */
export const figure = (value: number | undefined, language: Language): string => value?.toLocaleString(language) ?? "–";
