// How a result is told without reading: a cup, the rain that makes things grow, or level scales.
import { type Art, disc } from "../../widgets/art.ts";
import type { OwnOutcome } from "../game/result.ts";

export const RESULT_ART: Record<OwnOutcome, Art> = {
  win: [
    ["gold", "M13 8H3q0 16 14 17v-4Q8 20 7 12h6ZM35 8h10q0 16-14 17v-4q9-1 10-9h-6Z"],
    ["gold", "M12 4h24v13q0 11-9 13v7h-6v-7q-9-2-9-13Z"],
    ["red", "M14 37h20v8H14Z"],
    ["cream", "M24 8l2.4 5 5.4.7-4 3.8 1 5.4-4.8-2.6-4.8 2.6 1-5.4-4-3.8 5.4-.7Z"],
  ],
  loss: [
    ["cream", "M11 28a8 8 0 01-1-16A11 11 0 0131 10a9 9 0 116 18Z"],
    ["line", "M19 18v1M29 18v1M21 22.5q3 2.5 6 0"],
    ["blue", [12, 24, 36].map((x, nth) => `M${x} ${32 + (nth % 2) * 4}q5 7 0 8.5-5-1.5 0-8.5Z`).join("")],
  ],
  draw: [
    ["line", "M9 12L3 29M9 12l6 17M39 12l-6 17M39 12l6 17"],
    ["wood", "M22 10h4v30h7v4H15v-4h7ZM7 10h34v3.5H7Z"],
    ["red", disc(9, 25.5, 3.3)],
    ["blue", disc(39, 25.5, 3.3)],
    ["gold", `M1.5 29h15q-1 6-7.5 6t-7.5-6ZM31.5 29h15q-1 6-7.5 6t-7.5-6Z${disc(24, 9, 4)}`],
  ],
};
