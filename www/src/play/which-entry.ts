// Decides what becomes of a game's entry in My games, when the game changes and when the list does.

import { lineOfLink, overlapOf } from "../engine/index.ts";
import { isByLink } from "../settings/lineup.ts";
import { lineOf } from "../storage/games.ts";
import type { SavedGame } from "../storage/saved-game.ts";

interface Edit {
  game: SavedGame;
  before: SavedGame;
  /** Its entry, which another tab may have changed. */
  listed?: SavedGame;
  /** Whether it was a player such as Tux who changed the game. */
  isByComputer?: boolean;
}

/** Undo never makes another game. A different move does, if it would wipe out a finished game or another tab's moves. */
export function whichEntry({ game, before, listed, isByComputer }: Edit): "none" | "same" | "new" {
  const isPlayed = game.link !== before.link && !isByComputer;
  // A friend who is to start has been sent the empty board, and their answer belongs to this game.
  if (!listed) return isPlayed || game.lineup.post?.isSent ? "same" : "none";

  const { relation, moves } = overlapOf(lineOfLink(game.link), lineOfLink(listed.link));
  const hasLeftFriend = isByLink(listed.lineup) && !isByLink(game.lineup);
  if (relation === "same") {
    const isTakenBack = listed.isOver ? !game.isOver : game.played === 0 && listed.played > 0;
    return hasLeftFriend || isTakenBack ? "none" : "same";
  }
  // Playing on after a resignation or a count was taken back loses no move.
  const losesNoResult = !listed.isOver || moves === "same" || moves === "later";
  const mayReplace = relation === "later" || (listed.link === before.link && losesNoResult);
  if (mayReplace && !hasLeftFriend) return "same";
  return relation === "earlier" ? "none" : "new";
}

/** The entry, once a game that was `before` has become `game`. */
export function updatedEntry(listed: SavedGame, game: SavedGame, before: SavedGame): SavedGame {
  // Another tab may have added comments.
  const record = game.record === before.record ? listed.record : game.record;
  // Stepping through a finished game, or studying it, changes neither how nor when it was played.
  const { merit, help, time } = listed.isOver && listed.link === game.link && game.merit !== "borrowed" ? listed : game;
  return { ...game, record, merit, help, time };
}

/** What a board does when its game's entry is `listed`: `follow` the entry, or be kept as a `new` one. */
export function whenListed(game: SavedGame, listed: SavedGame): "stay" | "follow" | "new" {
  const isSameLink = listed.link === game.link;
  if (isByLink(listed.lineup)) {
    // Each link opens in a tab of its own, and an older tab must not offer the same turn again.
    const isBehind =
      listed.played > game.played || (isSameLink && listed.lineup.post?.isSent && !game.lineup.post?.isSent);
    if (isByLink(game.lineup) ? isBehind : isSameLink && game.isOver) return "follow";
  }
  if (isSameLink) return "stay";
  const { relation } = overlapOf(lineOf(game), lineOfLink(listed.link));
  return relation === "same" || relation === "earlier" ? "stay" : "new";
}
