// One game as it is stored.
import { GameCore, type GameState, lend, newLine, randomSeed, replayLine, type Side, tagsOf } from "../engine/index.ts";
import { type Lineup, lineupOf } from "../settings/lineup.ts";
import { SIDES } from "../settings/table.ts";

/** `aided`: with a hint or an undo. `borrowed`: some of its moves came from elsewhere, or from other players. */
export const MERITS = ["unaided", "aided", "borrowed"] as const;
export type Merit = (typeof MERITS)[number];

export const NAME_TAGS: Record<Side, string> = { south: "South", north: "North" };
const USUAL_TAGS = ["Date", ...Object.values(NAME_TAGS)];

/** What storage needs to know of a game being played. */
export interface GameInPlay {
  id: string;
  readonly game: GameCore;
  readonly state: GameState;
  readonly lineup: Lineup;
  readonly merit: Merit;
  begin(game: GameCore, lineup: Lineup, identity: { id: string; merit: Merit }): void;
}

export interface SavedGame {
  id: string;
  /** Every move, those that can be redone included. A link's code takes a third of the room of a record. */
  link: string;
  tags: Record<string, string>;
  /** Only where it says more than `link` and `tags`. */
  record?: string;
  /** How many of the actions stand. The rest were taken back. */
  played: number;
  isOver: boolean;
  lineup: Omit<Lineup, "names">;
  merit: Merit;
  /** When it last changed, in milliseconds since 1970. */
  time: number;
}

/** Ids sort by when their games began. */
export function newGameId(): string {
  return `${Date.now().toString(36).padStart(9, "0")}-${randomSeed().toString(36)}`;
}

export function snapshot({ id, game, lineup, merit }: Omit<GameInPlay, "state" | "begin">): SavedGame {
  const { played, outcome } = game.state();
  const { names: _, ...players } = lineup;
  return lend(game.copy(), (whole) => {
    while (whole.redo());
    const [link, record] = [whole.toLink(), whole.toRecord()];
    const tags = Object.fromEntries(Object.entries(tagsOf(whole)).filter(([name]) => USUAL_TAGS.includes(name)));
    const saysMore = record !== lend(fromLink(link, tags), (plain) => plain.toRecord());
    const standing = { played, isOver: Boolean(outcome), lineup: { ...players, ...lineupOf(lineup) }, merit };
    return { id, link, tags, ...(saysMore && { record }), ...standing, time: Date.now() };
  });
}

/** The game to play on, which the caller frees. */
export function restore({ link, tags, record, played }: SavedGame): GameCore {
  const game = record ? GameCore.fromRecord(record) : fromLink(link, tags);
  for (let at = game.state().played; at > played; at--) game.undo();
  return game;
}

export function withSaved<Result>(saved: SavedGame, use: (game: GameCore) => Result): Result {
  return lend(restore(saved), use);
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
  return withSaved(saved, (game) => {
    for (const side of gone) game.setTag(NAME_TAGS[side], "");
    const lineup = {
      ...saved.lineup,
      pupils: Object.fromEntries(Object.entries(pupils).filter(([, id]) => isKnown(id))),
    };
    return { ...snapshot({ ...saved, game, lineup }), time: saved.time };
  });
}

/** The game from where it stands, without the moves that led there. */
export function fromItsPosition(saved: SavedGame): SavedGame {
  const { rules, position } = withSaved(saved, (game) => game.state());
  return lend(replayLine(newLine({ rules, position })), (game) => snapshot({ ...saved, game }));
}

function fromLink(link: string, tags: Record<string, string>): GameCore {
  const game = GameCore.fromLink(link);
  for (const [name, value] of Object.entries(tags)) game.setTag(name, value);
  return game;
}
