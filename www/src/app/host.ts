import type { Basics, Board, Choices, Navigation, Notes, Play, Pupils, Speaking } from "../features/screen.ts";

/** All that the element offers. A feature asks only for its parts. */
export type Host = Basics & Board & Choices & Navigation & Notes & Play & Pupils & Speaking;
