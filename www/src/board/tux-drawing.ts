/** Our drawing of Tux, a character created by Larry Ewing. */
import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import type { Outfit } from "./outfit.ts";

const BLACK = "#262b36";
const WHITE = "#fffdf7";
const ORANGE = "#ffb627";
const DARK_ORANGE = "#d9800f";

const openEye = (x: number, y: number) => svg`
  <ellipse cx=${x} cy=${y} rx="4.6" ry="5.8" fill=${BLACK}/>
  <circle cx=${x - 1.4} cy=${y - 2.2} r="1.9" fill="#fff"/>
  <circle cx=${x + 1.6} cy=${y + 2.3} r=".9" fill="#fff"/>`;

const ink = (path: string, width = 2.6) => svg`<path d=${path} fill="none" stroke=${BLACK} stroke-width=${width}/>`;

const SMILING_EYES = ink("M53 45q5-8 10 0M77 45q5-8 10 0");

interface Pose {
  eyes: unknown;
  isBeakOpen?: boolean;
  /** In degrees: how far his head is tilted, and each flipper raised. */
  head?: number;
  near?: number;
  far?: number;
}

const eyes = (x: number, y: number, brows?: unknown) => [openEye(x, y), openEye(x + 22, y), brows];

const POSES = {
  idle: { eyes: eyes(59.5, 43) },
  thinking: { eyes: eyes(56.5, 39.5, ink("M77 30.5q4-2 8 1", 1.6)), head: -7, near: 14 },
  happy: { eyes: SMILING_EYES, isBeakOpen: true, head: 5, near: 42, far: 42 },
  cheering: { eyes: SMILING_EYES, isBeakOpen: true, near: 104, far: 104 },
  surprised: { eyes: eyes(59.5, 42, ink("M54 32q5-4 10-1M87 32q-5-4-10-1", 1.8)), isBeakOpen: true, near: 70, far: 70 },
  encouraging: {
    eyes: eyes(59.5, 43, ink("M54 33q4-3 8-2M86 33q-4-3-8-2", 1.6)),
    isBeakOpen: true,
    head: 7,
    far: 84,
  },
} satisfies Record<string, Pose>;

export type Mood = keyof typeof POSES;

const UPPER_BEAK = svg`
  <path d="M57 53q5-7 13-7t13 7q-5 5.5-13 5.5T57 53Z" fill=${ORANGE} stroke=${DARK_ORANGE}/>
  <path d="M65 50q4-2 8-1" fill="none" stroke="#ffe6a3" stroke-width="1.6"/>`;

const beak = (open = false) =>
  open
    ? svg`<path d="M59 54q2 13 11 13t11-13Z" fill="#8c2a20" stroke="#f09a16" stroke-width="2.4"/>
        <ellipse cx="70" cy="62.5" rx="4.5" ry="2.4" fill="#ff8b85"/>${UPPER_BEAK}`
    : svg`<path d="M59 54q4 8.5 11 8.5T81 54Z" fill="#f09a16" stroke=${DARK_ORANGE}/>${UPPER_BEAK}`;

/** It turns about the middle of its round shoulder, and is drawn behind the body, so it never parts from it. */
const FLIPPER = svg`<path class="tux-black" d="M40 75c-9 6-15 18-14 29 .4 5 4 5 7 2 8-7 16-15 19-23 2-8-6-12-12-8Z"/>
  <path d="M34 87q-4 6-4 12" fill="none" stroke="#fff" stroke-opacity=".2" stroke-width="2"/>`;

const FOOT = svg`
  <path d="M62 131c3-8-4-15-12-18-4-5-11-4-12 1-6-2-11 3-8 8-5 3-3 9 2 11 10 3 27 4 30-2Z"
    fill=${ORANGE} stroke=${DARK_ORANGE} stroke-width="1.4"/>
  <path d="M38 114l7 8M30 122l10 5" fill="none" stroke=${DARK_ORANGE} stroke-width="1.4"/>`;

const MIRROR = "matrix(-1 0 0 1 140 0)";

/** What floats round him. */
const FLOURISHES: Partial<Record<Mood, TemplateResult>> = {
  thinking: svg`<g fill=${WHITE} stroke="#7f8ba3" stroke-width="1.2">
    <circle cx="104" cy="38" r="2.4"/><circle cx="110" cy="31" r="3.4"/>
    <rect x="101" y="6" width="35" height="19" rx="9.5"/></g>
    ${[110, 118.5, 127].map(
      (x) => svg`<ellipse class="tux-thought" cx=${x} cy="15.5" rx="2.7" ry="3.4" fill="#7d9159"/>`,
    )}`,
  cheering: svg`<g fill="none" stroke-width="3.6">
    <path d="M16 26l3 4M118 14l-3 4M8 78l4-1" stroke="#e2603a"/>
    <path d="M32 10l1 5M130 36l-4 2M128 82l3 3" stroke="#f2b824"/>
    <path d="M7 42l4 1M103 6v4M22 12v.1" stroke="#5aa469"/></g>`,
  surprised: svg`<path d="M116 20l-3 15M111 43v.1M129 29l-8 11M116 47v.1" stroke="#f2b824" stroke-width="4"/>`,
  encouraging: svg`<path d="M119 52c-20-13-12-28 0-18 12-10 20 5 0 18Z" fill="#f2765a"/>`,
};

/** A style and not an attribute, so that a change of pose is a transition. */
const turned = (angle = 0): string => `transform:rotate(${angle}deg)`;

export function drawTux(mood: Mood, { hat, bib, size = 1, feathers = BLACK }: Outfit): TemplateResult {
  const pose: Pose = POSES[mood];
  const flipper = (angle?: number) => svg`<g class="tux-flipper" .style=${turned(angle)}>${FLIPPER}</g>`;
  // A hat needs room above him.
  const scale = hat ? 0.94 * size : size;
  return html`<svg class="tux" data-mood=${mood} viewBox="0 0 140 140" aria-hidden="true"
    stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="70" cy="133" rx="44" ry="4.5" fill="#28120426"/>
    ${FLOURISHES[mood] ?? nothing}
    <g fill=${feathers} transform="translate(70 132) scale(${scale}) translate(-70 -132)"><g class="tux-body">
      ${flipper(pose.near)}<g transform=${MIRROR}>${flipper(pose.far)}</g>
      <path class="tux-black" d="M70 52c-24 0-37 26-37 49 0 21 15 30 37 30s37-9 37-30c0-23-13-49-37-49Z"/>
      <path d="M70 68c-17 0-26 18-26 35s10 25 26 25 26-8 26-25-9-35-26-35Z" fill="#e3e6ee"/>
      <path d="M68 68c-15 0-24 18-24 35 0 14 9 21 23 21s24-7 24-22-8-34-23-34Z" fill=${WHITE}/>
      <g class="tux-head" .style=${turned(pose.head)}>
        ${hat ? nothing : svg`<path class="tux-black" d="M67 16q-6-4-6-9 6 0 9 5 1-7 7-8 1 6-2 12"/>`}
        <path class="tux-black" d="M67 15h8c17 2 28 14 28 31 0 16-14 25-33 25S37 62 37 46c0-18 12-30 30-31Z"/>
        <path d="M46 30q5-8 14-10" fill="none" stroke="#fff" stroke-opacity=".25" stroke-width="3"/>
        <path d="M70 37c-3-12-22-12-24 6-5 7-4 25 24 25s29-18 24-25c-2-18-21-18-24-6Z" fill=${WHITE}/>
        <g fill="#ffb3a3"><ellipse cx="51" cy="54" rx="4.6" ry="3"/><ellipse cx="89" cy="54" rx="4.6" ry="3"/></g>
        ${pose.eyes}${beak(pose.isBeakOpen)}${hat ?? nothing}
      </g>
      ${bib ?? nothing}
      <g transform=${MIRROR}>${FOOT}</g>${FOOT}
    </g></g>
  </svg>`;
}

/** A harvest of this many seeds is worth a reaction. */
const BIG_HARVEST = 5;

/** He is on the pupil's side: glad of their harvests, and taken aback by a big one of his own. */
export function moodAfterHarvest(seeds: number, isPupils: boolean): Mood | undefined {
  if (seeds >= BIG_HARVEST) return isPupils ? "cheering" : "surprised";
  return isPupils && seeds > 0 ? "happy" : undefined;
}
