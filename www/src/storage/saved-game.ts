// One game as it is stored.
import { GameCore, type GameState, lend, randomSeed, type Side, tagsOf } from "../engine/index.ts";
import { type Correspondence, type Lineup, lineupOf, OFFERS, THREAD } from "../settings/lineup.ts";
import { LEVELS, OPPONENTS, SIDES } from "../settings/table.ts";
import type { Format } from "./store.ts";

/** `aided`: with a hint or an undo. `borrowed`: some of its moves came from elsewhere, or from other players. */
const MERITS = ["unaided", "aided", "borrowed"] as const;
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

const isSoundCorrespondence = ({ thread, round, offer }: Correspondence): boolean =>
  THREAD.test(thread) && Number.isInteger(round) && (!offer || OFFERS.includes(offer.ending));

/** It does not replay the game, so that thousands can be listed. `playable` does. */
export const SAVED_GAME: Format<SavedGame> = {
  version: 1,
  read(data) {
    const game = data as SavedGame;
    const { opponent, level, seat = "south", pupils = {}, post } = game.lineup;
    const texts = [game.id, game.link, game.record ?? "", ...Object.values({ ...game.tags }), ...Object.values(pupils)];
    const isSound =
      texts.every((text) => typeof text === "string") &&
      OPPONENTS.includes(opponent) &&
      LEVELS.some((each) => each === level) &&
      SIDES.includes(seat) &&
      (!post || isSoundCorrespondence(post)) &&
      MERITS.includes(game.merit) &&
      game.played >= 0 &&
      typeof game.time === "number" &&
      !Number.isNaN(new Date(game.time).getTime());
    return isSound ? game : undefined;
  },
};

/** The same format, which also refuses a game that the engine cannot replay. */
export function playable<Game extends SavedGame>({ version, read }: Format<Game>): Format<Game> {
  return {
    version,
    read(data, found) {
      const saved = read(data, found);
      return saved && withSaved(saved, () => saved);
    },
  };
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

function fromLink(link: string, tags: Record<string, string>): GameCore {
  const game = GameCore.fromLink(link);
  for (const [name, value] of Object.entries(tags)) game.setTag(name, value);
  return game;
}
