// Puts a school's colours, and those derived from them, on a frame.
import { type Colour, type Given, palette, themeOf } from "./palette.ts";

/** `texts` are CSS colours, by their names in `widgets/theme.css`. Returns the properties that it set. */
export function applyColours(frame: HTMLElement, texts: Record<string, string>): string[] {
  const pixel = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  /** Nothing for a colour that lets the page show through. */
  const read = (text: string): Colour | undefined => {
    const plain = text.match(/^rgb\((\d+), (\d+), (\d+)\)$/);
    if (plain) return plain.slice(1).map(Number) as unknown as Colour;
    // Painting reads any other notation, though a browser that guards against fingerprinting may blur the answer.
    if (!pixel) return undefined;
    pixel.clearRect(0, 0, 1, 1);
    pixel.fillStyle = text;
    pixel.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixel.getImageData(0, 0, 1, 1).data;
    return alpha > 127 ? [red, green, blue] : undefined;
  };
  const given: Given = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, read(text)]));
  if (texts.paper && !given.paper) given.paper = behind((frame.getRootNode() as ShadowRoot).host, read);

  frame.dataset.theme = themeOf(given) ?? frame.dataset.theme;
  const style = getComputedStyle(frame);
  const colours = Object.entries(palette(given, (name) => fromHex(style.getPropertyValue(`--${name}`))));
  for (const [name, colour] of colours) frame.style.setProperty(`--${name}`, `rgb(${colour})`);
  if (texts.paper) frame.style.background = texts.paper;
  return ["background", ...colours.map(([name]) => `--${name}`)];
}

function behind(element: Element | null, read: (text: string) => Colour | undefined): Colour | undefined {
  if (!element) return [255, 255, 255];
  return read(getComputedStyle(element).backgroundColor) ?? behind(element.parentElement, read);
}

function fromHex(text: string): Colour {
  const digits = text.trim().slice(1);
  const number = Number.parseInt(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, 16);
  return [number >> 16, (number >> 8) & 255, number & 255];
}
