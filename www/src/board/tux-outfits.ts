/** What Tux wears at each level, from chick to champion. */
import { svg } from "lit/html.js";
import { circle } from "./brush.ts";
import { CHICK, type Outfit, part, trim } from "./outfit.ts";

const [GOLD, RED, BLUE, GREEN, WHITE] = ["#ffcf3f", "#e0533a", "#3873c4", "#4f9e5a", "#fffdf7"];

const star = (x: number, y: number) => `M${x} ${y - 5}l1.5 3.5 3.7.3-2.8 2.5.9 3.7-3.3-2-3.3 2 .9-3.7-2.8-2.5 3.7-.3Z`;

const kerchief = (colour: string) => part(colour, "M45 65q25 13 50 0-6 15-25 25-19-10-25-25Z");
const bowTie = (colour: string) => part(colour, `M70 76 56 69v14ZM70 76l14-7v14Z${circle(3, 70, 76)}`);

export const OUTFITS: readonly Outfit[] = [
  CHICK,
  // Rascal: a cap with a propeller.
  {
    size: 0.95,
    feathers: "#5f6a7e",
    hat: svg`${part(RED, "M43 28C45 3 95 3 97 28q-27-8-54 0Z")}${part(GOLD, "M59 25q1-14 11-16 10 2 11 16-11-2-22 0Z")}
      ${part(BLUE, "M70 9V2C50-9 42 9 70 2c28-8 20 11 0 0Z")}`,
    bib: kerchief(GOLD),
  },
  // Gardener: a straw hat and an apron.
  {
    hat: svg`${part("#efc871", "M24 29q46-24 92 0-46-4-92 0Z")}${part("#f5d88e", "M49 21C50-3 90-3 91 21q-21-6-42 0Z")}
      ${trim(GREEN, 5, "M52 18q18-5 36 0")}`,
    bib: svg`${trim(GREEN, 4, "M51 71l6 16M89 71l-6 16")}${part(GREEN, "M55 85h30l6 35q-21 12-42 0Z")}
      ${part("#8cc98a", "M61 99h18v7q-9 10-18 0Z")}`,
  },
  // Sailor.
  {
    hat: svg`${part(WHITE, "M52 14C54-1 86-1 88 14Z")}${part(WHITE, "M41 12q29-7 58 0l-6 16q-23-7-46 0Z")}
      ${trim(BLUE, 3.5, "M47 21q23-6 46 0")}`,
    bib: svg`${trim(BLUE, 4, "M49 94q21 6 42 0M46 104q24 6 48 0M47 114q23 6 46 0")}${kerchief(BLUE)}`,
  },
  // Cook.
  {
    hat: svg`${part(WHITE, "M50 17C32 12 41-6 55 0c4-11 26-11 30 0 14-6 23 12 5 17Z")}${part(WHITE, "M49 15q21-4 42 0v12q-21-6-42 0Z")}`,
    bib: svg`${kerchief(RED)}${trim("#33190a", 4.5, "M62 99h0M78 99h0M62 111h0M78 111h0")}`,
  },
  // Pilot: a leather cap and goggles.
  {
    hat: svg`${part("#9a5c2e", "M35 56C29 26 46 9 70 9s41 17 35 47q-7 3-8-5 0-24-27-24T43 51q-1 8-8 5Z")}
      ${trim("#4a2a12", 4, "M42 26q28-11 56 0")}${part(GOLD, circle(9.5, 59, 19) + circle(9.5, 81, 19))}
      ${part("#bfe8ff", circle(6, 59, 19) + circle(6, 81, 19))}`,
    bib: part(RED, "M44 65q26 13 52 0l3 8q-5 3-10 4l6 24-12 2-4-24q-20 3-38-6Z"),
  },
  // Pirate.
  {
    hat: svg`${part("#4a3550", "M27 27q10-3 15-13C50-4 90-4 98 14q5 10 15 13-43-4-86 0Z")}
      ${trim(GOLD, 2.5, "M30 27q40-5 80 0")}${trim(WHITE, 3.2, "M62 7l16 11M78 7 62 18")}${trim(GOLD, 2.5, circle(5, 103, 58))}`,
    bib: svg`${part(RED, "M45 72l8-3 45 42-6 10Z")}${part(GOLD, "M70 87l9 8-7 8-9-8Z")}`,
  },
  // Professor: a mortarboard and glasses.
  {
    hat: svg`${part("#3c4a78", "M49 14h42v13q-21-7-42 0Z")}${part("#4d5e96", "M70-1l42 12-42 10-42-10Z")}
      ${trim(GOLD, 2.5, "M70 10l32 5v13")}${trim(GOLD, 6, "M102 28v5")}${trim("#b8801a", 2.2, circle(10, 58, 42) + circle(10, 82, 42))}`,
    bib: bowTie(RED),
  },
  // Wizard: a pointed hat and a beard.
  {
    hat: svg`${part("#6b48b8", "M47 23Q58 8 62-4q12-9 30 3-10-1-11 3 4 12 12 21Z")}${part("#7f5ad0", "M27 29q43-20 86 0-43-4-86 0Z")}
      <path d=${star(69, 9)} fill=${GOLD}/>`,
    bib: svg`${part("#6b48b8", "M44 64q26 14 52 0l4 9q-30 14-60 0Z")}${part("#e4e7f0", "M53 66q17 8 34 0 1 24-17 41-18-17-17-41Z")}
      ${trim("#aab1c4", 1.5, "M64 77q0 9 3 16M76 77q0 7-2 12")}`,
  },
  // Champion: a crown and a medal.
  {
    hat: svg`${part(GOLD, "M48 26 42 1l16 11L70-4l12 16L98 1l-6 25q-22-6-44 0Z")}${part(RED, circle(3.5, 70, 15))}
      ${part(BLUE, circle(2.2, 56, 19) + circle(2.2, 84, 19))}`,
    bib: svg`${trim(RED, 7, "M52 71l18 23 18-23")}${part(GOLD, circle(12, 70, 101))}<path d=${star(70, 101)} fill="#b8801a"
      stroke="#b8801a" stroke-width="2.5"/>`,
  },
];
