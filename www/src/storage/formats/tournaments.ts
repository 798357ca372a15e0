// A tournament. A player is known by their place in `players`, which only ever grows.
import * as v from "valibot";
import { format, TIME, whole } from "../format.ts";

export const SYSTEMS = ["swiss", "round-robin"] as const;
export const RESULTS = ["first", "draw", "second", "unplayed"] as const;

export const LIMITS = { fewestPlayers: 3, players: 200, swissRounds: 15, minutes: 120, seeds: 99, title: 80, name: 80 };

const SEEDS = v.optional(whole(0, LIMITS.seeds));

const ROUND = v.object({
  games: v.pipe(
    v.array(
      v.object({
        first: whole(),
        second: whole(),
        result: v.optional(v.picklist(RESULTS)),
        firstSeeds: SEEDS,
        secondSeeds: SEEDS,
      }),
    ),
    v.minLength(1),
  ),
  byes: v.array(whole()),
});

const PLAYER = v.object({ name: v.pipe(v.string(), v.minLength(1), v.maxLength(LIMITS.name)), isAway: v.boolean() });

/** Each round seats known players once at most, and no two meet twice. */
function areSound(rounds: v.InferOutput<typeof ROUND>[], players: number): boolean {
  const isUnique = (list: unknown[]) => new Set(list).size === list.length;
  const seated = rounds.map(({ games, byes }) => [...games.flatMap(({ first, second }) => [first, second]), ...byes]);
  const pairs = rounds.flatMap(({ games }) => games.map(({ first, second }) => [first, second].sort().join()));
  return isUnique(pairs) && seated.every((ids) => isUnique(ids) && ids.every((id) => id < players));
}

/** By its id. */
export const TOURNAMENT = format({
  key: "tournament:",
  scope: "device",
  schema: v.pipe(
    v.object({
      title: v.pipe(v.string(), v.maxLength(LIMITS.title)),
      system: v.picklist(SYSTEMS),
      swissRounds: whole(1, LIMITS.swissRounds),
      minutes: whole(1, LIMITS.minutes),
      created: TIME,
      players: v.pipe(v.array(PLAYER), v.minLength(LIMITS.fewestPlayers), v.maxLength(LIMITS.players)),
      rounds: v.array(ROUND),
      clock: v.object({ used: TIME, since: v.optional(TIME) }),
    }),
    v.check(({ rounds, players }) => areSound(rounds, players.length)),
  ),
  isWork: () => true,
});
