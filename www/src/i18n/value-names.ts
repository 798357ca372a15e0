// Names of settings' values that every language spells alike.

export const CLOCK_NAMES = Object.fromEntries(
  ["3+2", "5+3", "10+5", "15+10"].map((clock) => [clock, `${clock.replace("+", " min + ")} s`]),
);

export function handicapNames(south: string, north: string): Record<string, string> {
  const sides = Object.entries({ south, north });
  return Object.fromEntries(
    sides.flatMap(([side, name]) => [2, 4, 6, 8, 10, 12].map((seeds) => [`${side}-${seeds}`, `${name} +${seeds}`])),
  );
}
