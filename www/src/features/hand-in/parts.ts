// A hand-in that is too much for one QR code, as several. Each is a hand-in by itself.
import { type HandIn, touched, type Work } from "./code.ts";

function halves(work: Work): Work[] {
  const { lessons, puzzles, levels, misses, toPractise } = work.results;
  const ids = touched(work.results);
  if (ids.length < 2) return [];
  return [ids.splice(0, ids.length / 2), ids].map((half) => {
    const isHere = (id: string | number) => half.includes(Number(id) || id);
    const results = {
      lessons: lessons.filter(isHere),
      puzzles: puzzles.filter(isHere),
      levels,
      misses: Object.fromEntries(Object.entries(misses).filter(([id]) => isHere(id))),
      toPractise: toPractise.filter(isHere),
    };
    return { ...work, results };
  });
}

/** None, if not even the task fits. */
export function partsOf(handIn: HandIn, fits: (part: HandIn) => boolean): HandIn[] {
  const withOnly = (works: Work[]): HandIn => ({ ...handIn, works });
  const parts: Work[][] = [];
  const place = (work: Work): boolean => {
    const last = parts[parts.length - 1];
    if (last && fits(withOnly([...last, work]))) last.push(work);
    else if (fits(withOnly([work]))) parts.push([work]);
    else return halves(work).length > 0 && halves(work).every(place);
    return true;
  };
  return handIn.works.every(place) ? parts.map(withOnly) : [];
}
