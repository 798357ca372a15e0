// One game as it is stored.
import { GameCore, lend, linkOf, newLine, randomSeed, type Side, undoTo, withoutName } from "../engine/index.ts";
import { type Lineup, lineupOf } from "../settings/lineup.ts";
import { SIDES } from "../settings/table.ts";

/** `aided`: with a hint or an undo. `borrowed`: some of its moves came from elsewhere, or from other players. */
export const MERITS = ["unaided", "aided", "borrowed"] as const;
export type Merit = (typeof MERITS)[number];

export const HELPS = ["hint", "undo", "study"] as const;
export type Help = (typeof HELPS)[number];

export const NAME_TAGS: Record<Side, string> = { south: "South", north: "North" };

export interface SavedGame {
  id: string;
  /** Every move, those that can be redone included. A link's code takes a third of the room of a record. */
  link: string;
  tags: Record<string, string>;
  /** Only where it says more than `link` and `tags`: comments, variations or other tags. */
  record?: string;
  /** How many of the actions stand. The rest were taken back. */
  played: number;
  isOver: boolean;
  lineup: Omit<Lineup, "names">;
  merit: Merit;
  /** The first help that an aided game had, where that is known. */
  help?: Help;
  /** The setting `clock`, and the milliseconds that each side has left. */
  clock?: { control: string } & Record<Side, number>;
  /** When it last changed, in milliseconds since 1970. */
  time: number;
}

/** What storage needs to know of a game being played. */
interface GameInPlay extends Pick<SavedGame, "id" | "tags" | "record" | "merit" | "help"> {
  game: GameCore;
  lineup: Lineup;
  clock?: { read(): SavedGame["clock"] };
}

/** Ids sort by when their games began. */
export function newGameId(): string {
  return `${Date.now().toString(36).padStart(9, "0")}-${randomSeed().toString(36)}`;
}

export function snapshot({ id, game, tags, record, lineup, merit, help, clock }: GameInPlay): SavedGame {
  const { played, outcome } = game.state();
  const link = lend(game.copy(), (whole) => {
    while (whole.redo());
    return whole.toLink();
  });
  const players = { ...lineupOf(lineup), pupils: lineup.pupils, post: lineup.post };
  const standing = { played, isOver: Boolean(outcome), merit, help, clock: clock?.read() };
  return { id, link, tags, record, lineup: players, ...standing, time: Date.now() };
}

/** The game to play on, which the caller frees. */
export function restore({ link, played }: SavedGame): GameCore {
  const game = GameCore.fromLink(link);
  undoTo(game, played);
  return game;
}

export function withSaved<Value>(saved: SavedGame, use: (game: GameCore) => Value): Value {
  return lend(restore(saved), use);
}

/** These tags with those names. An empty one is removed. */
export function withNames(tags: Record<string, string>, names: Lineup["names"] = {}): Record<string, string> {
  const named = { ...tags };
  for (const side of SIDES) if (side in names) named[NAME_TAGS[side]] = names[side]?.trim() ?? "";
  return Object.fromEntries(Object.entries(named).filter(([, value]) => value));
}

/** The game without `name`, nor those of the seated pupils who are no longer on the device, if it has any of them. */
export function forgetting(
  saved: SavedGame,
  isKnown: (pupil: string) => boolean,
  name?: string,
): SavedGame | undefined {
  const { pupils = {} } = saved.lineup;
  const isGone = (side: Side) => (pupils[side] ? !isKnown(pupils[side]) : name && saved.tags[NAME_TAGS[side]] === name);
  const gone = SIDES.filter(isGone);
  if (gone.length === 0) return undefined;
  const tags = withNames(saved.tags, Object.fromEntries(gone.map((side) => [side, ""])));
  // The record that release 0.2.0 stored holds the names too.
  const record = saved.record && gone.reduce(withoutName, saved.record);
  const seated = Object.fromEntries(Object.entries(pupils).filter(([, id]) => isKnown(id)));
  return { ...saved, tags, record, lineup: { ...saved.lineup, pupils: seated } };
}

/** The game from where it stands, without the moves that led there. */
export function fromItsPosition(saved: SavedGame): SavedGame {
  const { rules, position, outcome } = withSaved(saved, (game) => game.state());
  const link = linkOf(newLine({ rules, position }));
  return { ...saved, link, record: undefined, played: 0, isOver: Boolean(outcome) };
}
