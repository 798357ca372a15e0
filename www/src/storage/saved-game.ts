// One game as it is stored.
import * as v from "valibot";
import { GameCore, lend, linkOf, newLine, randomSeed, type Side, undoTo, withoutName } from "../engine/index.ts";
import { type Lineup, lineupOf, OFFERS, THREAD } from "../settings/lineup.ts";
import { LEVELS, OPPONENTS, SIDES } from "../settings/table.ts";
import { TEXTS, TIME, whole } from "./format.ts";

export const NAME_TAGS: Record<Side, string> = { south: "South", north: "North" };

const SIDE = v.picklist(SIDES);
export const OPPONENT = { opponent: v.picklist(OPPONENTS), level: v.picklist(LEVELS) };

const LINEUP: v.GenericSchema<unknown, Omit<Lineup, "names">> = v.object({
  ...OPPONENT,
  seat: v.optional(SIDE),
  pupils: v.optional(TEXTS),
  post: v.optional(
    v.object({
      thread: v.pipe(v.string(), v.regex(THREAD)),
      round: whole(),
      offer: v.optional(v.object({ by: SIDE, ending: v.picklist(OFFERS) })),
      isSent: v.optional(v.boolean()),
    }),
  ),
});

export const SAVED_GAME = v.object({
  id: v.string(),
  /** Every move, those that can be redone included. A link's code takes a third of the room of a record. */
  link: v.string(),
  tags: TEXTS,
  /** Only where it says more than `link` and `tags`: comments, variations or other tags. */
  record: v.optional(v.string()),
  /** How many of the actions stand. The rest were taken back. */
  played: whole(),
  isOver: v.boolean(),
  lineup: LINEUP,
  /** `aided`: with a hint or an undo. `borrowed`: some of its moves came from elsewhere, or from other players. */
  merit: v.picklist(["unaided", "aided", "borrowed"]),
  /** The first help that an aided game had, where that is known. */
  help: v.optional(v.picklist(["hint", "undo", "study"])),
  /** The setting `clock`, and the milliseconds that each side has left. */
  clock: v.optional(v.object({ control: v.pipe(v.string(), v.regex(/^\d+\+\d+$/)), south: whole(), north: whole() })),
  /** When it last changed. */
  time: TIME,
});
export type SavedGame = v.InferOutput<typeof SAVED_GAME>;
export type Merit = SavedGame["merit"];
export type Help = NonNullable<SavedGame["help"]>;

/** What storage needs to know of a game being played. */
interface Saveable extends Pick<SavedGame, "id" | "tags" | "record" | "merit" | "help"> {
  game: GameCore;
  lineup: Lineup;
  clock?: { read(): SavedGame["clock"] };
}

/** Ids sort by when their games began. */
export function newGameId(): string {
  return `${Date.now().toString(36).padStart(9, "0")}-${randomSeed().toString(36)}`;
}

export function snapshot({ id, game, tags, record, lineup, merit, help, clock }: Saveable): SavedGame {
  const { played, outcome } = game.state();
  const link = lend(game.copy(), (copy) => {
    while (copy.redo());
    return copy.toLink();
  });
  const players = { ...lineupOf(lineup), pupils: lineup.pupils, post: lineup.post };
  const standing = { played, isOver: Boolean(outcome), merit, help, clock: clock?.read() };
  return { id, link, tags, record, lineup: players, ...standing, time: Date.now() };
}

/** The game to play on, which the caller frees. */
export function reopen({ link, played }: SavedGame): GameCore {
  const game = GameCore.fromLink(link);
  undoTo(game, played);
  return game;
}

export function withSaved<Value>(saved: SavedGame, use: (game: GameCore) => Value): Value {
  return lend(reopen(saved), use);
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
