// Who stands where, and why.
import { tallies } from "./tally.ts";
import { nameOf, resultOfSeeds, type Tournament, wasPlayed } from "./tournament.ts";

export type TieBreak = "direct" | "buchholz" | "sonneborn" | "wins" | "seeds";

export interface Standing {
  id: number;
  /** Shared by those whom no tie-break parts. */
  place: number;
  games: number;
  points: number;
  /** One for each of `tieBreaks`. A direct encounter that does not apply has none. */
  figures: (number | undefined)[];
}

/** In the order in which they are tried. Seeds count only if every game played has them. */
export function tieBreaks({ system, rounds }: Tournament): TieBreak[] {
  const played = rounds.flatMap(({ games }) => games.filter(wasPlayed));
  const seeds: TieBreak[] = played.length > 0 && played.every(resultOfSeeds) ? ["seeds"] : [];
  return ["direct", ...(system === "swiss" ? (["buchholz"] as const) : []), "sonneborn", "wins", ...seeds];
}

/** Best first. Those who left without ever being paired are not listed. */
export function standings(tournament: Tournament): Standing[] {
  const tallyOf = tallies(tournament);
  const sum = (ids: number[], value: (id: number) => number) => ids.reduce((total, id) => total + value(id), 0);
  const ids = tournament.players.flatMap(({ isAway }, id) =>
    isAway && tallyOf(id).against.size + tallyOf(id).byes === 0 ? [] : id,
  );
  const hasPlayed = (id: number, other: number) => id === other || tallyOf(id).played.includes(other);
  const scoreAgainst = (id: number, other: number) => tallyOf(id).against.get(other) ?? 0;

  const direct = new Map<number, number>();
  for (const points of new Set(ids.map((id) => tallyOf(id).points))) {
    const level = ids.filter((id) => tallyOf(id).points === points);
    if (level.length < 2 || !level.every((id) => level.every((other) => hasPlayed(id, other)))) continue;
    for (const id of level)
      direct.set(
        id,
        sum(level, (other) => scoreAgainst(id, other)),
      );
  }
  const figure: Record<TieBreak, (id: number) => number | undefined> = {
    direct: (id) => direct.get(id),
    buchholz: (id) => sum(tallyOf(id).played, (other) => tallyOf(other).points) + tallyOf(id).byes * tallyOf(id).points,
    sonneborn: (id) => sum(tallyOf(id).played, (other) => scoreAgainst(id, other) * tallyOf(other).points),
    wins: (id) => tallyOf(id).wins,
    seeds: (id) => tallyOf(id).seeds,
  };

  const order = tieBreaks(tournament);
  const rows = ids.map((id) => {
    const { played, points } = tallyOf(id);
    return { id, games: played.length, points, figures: order.map((name) => figure[name](id)) };
  });
  const behind = (one: Omit<Standing, "place">, other: Omit<Standing, "place">): number =>
    other.points - one.points ||
    (other.figures.map((value, index) => (value ?? 0) - (one.figures[index] ?? 0)).find(Boolean) ?? 0);

  return rows
    .sort((one, other) => behind(one, other) || nameOf(tournament, one.id).localeCompare(nameOf(tournament, other.id)))
    .map((row) => ({ ...row, place: 1 + rows.findIndex((other) => behind(row, other) === 0) }));
}
