// The faces by which a child who cannot read finds their place.

import type { TemplateResult } from "lit/html.js";
import type { Animal } from "../../storage/pupil.ts";
import { disc } from "../../widgets/art.ts";
import { CREAM, INK, type Layer, portrait } from "./portrait.ts";

const [WHITE, PINK, ORANGE] = ["#fff", "#f4a6b0", "#f08a35"];

const HEAD = "M24 12c10 0 17 7 17 16s-7 15-17 15S7 37 7 28s7-16 17-16z";
const EYES: Layer = [INK, disc(17.5, 26, 1.5), true];
const SMILE: Layer = ["none", "M24 32v2c0 3-4 3.5-5 1", true];
const NOSE: Layer = [INK, "M22 30h4l-2 2.5z"];
const MUZZLE: Layer = [CREAM, disc(24, 33.5, 7)];
const FACE = [EYES, NOSE, SMILE];

const FACES: Record<Animal, readonly Layer[]> = {
  cat: [
    ["#a9a4b8", "M8 23 8 6l13 7z", true],
    ["#a9a4b8", HEAD],
    ["none", "M13 31l-10-2M13 34l-9 2M24 13v6M20 14l1 4", true],
    ...FACE,
  ],
  dog: [
    ["#e6b877", HEAD],
    MUZZLE,
    ["#8a5530", "M17 13C6 10 1 22 4 32c2 4 7 2 8-3s3-11 5-16z", true],
    [PINK, "M21.5 37v3a2.5 2.5 0 005 0v-3z"],
    ...FACE,
  ],
  fox: [
    [ORANGE, "M8 22 7 4l14 9z", true],
    [ORANGE, "M24 11c9 0 15 6 20 17L24 44 4 28c5-11 11-17 20-17z"],
    [WHITE, "M4 28c9-1 16 3 20 16z", true],
    EYES,
    [INK, disc(24, 41, 2.2)],
  ],
  frog: [
    ["#74c26b", "M24 15c12 0 20 6 20 15s-9 12-20 12S4 39 4 30s8-15 20-15z"],
    ["#74c26b", disc(14, 15, 7), true],
    [WHITE, disc(14, 15, 4), true],
    [INK, disc(14.5, 15.5, 1.4), true],
    ["none", "M12 30c6 7 18 7 24 0"],
  ],
  owl: [
    ["#9a6fc0", "M8 6l9 5h14l9-5c4 22 2 37-16 37S4 28 8 6z"],
    [WHITE, disc(16.5, 24, 7), true],
    [INK, disc(17, 24, 2.4), true],
    ["#ffd84a", "M21 30l3-3 3 3-3 6z"],
  ],
  rabbit: [
    [WHITE, "M14 20C7 2 21-4 22 18z", true],
    [WHITE, "M24 16c9 0 15 7 15 15s-6 13-15 13S9 39 9 31s6-15 15-15z"],
    [INK, disc(18, 28, 1.5), true],
    [PINK, "M22 31h4l-2 2.5z"],
    ["none", "M24 33.5c0 3-4 3.5-5 1M24 36v4h-2.3v-3.5", true],
  ],
  bear: [["#a86b3c", disc(11, 14, 6), true], ["#a86b3c", HEAD], MUZZLE, ...FACE],
  lion: [
    ["#c8622a", "M24 3l6 5 8-1 1 8 7 5-4 7 3 7-8 4-3 7-10-2-10 2-3-7-8-4 3-7-4-7 7-5 1-8 8 1z"],
    ["#ffcf5a", disc(14, 16, 3.5), true],
    ["#ffcf5a", disc(24, 27, 13)],
    ...FACE,
  ],
  panda: [
    [INK, disc(11, 14, 5.5), true],
    [WHITE, HEAD],
    [INK, "M19 21c4 3 0 10-4 10s-3-11 4-10z", true],
    [WHITE, disc(17.5, 25.5, 2), true],
    NOSE,
    SMILE,
  ],
  koala: [
    ["#9fb4bf", disc(10, 18, 8.5), true],
    [WHITE, disc(9.5, 18.5, 4.5), true],
    ["#9fb4bf", disc(24, 28, 15)],
    [INK, disc(16.5, 26, 1.5), true],
    [INK, "M24 24c5 0 5 11 0 11s-5-11 0-11z"],
    ["none", "M21 38q3 2 6 0"],
  ],
  canary: [
    ["#ffd84a", "M24 13c-7-3-7-8-1-4 0-7 5-6 3 0 6-3 5 3-2 4z"],
    ["#ffd84a", HEAD],
    EYES,
    [ORANGE, "M19 31l5-3 5 3-5 5z"],
  ],
  fish: [
    [ORANGE, "M34 25l11-10v20zM15 14c4-8 12-7 14 2z"],
    ["#5bb4e5", "M3 25c7-17 27-17 34 0-7 17-27 17-34 0z"],
    [INK, disc(13, 22, 1.6)],
    ["none", "M7 28q3 3 6 1M20 16c4 6 4 12 0 18M27 18c3 5 3 9 0 14"],
  ],
};

/** They differ in shape as well as in colour. */
const BACKDROPS: (Layer | undefined)[] = [
  undefined,
  ["#8fd0f5", disc(24, 24, 30)],
  ["#ffe27a", "M-4-4h56v56H-4z"],
  ["#f7a8c9", "M24-7 55 24 24 55-7 24z"],
];

/** Without an animal, it is the guest. */
export function face(animal: Animal | undefined, backdrop = 0): TemplateResult {
  return portrait(animal && FACES[animal], BACKDROPS[backdrop]);
}
