// One activity's games. The tab keeps its own, for a reload; the browser keeps the latest few, for any tab.

import { GameCore, readRecord } from "../engine/index.ts";
import { lineupOf } from "../settings/lineup.ts";
import type { Settings } from "../settings/table.ts";
import { LEVELS, OPPONENTS } from "../settings/table.ts";
import type { ActivityKind } from "./activity.ts";
import type { GameInPlay, Merit } from "./kept-game.ts";
import { MERITS, newGameId } from "./kept-game.ts";
import type { Format, Store } from "./store.ts";

/** In the order in which games are given up for room. `left`: the pupil went on to another game. */
const STATUSES = ["over", "left", "playing"] as const;

const MOST_IN_ACTIVITY = 20;
const MOST_CHARACTERS_IN_ACTIVITY = 1_200_000;
/** Each move sent by link makes an activity, so those are counted apart, where they cannot crowd others out. */
const MOST_ON_SITE: Record<ActivityKind, number> = { page: 500, link: 200 };

export interface SavedGame extends Pick<Settings, "opponent" | "level"> {
  id: string;
  record: string;
  merit: Merit;
  status: (typeof STATUSES)[number];
  /** When it last changed, in milliseconds since 1970. */
  time: number;
}

const SAVED_GAME: Format<SavedGame> = {
  version: 1,
  read(data) {
    const { id, record, merit, opponent, level, status, time } = data as SavedGame;
    const isKnown = OPPONENTS.includes(opponent) && LEVELS.some((each) => each === level) && STATUSES.includes(status);
    const isTime = typeof time === "number" && !Number.isNaN(new Date(time).getTime());
    if (!isKnown || !MERITS.includes(merit) || !isTime || typeof id !== "string" || typeof record !== "string")
      return undefined;
    readRecord(record);
    return { id, record, merit, opponent, level, status, time };
  },
};

export class SavedGames {
  readonly #store: Store;
  readonly #tabStore: Store;
  readonly #activity: string;
  /** The game as this tab last saved it or took it up. */
  #last: SavedGame | undefined;

  constructor(store: Store, tabStore: Store, activity: string) {
    this.#store = store;
    this.#tabStore = tabStore;
    this.#activity = activity;
  }

  /** The game that this tab had before a reload. */
  ofThisTab(): SavedGame | undefined {
    return this.#tabStore.read(this.#tabKey(), SAVED_GAME);
  }

  /** The latest comes first. */
  all(): SavedGame[] {
    const games = this.#store.keys(this.#key("")).flatMap((key) => {
      const game = this.#store.read(key, SAVED_GAME);
      return game ? [{ ...game, id: key.slice(this.#key("").length) }] : [];
    });
    return games.sort((one, other) => other.time - one.time);
  }

  resume(match: GameInPlay, saved: SavedGame): void {
    this.#leave();
    this.#last = saved;
    match.begin(GameCore.fromRecord(saved.record), lineupOf(saved), saved);
  }

  /** Call it at every change. A move is saved before it is shown. */
  save(match: GameInPlay): void {
    if (match.id !== this.#last?.id) this.#leave();
    const [last, stored] = [this.#last, this.#stored()];
    const { opponent, level } = match.lineup;
    const [record, merit] = [match.game.toRecord(), match.merit];
    const isSame =
      last?.record === record && last.merit === merit && last.opponent === opponent && last.level === level;
    if (isSame && stored?.status !== "left") {
      this.#tabStore.write(this.#tabKey(), SAVED_GAME, last);
      return;
    }
    // Another tab has played on from the same game. From here on they are two games.
    if (stored && stored.record !== last?.record) match.id = newGameId();

    const status = match.state.outcome ? "over" : "playing";
    const game: SavedGame = { id: match.id, record, merit, opponent, level, status, time: Date.now() };
    this.#last = game;
    this.#tabStore.write(this.#tabKey(), SAVED_GAME, game);
    if (match.state.played === 0) {
      this.#store.remove(this.#key(game.id));
    } else {
      if (stored?.id !== game.id) this.#makeRoom(game);
      this.#store.write(this.#key(game.id), SAVED_GAME, game);
    }
  }

  #tabKey(): string {
    return `tab:${this.#activity}`;
  }

  #key(id: string): string {
    return `game:${this.#activity}:${id}`;
  }

  #stored(): SavedGame | undefined {
    return this.#last && this.#store.read(this.#key(this.#last.id), SAVED_GAME);
  }

  /** The game stays in the list, but a new tab no longer takes it up, unless another tab has played on. */
  #leave(): void {
    const stored = this.#stored();
    if (stored?.status === "playing" && stored.record === this.#last?.record) {
      this.#store.write(this.#key(stored.id), SAVED_GAME, { ...stored, status: "left" });
    }
    this.#last = undefined;
  }

  #makeRoom(newcomer: SavedGame): void {
    const worth = ({ status }: SavedGame) => STATUSES.indexOf(status);
    const others = this.all().sort((one, other) => worth(other) - worth(one));
    let characters = newcomer.record.length;
    for (const [index, { id, record }] of others.entries()) {
      const isWithin = index + 1 < MOST_IN_ACTIVITY && characters + record.length <= MOST_CHARACTERS_IN_ACTIVITY;
      if (isWithin) characters += record.length;
      else this.#store.remove(this.#key(id));
    }

    // Other activities' games may belong to a newer release, so they are judged by their keys alone.
    const kind = this.#activity.split("-")[0] as ActivityKind;
    const idOf = (key: string) => key.slice(key.lastIndexOf(":"));
    const latestFirst = this.#store.keys(`game:${kind}-`).sort((one, other) => (idOf(one) < idOf(other) ? 1 : -1));
    for (const key of latestFirst.slice(MOST_ON_SITE[kind] - 1)) this.#store.remove(key);
  }
}
