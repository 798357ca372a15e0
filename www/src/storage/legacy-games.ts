// Games as release 0.1.0 stored them: a record each, filed under an activity. They become the guest's.
import { withLine } from "../engine/index.ts";
import { late } from "../engine/late.ts";
import { lateModule } from "../engine/retry.ts";
import type { Activity } from "./activity.ts";
import { refine } from "./format.ts";
import { LEGACY_BOARD_IN_TAB, LEGACY_LISTED_GAME, type LegacyGame } from "./formats/games.ts";
import { type Games, setBoard } from "./games.ts";
import { newGameId, type SavedGame, snapshot } from "./saved-game.ts";
import { Store } from "./store.ts";

/** Until it has loaded, such games are left alone. */
export const legacyReader = lateModule(() => late(() => import("./game-records.ts")));

function converted({ id, record, merit, opponent, level, status, time }: LegacyGame) {
  const { line, ...parts } = (legacyReader.module as NonNullable<typeof legacyReader.module>).partsOfText(record);
  const saved = withLine(line, (game) => snapshot({ id, game, ...parts, lineup: { opponent, level }, merit }));
  return { game: { ...saved, time }, isOnBoard: status === "playing" };
}

export function hasLegacyGames(): boolean {
  const store = new Store(() => {});
  return store.ids(LEGACY_LISTED_GAME).length + store.ids(LEGACY_BOARD_IN_TAB).length > 0;
}

export function legacyTabGame(store: Store, { legacyName }: Activity): SavedGame | undefined {
  return legacyReader.module && store.read(refine(LEGACY_BOARD_IN_TAB, converted), legacyName)?.game;
}

/** Moves them to the list, and leaves each activity's game on its board. */
export function adoptLegacyGames(store: Store, games: Games): void {
  const found = legacyReader.module ? store.entries(refine(LEGACY_LISTED_GAME, converted)) : [];
  for (const [key, { game, isOnBoard }] of found.sort(([, one], [, other]) => one.game.time - other.game.time)) {
    // A page that still has the old script may have played on from a game that was moved before.
    const id = (games.get(game.id)?.link ?? game.link) === game.link ? game.id : newGameId();
    if (games.keep({ ...game, id })) store.remove(LEGACY_LISTED_GAME, key);
    if (isOnBoard) setBoard(store, key.split(":")[0] as string, id);
  }
}
