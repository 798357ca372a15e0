// Who stands where, and why. The articles are those of FIDE's tie-break regulations of March 2026.
import { sum } from "../../engine/sum.ts";
import { type Tally, tallies } from "./tally.ts";
import { nameOf, type Tournament, wasPlayed } from "./tournament.ts";

export type TieBreak = "direct" | "buchholz" | "sonneborn" | "wins" | "seeds";

export interface Standing {
  id: number;
  /** Shared by those whom no tie-break parts. */
  place: number;
  games: number;
  points: number;
  /** One for each of `tieBreaks`. The direct encounter's is a place among those level, if it parts any of them. */
  figures: (number | undefined)[];
}

/** The games played, and how many of them lack their seeds. */
export function seedCounts({ rounds }: Tournament): { played: number; missing: number } {
  const played = rounds.flatMap(({ games }) => games.filter(wasPlayed));
  const missing = played.filter(({ firstSeeds, secondSeeds }) => firstSeeds === undefined || secondSeeds === undefined);
  return { played: played.length, missing: missing.length };
}

/** In the order in which they are tried. Seeds count only if every game played has them. */
export function tieBreaks(tournament: Tournament): TieBreak[] {
  const { played, missing } = seedCounts(tournament);
  const seeds: TieBreak[] = played > 0 && missing === 0 ? ["seeds"] : [];
  return ["direct", ...(tournament.system === "swiss" ? (["buchholz"] as const) : []), "sonneborn", "wins", ...seeds];
}

/** Best first. Those who left without ever being paired are not listed. */
export function standings(tournament: Tournament): Standing[] {
  const tallyOf = tallies(tournament);
  const isSwiss = tournament.system === "swiss";
  const ids = tournament.players.flatMap(({ isAway }, id) =>
    isAway && tallyOf(id).met.size + tallyOf(id).byes === 0 ? [] : id,
  );
  const played = (id: number) => tallyOf(id).entries.filter(({ isPlayed }) => isPlayed);
  const worths = tournament.players.map((_, id) => (isSwiss ? pointsForOpponents(tallyOf(id)) : tallyOf(id).points));

  /** Each round's points, with the strength of the opposition. In a round-robin a forfeit is a game (15.2). */
  const opposition = (id: number) => {
    const { entries, points: own } = tallyOf(id);
    return entries.map(({ points, opponent, isPlayed }) => {
      const theirs = opponent === undefined ? undefined : worths[opponent];
      if (isPlayed || !isSwiss) return { points, strength: theirs ?? 0 };
      // An unplayed round is a game against someone with the player's own points, up to a limit (16.4).
      return { points, strength: Math.min(own, theirs ?? entries.length / 2) };
    });
  };

  const direct = new Map<number, number>();
  const games = (id: number) => (isSwiss ? played(id) : tallyOf(id).entries);
  for (const points of new Set(ids.map((id) => tallyOf(id).points))) {
    const level = ids.filter((id) => tallyOf(id).points === points);
    const groups = partByEncounters(level, games, isSwiss);
    let place = 1;
    for (const group of groups.length > 1 ? groups : []) {
      for (const id of group) direct.set(id, place);
      place += group.length;
    }
  }
  const figure: Record<TieBreak, (id: number) => number | undefined> = {
    direct: (id) => direct.get(id),
    buchholz: (id) => sum(opposition(id).map(({ strength }) => strength)),
    sonneborn: (id) => sum(opposition(id).map(({ strength, points }) => strength * points)),
    wins: (id) => played(id).filter(({ points }) => points === 1).length,
    seeds: (id) => tallyOf(id).seeds,
  };

  const order = tieBreaks(tournament);
  const figuresOf = (id: number) => order.map((name) => figure[name](id));
  const rows = ids.map((id) => ({ id, games: played(id).length, points: tallyOf(id).points, figures: figuresOf(id) }));
  const behind = (one: Omit<Standing, "place">, other: Omit<Standing, "place">): number => {
    const gap = (name: TieBreak, index: number) =>
      ((other.figures[index] ?? 0) - (one.figures[index] ?? 0)) * (name === "direct" ? -1 : 1);
    // By article 16 alone, whoever had the first round's bye would lead all its winners.
    const notPlayed = isSwiss ? Number(one.games === 0) - Number(other.games === 0) : 0;
    return other.points - one.points || notPlayed || (order.map(gap).find(Boolean) ?? 0);
  };
  return rows
    .sort((one, other) => behind(one, other) || nameOf(tournament, one.id).localeCompare(nameOf(tournament, other.id)))
    .map((row) => ({ ...row, place: 1 + rows.findIndex((other) => behind(row, other) === 0) }));
}

/** For their opponents' tie-breaks, the rounds missed by someone who never came back count as draws (16.3). */
function pointsForOpponents({ entries, points }: Tally): number {
  const lastCome = entries.map(({ isPlayed, points }) => isPlayed || points > 0).lastIndexOf(true);
  return points + entries.slice(lastCome + 1).filter(({ opponent }) => opponent === undefined).length / 2;
}

/**
 * Parts those who are level into groups, the best first, by their games with each other (article 6).
 * Where some have not met, a player is parted only if no result of the missing games could catch them.
 */
function partByEncounters(level: number[], gamesOf: (id: number) => Tally["entries"], isSwiss: boolean): number[][] {
  const scores = level.map((id) => {
    const games = gamesOf(id).filter(({ opponent }) => opponent !== undefined && level.includes(opponent));
    const least = sum(games.map(({ points }) => points));
    return { id, least, most: least + (isSwiss ? level.length - 1 - games.length : 0) };
  });
  scores.sort((one, other) => other.least - one.least);
  const haveAllMet = scores.every(({ least, most }) => least === most);
  const groups: number[][] = [[]];
  for (const [index, { id, least }] of scores.entries()) {
    const group = groups[groups.length - 1] ?? [];
    group.push(id);
    const rest = scores.slice(index + 1);
    const isClear = rest.length > 0 && rest.every(({ most }) => most < least);
    if (isClear && (haveAllMet || group.length === 1)) groups.push([]);
  }
  return groups.length === 1 ? groups : groups.flatMap((group) => partByEncounters(group, gamesOf, isSwiss));
}
