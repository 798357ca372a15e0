// Games, and which of them is on each activity's board.
import * as v from "valibot";
import { compareLines, lineOfLink } from "../../engine/index.ts";
import { type Format, format, mergeByName, TEXTS, TIME } from "../format.ts";
import { forgetting, fromItsPosition, OPPONENT, SAVED_GAME, type SavedGame, withSaved } from "../saved-game.ts";

/** The same format, which also refuses a game that the engine cannot replay. */
export function playable<Game extends SavedGame>(base: Format<Game>): Format<Game> {
  const replays = v.check((saved: Game) => withSaved(saved, () => true));
  return { ...base, schema: v.pipe(base.schema, replays) };
}

/** Moves that can be redone count too. A game that cannot be replayed is like no other. */
function relationOf({ link }: SavedGame, other: SavedGame) {
  try {
    return compareLines(lineOfLink(link), lineOfLink(other.link));
  } catch {
    return "unrelated";
  }
}

export interface ListedGame extends SavedGame {
  /** The ids of the pupils whose list it is in. */
  owners: string[];
}

/** By its id. Reading does not replay it, so that thousands can be listed. */
export const LISTED_GAME = format<ListedGame>({
  key: "played:",
  scope: "device",
  schema: v.object({ ...SAVED_GAME.entries, owners: v.array(v.string()) }),
  isWork: ({ isOver, lineup }) => isOver || lineup.post !== undefined,
  merge(here, restored) {
    const relation = relationOf(restored, here);
    const isLater = relation === "same" ? restored.time > here.time : relation === "later";
    if (!isLater && relation !== "same" && relation !== "earlier") return undefined;
    return { ...(isLater ? restored : here), owners: [...new Set([...here.owners, ...restored.owners])] };
  },
  forget(game, { isKnown, name }) {
    const owners = game.owners.filter(isKnown);
    if (owners.length === 0) return undefined;
    return { ...(forgetting(game, isKnown, name) ?? game), owners };
  },
});

/** By activity, this tab's copy of the game on its board. */
export const BOARD_IN_TAB = playable(
  format<SavedGame>({
    key: "board:",
    scope: "pupil-tab",
    schema: SAVED_GAME,
    forget: (game, { isKnown, name }) => forgetting(game, isKnown, name) ?? game,
    lms: "extras",
    shorten: fromItsPosition,
  }),
);

/** By activity, the id of the game in which the pupil last moved there. */
export const BOARDS = format({ key: "boards", scope: "pupil", schema: TEXTS, merge: mergeByName });

const LEGACY_GAME = v.object({
  ...OPPONENT,
  id: v.string(),
  record: v.string(),
  merit: SAVED_GAME.entries.merit,
  status: v.picklist(["playing", "left", "over"]),
  time: TIME,
});
export type LegacyGame = v.InferOutput<typeof LEGACY_GAME>;

/** The games of release 0.1.0, by `<activity>:<id>`. */
export const LEGACY_LISTED_GAME = format({ key: "game:", scope: "device", schema: LEGACY_GAME });
/** By activity, a tab's copy of one. */
export const LEGACY_BOARD_IN_TAB = format({ key: "tab:", scope: "pupil-tab", schema: LEGACY_GAME });
