// Which game is on one activity's board. The tab keeps a copy, for a reload; the pupil keeps its id, for a new tab.
import { compareLines } from "../engine/index.ts";
import type { Activity } from "./activity.ts";
import { BOARD_IN_TAB, BOARDS } from "./formats/games.ts";
import { type Games, lineOf } from "./games.ts";
import { legacyTabGame } from "./legacy-games.ts";
import { type GameInPlay, newGameId, restore, type SavedGame, snapshot } from "./saved-game.ts";
import type { Store } from "./store.ts";

/** The games of older activities are still in the list. */
const MOST_ACTIVITIES = 300;

export const boardsOf = (store: Store): Record<string, string> => store.read(BOARDS) ?? {};

/** Remembers the id of each of these activities' games. */
export function setBoards(store: Store, games: Record<string, string>): void {
  const others = Object.entries(boardsOf(store)).filter(([activity]) => !(activity in games));
  store.write(BOARDS, Object.fromEntries([...others, ...Object.entries(games)].slice(-MOST_ACTIVITIES)));
}

interface Keeping {
  store: Store;
  games: Games;
}

export class ActivityBoard {
  readonly #pupil: Keeping;
  readonly #activity: Activity;
  readonly #onDropped: () => void;
  /** The game as this tab last saved it or took it up. */
  #last: SavedGame | undefined;

  /** `onDropped` hears when older games have had to go. */
  constructor(pupil: Keeping, activity: Activity, onDropped: () => void) {
    this.#pupil = pupil;
    this.#activity = activity;
    this.#onDropped = onDropped;
  }

  /** The game that this tab had before a reload. */
  ofThisTab(): SavedGame | undefined {
    const { store } = this.#pupil;
    return store.read(BOARD_IN_TAB, this.#activity.name) ?? legacyTabGame(store, this.#activity);
  }

  /** Whether the pupil has since played on in it, on another board. */
  isOutrun(saved: SavedGame): boolean {
    const listed = this.#pupil.games.get(saved.id);
    return listed !== undefined && compareLines(lineOf(listed), lineOf(saved)) === "later";
  }

  /** The game in which the pupil last moved here, in any tab. */
  latest(): SavedGame | undefined {
    const boards = boardsOf(this.#pupil.store);
    const id = boards[this.#activity.name] ?? boards[this.#activity.legacyName];
    return id ? this.#pupil.games.get(id) : undefined;
  }

  /** Takes up a game of the list, which another tab may be showing. */
  continue(match: GameInPlay, saved: SavedGame): void {
    const listed = this.#pupil.games.get(saved.id);
    if (listed) this.#pupil.games.keep(listed, Math.max(listed.settled, listed.played));
    this.#point(saved);
    this.resume(match, saved);
  }

  resume(match: GameInPlay, saved: SavedGame): void {
    this.#last = saved;
    match.begin(restore(saved), saved.lineup, saved);
  }

  /** Call it at every change. A move is saved before it is shown. */
  save(match: GameInPlay): void {
    const { store, games } = this.#pupil;
    let game = snapshot(match);
    if (this.#last && isSame(this.#last, game)) {
      store.write(BOARD_IN_TAB, game, this.#activity.name);
      return;
    }
    const listed = games.get(match.id);
    // A game that this pupil has deleted or given away may still be another's.
    if (listed ? !this.#mayReplace(listed, listed.settled, match) : games.isTaken(match.id)) match.id = newGameId();
    const isShared = listed?.link !== this.#last?.link;
    game = { ...game, id: match.id };
    this.#last = game;
    store.write(BOARD_IN_TAB, game, this.#activity.name);
    // A friend who is to start has been sent the empty board, and their answer belongs to this game.
    if (game.played === 0 && !game.lineup.post?.isSent) return;
    const inherited = listed?.id === game.id ? Math.max(listed.settled, isShared ? listed.played : 0) : 0;
    const settled = game.isOver ? game.played : inherited;
    games.keep(game, settled, this.#onDropped);
    this.#point(game);
  }

  /** Call it when storage changes. A duplicated tab shares this one's game unawares, and may have gone back in it. */
  rescue(match: GameInPlay): void {
    const listed = this.#pupil.games.get(match.id);
    if (!listed || !this.#last?.played || (listed.link === this.#last.link && listed.played >= this.#last.played))
      return;
    if (["same", "earlier"].includes(compareLines(match.game.line(), lineOf(listed)))) return;
    match.id = newGameId();
    this.save(match);
  }

  /** Going on never loses a move. Going back may, if the game has been another tab's too. */
  #mayReplace(listed: SavedGame, settled: number, match: GameInPlay): boolean {
    if (["same", "later"].includes(compareLines(match.game.line(), lineOf(listed)))) return true;
    return listed.link === this.#last?.link && listed.played === this.#last.played && match.state.played >= settled;
  }

  #point({ id }: SavedGame): void {
    const { store } = this.#pupil;
    if (boardsOf(store)[this.#activity.name] !== id) setBoards(store, { [this.#activity.name]: id });
  }
}

function isSame(one: SavedGame, other: SavedGame): boolean {
  const essence = ({ id, link, tags, record, played, lineup, merit }: SavedGame) =>
    JSON.stringify([id, link, tags, record, played, lineup, merit]);
  return essence(one) === essence(other);
}
