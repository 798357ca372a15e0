// A hand-in that is too much for one QR code, as several. Each is a hand-in by itself.
import type { HandIn, PupilWork } from "./code.ts";
import { touched } from "./results-code.ts";

const MOST_PIECES = 63;

function halves(work: PupilWork): PupilWork[] {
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
  const withOnly = (works: PupilWork[]): HandIn => ({ ...handIn, works });
  const parts: HandIn[] = [];
  const shared: PupilWork[][] = [];
  for (const work of handIn.works) {
    const last = shared[shared.length - 1];
    if (last && fits(withOnly([...last, work]))) last.push(work);
    else if (fits(withOnly([work]))) shared.push([work]);
    else {
      // One pupil's pieces are numbered, so that the teacher's page can tell when one is missing.
      const pieces = piecesOf(work, (piece) => fits({ ...withOnly([piece]), part: MOST_PIECES, parts: MOST_PIECES }));
      if (!pieces) return [];
      parts.push(...pieces.map((piece, index) => ({ ...withOnly([piece]), part: index + 1, parts: pieces.length })));
    }
  }
  return [...shared.map(withOnly), ...parts];
}

function piecesOf(work: PupilWork, fits: (piece: PupilWork) => boolean): PupilWork[] | undefined {
  if (fits(work)) return [work];
  const [first, second] = halves(work).map((half) => piecesOf(half, fits));
  return first && second && [...first, ...second];
}
