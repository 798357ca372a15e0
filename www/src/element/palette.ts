// A whole palette from the colours that a school gives, in which every text can be read.

/** Red, green and blue, from 0 to 255. */
export type Colour = readonly [number, number, number];

/** The colours of `widgets/theme.css` that a school may give. */
export type Given = Partial<Record<"paper" | "ink" | "accent" | "south" | "north", Colour>>;

const WHITE: Colour = [255, 255, 255];
const BLACK: Colour = [0, 0, 0];
/** WCAG asks for 4.5 between text and its ground, and 3 for a control's edge. */
const TEXT_CONTRAST = 4.6;
const EDGE_CONTRAST = 3.1;
/** A colour that has to be changed goes this far, which leaves room for the tints behind it. */
const AMPLE_CONTRAST = 7;
const TINTS = ["good", "bad", "even", "peach", "leaf", "sky", "sun"];

const mix = (one: Colour, other: Colour, share: number): Colour =>
  one.map((value, index) => Math.round(value + ((other[index] as number) - value) * share)) as unknown as Colour;

function luminance(colour: Colour): number {
  const linear = (value: number) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(colour[0]) + 0.7152 * linear(colour[1]) + 0.0722 * linear(colour[2]);
}

export function contrast(one: Colour, other: Colour): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

const isDark = (colour: Colour): boolean => contrast(colour, WHITE) > contrast(colour, BLACK);

/** `colour`, moved towards `end` only as far as it takes to stand out from all the `others`. */
function apart(colour: Colour, end: Colour, others: readonly Colour[], least = TEXT_CONTRAST): Colour {
  for (let step = 0; step < 50; step++) {
    const moved = mix(colour, end, step / 50);
    if (others.every((other) => contrast(moved, other) >= least)) return moved;
  }
  return end;
}

/** The theme that the given colours call for, if they do. */
export function themeOf({ paper, ink }: Given): "light" | "dark" | undefined {
  if (paper) return isDark(paper) ? "dark" : "light";
  return ink && (isDark(ink) ? "light" : "dark");
}

/** `usual` gives our own colour of that name, in the theme that is in use. */
export function palette(given: Given, usual: (name: string) => Colour): Record<string, Colour> {
  const paper = given.paper ?? usual("paper");
  const [near, far] = isDark(paper) ? [BLACK, WHITE] : [WHITE, BLACK];
  const text = (name: keyof Given): Colour => {
    const colour = given[name] ?? usual(name);
    return contrast(colour, paper) >= TEXT_CONTRAST ? colour : apart(colour, far, [paper], AMPLE_CONTRAST);
  };
  const [ink, accent, south, north] = [text("ink"), text("accent"), text("south"), text("north")];
  const shade = (name: string, share: number) => (given.paper || given.ink ? mix(paper, ink, share) : usual(name));
  const muted = apart(shade("muted", 0.78), far, [paper]);
  const raised = given.paper ? mix(paper, WHITE, isDark(paper) ? 0.06 : 0.7) : usual("card");
  const ground = (colour: Colour) => apart(colour, near, [ink, muted, accent, south, north]);
  return {
    ...{ paper, ink, accent, south, north, muted },
    ...Object.fromEntries(TINTS.map((name) => [name, ground(usual(name))])),
    card: ground(raised),
    "on-accent": ground(usual("on-accent")),
    "accent-edge": mix(accent, BLACK, 0.35),
    line: apart(shade("line", 0.5), far, [paper], EDGE_CONTRAST),
    focus: apart(usual("focus"), far, [paper], EDGE_CONTRAST),
    hairline: shade("hairline", 0.13),
    edge: shade("edge", 0.24),
  };
}
