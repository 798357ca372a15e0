/** What Tux can wear, and the two outfits that come with the first load. His head is a ball of about 33 round (70, 46). */
import { type SVGTemplateResult, svg } from "lit/html.js";

export interface Outfit {
  /** On his head, and on his chest. */
  hat?: SVGTemplateResult;
  bib?: SVGTemplateResult;
  /** How large he is, where a grown Tux is 1. */
  size?: number;
  feathers?: string;
}

export const part = (colour: string, path: string) =>
  svg`<path d=${path} fill=${colour} stroke="#33190a" stroke-width="1.3"/>`;
export const trim = (colour: string, width: number, path: string) =>
  svg`<path d=${path} fill="none" stroke=${colour} stroke-width=${width}/>`;

/** The teacher, who has no level. */
export const SCARF: Outfit = {
  bib: svg`<path d="M80 76l3 23 12-3-5-23Z" fill="#2a5ca3"/>${trim("#ffd84a", 2.2, "M83.5 92l8.5-2.2")}
    <path d="M44 63q26 14 52 0 5 3 3 9-29 15-58 0-2-6 3-9Z" fill="#3873c4"/>
    <path d="M47 69q23 11 46 0" fill="none" stroke="#ffd84a" stroke-width="2" stroke-dasharray="1 5"/>`,
};

/** Level 1: grey down, and the egg that he came from. */
export const CHICK: Outfit = {
  size: 0.9,
  feathers: "#8d97a8",
  hat: part("#fff3d6", "M46 25C48-3 88-5 93 23l-8-5-7 8-8-8-8 8-8-7Z"),
  bib: part("#fff3d6", "M31 98l10 8 9-9 10 10 10-10 10 10 10-10 9 9 10-8c2 24-17 34-39 34s-41-10-39-34Z"),
};
