// One pupil's games, whichever page, link or task they came from. A game for two is stored once, and listed for both.
import type { Line } from "../engine/index.ts";
import { LISTED_GAME, type ListedGame, playable } from "./formats/games.ts";
import { type SavedGame, withSaved } from "./saved-game.ts";
import type { Store } from "./store.ts";

export type { ListedGame };

/** For the whole site. Safari gives a site about 2.5 million characters. */
const MOST_GAMES = 5000;
const MOST_CHARACTERS = 1_800_000;
/** Only a record from a file is longer, and its owner has the file. */
const LONGEST_USUAL_RECORD = 20_000;
/** A game with fewer moves is trivial. */
const FEWEST_MOVES_OF_NOTE = 4;

export const lineOf = (saved: SavedGame): Line => withSaved(saved, (game) => game.line());

export class Games {
  readonly #store: Store;
  readonly #owner: string;

  constructor(store: Store, owner: string) {
    this.#store = store;
    this.#owner = owner;
  }

  /** The latest comes first. Only those that come through `get` are sure to open. */
  all(): ListedGame[] {
    return everyGame(this.#store).filter(({ owners }) => owners.includes(this.#owner));
  }

  get(id: string): ListedGame | undefined {
    const game = this.#store.read(playable(LISTED_GAME), id);
    return game?.owners.includes(this.#owner) ? { ...game, id } : undefined;
  }

  /** The pupils of this device, this one or others, who have a game that fits. */
  ownersOf(fits: (game: SavedGame) => boolean): string[] {
    return everyGame(this.#store).flatMap((game) => (fits(game) ? game.owners : []));
  }

  /** Whether any pupil has a game of this id. */
  isTaken(id: string): boolean {
    return this.#store.size(LISTED_GAME, id) > 0;
  }

  /** Says whether it will outlast the page. `onDropped` hears if older games had to go. */
  keep(game: SavedGame, onDropped?: () => void): boolean {
    const before = this.#store.read(LISTED_GAME, game.id);
    const owners = [...new Set([...(before?.owners ?? Object.values(game.lineup.pupils ?? {})), this.#owner])];
    if (!before && makeRoom(this.#store, JSON.stringify(game).length)) onDropped?.();
    return this.#store.write(LISTED_GAME, { ...game, owners }, game.id);
  }

  remove(id: string): void {
    const game = this.#store.read(LISTED_GAME, id);
    if (game) this.#reassign(game, []);
  }

  giveAllTo(other: Games): void {
    for (const game of this.all()) this.#reassign(game, [other.#owner]);
  }

  #reassign(game: ListedGame, heirs: string[]): void {
    const owners = [...new Set([...game.owners.filter((each) => each !== this.#owner), ...heirs])];
    if (owners.length > 0) this.#store.write(LISTED_GAME, { ...game, owners }, game.id);
    else this.#store.remove(LISTED_GAME, game.id);
  }
}

function everyGame(store: Store): ListedGame[] {
  const games = store.ids(LISTED_GAME).flatMap((id) => {
    const game = store.read(LISTED_GAME, id);
    return game ? [{ ...game, id }] : [];
  });
  return games.sort((one, other) => other.time - one.time);
}

/** Says whether any game had to go. */
function makeRoom(store: Store, characters: number): boolean {
  const ids = store.ids(LISTED_GAME);
  const used = ids.reduce((sum, id) => sum + store.size(LISTED_GAME, id), 0);
  let [count, room] = [ids.length, MOST_CHARACTERS - characters - used];
  if (count < MOST_GAMES && room >= 0) return false;

  const worth = ({ record = "", played, isOver }: ListedGame): number => {
    if (room < 0 && record.length > LONGEST_USUAL_RECORD) return 0;
    return played < FEWEST_MOVES_OF_NOTE ? 1 : isOver ? 2 : 3;
  };
  for (const { id } of everyGame(store).sort((one, other) => worth(one) - worth(other) || one.time - other.time)) {
    if (count < MOST_GAMES && room >= 0) break;
    [count, room] = [count - 1, room + store.size(LISTED_GAME, id)];
    store.remove(LISTED_GAME, id);
  }
  return true;
}
