// A tournament. A player is known by their place in `players`, which only ever grows.
import * as v from "valibot";
import { isRules, type Rules } from "../../engine/index.ts";
import { byName, format, TIME, whole } from "../format.ts";

export const SYSTEMS = ["swiss", "round-robin"] as const;
const RESULTS = ["first", "draw", "second", "unplayed"] as const;

export const LIMITS = { fewestPlayers: 3, players: 200, swissRounds: 15, minutes: 120, seeds: 99, title: 80, name: 80 };

export const GAME = {
  rules: v.optional(v.custom<Rules>((id) => typeof id === "string" && isRules(id))),
  numbers: v.optional(v.picklist(["1-6", "1-12"])),
};

const SEEDS = v.optional(whole(0, LIMITS.seeds));

const ROUND = v.object({
  games: v.pipe(
    v.array(
      v.object({
        /** The player who starts. */
        first: whole(),
        second: whole(),
        result: v.optional(v.picklist(RESULTS)),
        /** The winner came and the other did not. */
        isForfeit: v.optional(v.boolean()),
        firstSeeds: SEEDS,
        secondSeeds: SEEDS,
      }),
    ),
    v.minLength(1),
  ),
  /** Those who had no opponent. */
  byes: v.array(whole()),
  /** Those of `byes` who did not come. */
  absent: v.optional(v.array(whole())),
});

/** Whoever is away is left out of new rounds, for a day or for good. */
const PLAYER = v.object({ name: v.pipe(v.string(), v.minLength(1), v.maxLength(LIMITS.name)), isAway: v.boolean() });

/** Each round seats known players once at most, and no two meet twice. */
function areSound(rounds: v.InferOutput<typeof ROUND>[], players: number): boolean {
  const isUnique = (list: unknown[]) => new Set(list).size === list.length;
  const seated = rounds.map(({ games, byes }) => [...games.flatMap(({ first, second }) => [first, second]), ...byes]);
  const pairs = rounds.flatMap(({ games }) => games.map(({ first, second }) => [first, second].sort().join()));
  return isUnique(pairs) && seated.every((ids) => isUnique(ids) && ids.every((id) => id < players));
}

/** Each is a count of changes by tab. */
const lacksChanges = (one: Record<string, number>, other: Record<string, number>): boolean =>
  Object.entries(other).some(([tab, count]) => count > (one[tab] ?? 0));

/** By its id. */
export const TOURNAMENT = format({
  key: "tournament:",
  scope: "device",
  schema: v.pipe(
    v.object({
      title: v.pipe(v.string(), v.maxLength(LIMITS.title)),
      system: v.picklist(SYSTEMS),
      /** Version 1 did not know the game. */
      ...GAME,
      swissRounds: whole(1, LIMITS.swissRounds),
      minutes: whole(1, LIMITS.minutes),
      created: TIME,
      /** When the latest round last got a result. */
      lastPlayed: v.optional(TIME),
      /** The teacher ended it with games still owed. */
      isClosed: v.optional(v.boolean()),
      players: v.pipe(v.array(PLAYER), v.minLength(LIMITS.fewestPlayers), v.maxLength(LIMITS.players)),
      rounds: v.array(ROUND),
      clock: v.object({ used: TIME, since: v.optional(TIME) }),
      /** How many changes of each recent tab it holds: see `tournaments.ts` of the teachers' pages. */
      changes: v.optional(byName(whole())),
    }),
    v.check(({ rounds, players }) => areSound(rounds, players.length)),
  ),
  // Version 2 only adds fields, without which an earlier release would give other standings.
  migrations: [(data) => data],
  isWork: () => true,
  merge(here, restored) {
    const isBehind = (one = {}, other = {}) => lacksChanges(one, other) && !lacksChanges(other, one);
    if (isBehind(here.changes, restored.changes)) return restored;
    return isBehind(restored.changes, here.changes) ? here : undefined;
  },
});
