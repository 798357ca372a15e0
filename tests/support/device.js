// A browser's storage, and tabs that play over it without a page.
import { readRecord } from "../../www/src/engine/record.ts";
import { CurrentGame } from "../../www/src/play/current-game.ts";
import { readFriendLink, writeFriendLink } from "../../www/src/play/friend-link.ts";
import { readAddress } from "../../www/src/settings/query.ts";
import { linkDefaults, readSettings } from "../../www/src/settings/read.ts";
import { defaultSettings } from "../../www/src/settings/table.ts";
import { ActivityBoard } from "../../www/src/storage/activity-board.ts";
import { gameRecordedIn, partsOf } from "../../www/src/storage/game-records.ts";
import { lineOf } from "../../www/src/storage/games.ts";
import { Roster } from "../../www/src/storage/roster.ts";
import { snapshot } from "../../www/src/storage/saved-game.ts";
import { Store } from "../../www/src/storage/store.ts";
import { memoryArea } from "./memory-area.js";

globalThis.navigator ??= { languages: [] };

const STILL = { animate: async () => {}, linger: async () => {}, skip() {} };
export const TWO = { opponent: "human", level: 1 };

/** A tab of a browser whose storage is `area`. Its board is empty until it is asked for a game, or `arrive`s. */
export function tab(area, { name = "at-a", pupil: id, session = memoryArea(), texts = { opponent: "human" } } = {}) {
  const troubles = [];
  const roster = new Roster(new Store((trouble) => troubles.push(trouble), area, session));
  const pupil = roster.pupil(id);
  const activity = { name, legacyName: "page-a" };
  const { given } = readSettings(texts);
  const settings = { ...defaultSettings(), ...linkDefaults(given.game), ...given };
  const current = new CurrentGame({
    ...{ animator: STILL, pupil, pupils: roster, activity, given, settings },
    choose: (changes) => Object.assign(settings, changes),
    onNoRoom: (lost) => troubles.push(lost),
  });
  const { match } = current;
  return {
    ...{ roster, pupil, activity, settings, current, match, troubles, session },
    board: new ActivityBoard(pupil, activity),
    arrive: (how) => current.ask({ kind: "arrival", ...how }),
    open(text, lineup = TWO) {
      const read = readRecord(text);
      return current.ask({ kind: "record", lineup, ...partsOf(read), source: gameRecordedIn(read, pupil.games) });
    },
    play(...houses) {
      for (const house of houses) {
        match.resume();
        match.press(house);
      }
    },
    shown: () => match.game.line().moves,
    listed: () =>
      pupil.games
        .all()
        .map((game) => lineOf(game).moves)
        .sort(),
  };
}

export function readLink(address) {
  const { settings, friend } = readAddress(address);
  return readFriendLink(readSettings(settings).given, friend);
}

/** A new tab that has followed a link. Its `send` plays some houses, and gives the link for the friend. */
export function followLink(area, address, options) {
  const opened = tab(area, {
    name: `at-${address.replace(/#.*/, "")}`,
    texts: readAddress(address).settings,
    ...options,
  });
  const arrival = { isFollowed: true };
  try {
    arrival.link = readLink(address);
  } catch (damage) {
    arrival.damage = damage;
  }
  const { match, current, settings } = opened;
  const send = (...houses) => {
    opened.play(...houses);
    current.markSent(snapshot(match));
    return writeFriendLink(match.game.line(), match.lineup, settings);
  };
  const notice = opened.arrive(arrival)?.kind;
  // The friend's turn is replayed once, and leaving halfway skips it.
  match.resume();
  match.pause();
  return { ...opened, notice, send };
}
