// A browser's storage, and tabs that play over it without a page.
import { GameCore } from "../../www/src/engine/index.ts";
import { Match } from "../../www/src/play/match.ts";
import { ActivityBoard } from "../../www/src/storage/activity-board.ts";
import { lineOf } from "../../www/src/storage/games.ts";
import { Roster } from "../../www/src/storage/roster.ts";
import { Store } from "../../www/src/storage/store.ts";
import { memoryArea } from "./memory-area.js";

const STILL = { animate: async () => {}, linger: async () => {}, skip() {} };
export const TWO = { opponent: "human", level: 1 };

/** A tab of a browser whose storage is `area`. */
export function tab(area, { name = "at-a", pupil: id, session = memoryArea() } = {}) {
  const troubles = [];
  const roster = new Roster(new Store((trouble) => troubles.push(trouble), area, session));
  const pupil = roster.pupil(id);
  const activity = { name, legacyName: "page-a" };
  const board = new ActivityBoard(pupil, activity, () => troubles.push("dropped"));
  const match = new Match(STILL, new GameCore("oware"), TWO);
  match.listen((change) => change !== "shown" && board.save(match));
  return {
    ...{ roster, pupil, activity, board, match, troubles, session },
    open: (record, lineup) => match.begin(GameCore.fromRecord(record), lineup),
    play(...houses) {
      for (const house of houses) {
        match.resume();
        match.press(house);
      }
    },
    listed: () =>
      pupil.games
        .all()
        .map((game) => lineOf(game).moves)
        .sort(),
  };
}
