/** The boards and seeds that are fetched only when someone has chosen one. */
import { EARTH } from "./earth.ts";
import { EGG_BOX } from "./egg-box.ts";
import type { SeedKind } from "./surface.ts";

export const SURFACES = { "egg-box": EGG_BOX, earth: EARTH };

export const EARNED_SEEDS = {
  maize: {
    shapes: ["M-.9-.55Q0-1.15.9-.55 1 .2.3.9 0 1.1-.3.9-1 .2-.9-.55"],
    colours: [
      ["#fff3a8", "#f7c531", "#b9770e"],
      ["#ffe08a", "#f29d26", "#a85a0c"],
      ["#fff8c9", "#f5d458", "#b58a1c"],
    ],
    marking: { path: "M0 .1v.5", width: 0.36, colour: "#fff8dc" },
    gloss: 0.4,
  },
  cowries: {
    shapes: ["M-1.1 0C-1-1.05.5-1.05 1.1 0 .5 1.05-1 1.05-1.1 0"],
    colours: [
      ["#ffffff", "#fbf0d6", "#b8945c"],
      ["#fffaf0", "#f3dcae", "#a97c42"],
    ],
    marking: { path: "M-.85 0H.85M-.5-.17v.34M-.17-.2v.4M.17-.2v.4M.5-.15v.3", width: 0.12, colour: "#6b4220" },
    gloss: 0.6,
  },
  marbles: {
    shapes: ["M-.96 0A.96.96 0 1 1 .96 0 .96.96 0 1 1-.96 0"],
    colours: [
      ["#d6f3ff", "#45b1ee", "#16549c"],
      ["#ffd9d6", "#f2594f", "#9c1a22"],
      ["#dcffd9", "#4fcb6b", "#17753a"],
      ["#fff7c4", "#f9cb2f", "#a86f08"],
      ["#f1dfff", "#b07cf0", "#5c2d9e"],
    ],
    marking: { path: "M-.6.35C-.1.6.1-.3.6-.05", width: 0.16, colour: "#ffffffb0" },
    gloss: 1,
  },
} satisfies Record<string, SeedKind>;
