// How much of a site's storage games may take. Safari gives a site about 2.5 million characters in all.
import { sum } from "../engine/sum.ts";
import { LISTED_GAME, type ListedGame } from "./formats/games.ts";
import type { Store } from "./store.ts";

const MOST_GAMES = 5000;
const MOST_CHARACTERS = 1_800_000;
/** However full the device is, a pupil may have so many games. */
const FEWEST_GAMES_EACH = 20;

/** Longer games, whose records are full of comments, have a room of their own, so that they crowd out no other. */
const LONGEST_USUAL_GAME = 20_000;
const MOST_CHARACTERS_OF_LONG_GAMES = 200_000;

const FEWEST_MOVES_OF_NOTE = 4;

/** What a pupil is told has not been kept. */
export type NoRoom = "old-game" | "comments";

const isLong = (size: number): boolean => size > LONGEST_USUAL_GAME;

function sizesOfOthers(store: Store, { id }: ListedGame): number[] {
  return store.ids(LISTED_GAME).flatMap((each) => (each === id ? [] : store.size(LISTED_GAME, each)));
}

export function hasRoomForRecord(store: Store, game: ListedGame): boolean {
  const size = JSON.stringify(game).length;
  return !isLong(size) || size + sum(sizesOfOthers(store, game).filter(isLong)) <= MOST_CHARACTERS_OF_LONG_GAMES;
}

/**
 * On a full device a new game takes the place of one of its pupil's own, and never of a game that anyone else has.
 * The oldest trivial game goes first, then the oldest finished one.
 */
export function gameToDrop(store: Store, game: ListedGame, ownGames: () => ListedGame[]): ListedGame | undefined {
  const sizes = sizesOfOthers(store, game).filter((size) => !isLong(size));
  if (sizes.length < MOST_GAMES && sum(sizes) < MOST_CHARACTERS) return undefined;
  const own = ownGames().filter(({ owners, record }) => owners.length === 1 && !record);
  if (own.length < FEWEST_GAMES_EACH) return undefined;
  const worth = ({ played, isOver }: ListedGame): number => (played < FEWEST_MOVES_OF_NOTE ? 0 : isOver ? 1 : 2);
  return own.sort((one, other) => worth(one) - worth(other) || one.time - other.time)[0];
}
