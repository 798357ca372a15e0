// Games as release 0.1.0 stored them: a record each, filed under an activity. They become the guest's.
import { GameCore, lend } from "../engine/index.ts";
import type { Lineup } from "../settings/lineup.ts";
import type { Activity } from "./activity.ts";
import type { Games } from "./games.ts";
import { type Merit, newGameId, SAVED_GAME, type SavedGame, snapshot } from "./saved-game.ts";
import type { Format, Store } from "./store.ts";

interface LegacyGame extends Lineup {
  id: string;
  record: string;
  merit: Merit;
  status: "playing" | "left" | "over";
  time: number;
}

const LEGACY_GAME: Format<{ game: SavedGame; isOnBoard: boolean }> = {
  version: 1,
  read(data) {
    const { id, record, merit, opponent, level, status, time } = data as LegacyGame;
    const saved = lend(GameCore.fromRecord(record), (game) =>
      snapshot({ id, game, lineup: { opponent, level }, merit }),
    );
    const game = SAVED_GAME.read({ ...saved, time }, 1);
    return game && { game, isOnBoard: status === "playing" };
  },
};

export function legacyTabGame(tab: Store, { legacyName }: Activity): SavedGame | undefined {
  return tab.read(`tab:${legacyName}`, LEGACY_GAME)?.game;
}

/** Moves them to the list, and gives the id of the game on each activity's board. */
export function adoptLegacyGames(store: Store, games: Games): Record<string, string> {
  const found = store.keys("game:").flatMap((key) => {
    const legacy = store.read(key, LEGACY_GAME);
    return legacy ? [{ key, ...legacy }] : [];
  });
  const boards: Record<string, string> = {};
  for (const { key, game, isOnBoard } of found.sort((one, other) => one.game.time - other.game.time)) {
    // A page that still has the old script may have played on from a game that was moved before.
    const id = (games.get(game.id)?.link ?? game.link) === game.link ? game.id : newGameId();
    if (games.keep({ ...game, id }, game.played)) store.remove(key);
    if (isOnBoard) boards[key.split(":")[1] as string] = id;
  }
  return boards;
}
