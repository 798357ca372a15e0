// Keeps a frame in the theme that is set, and in the colours that the page gives, however those change.
import { applyColours } from "./colours.ts";

/** Each colour's name here, the property that a page gives it in, and where the probe shows it. */
const COLOURS = [
  ["paper", "--sementes-background", "background-color"],
  ["ink", "--sementes-text", "border-top-color"],
  ["accent", "--sementes-accent", "border-right-color"],
  ["south", "--sementes-south", "border-bottom-color"],
  ["north", "--sementes-north", "border-left-color"],
] as const;

const setters = new WeakMap<HTMLElement, (theme: string) => void>();

export function setTheme(frame: HTMLElement, theme: string, signal: AbortSignal): void {
  const set = setters.get(frame) ?? follow(frame, signal);
  setters.set(frame, set);
  set(theme);
}

function follow(frame: HTMLElement, signal: AbortSignal): (theme: string) => void {
  // No event says that a custom property has changed, but a transition does.
  const probe = document.createElement("i");
  const shown = COLOURS.map(([, property, longhand]) => `${longhand}:var(${property},#0001)`);
  probe.style.cssText = `position:absolute;forced-color-adjust:none;transition:1ms;${shown.join(";")}`;
  frame.after(probe);
  let theme: string;
  let derived: string[] = [];

  const reset = (): void => {
    frame.dataset.theme = theme;
    for (const property of derived.splice(0)) frame.style.removeProperty(property);
  };
  const given = () => {
    const style = getComputedStyle(probe);
    const rows = COLOURS.filter(([, property]) => style.getPropertyValue(property));
    return rows.map(([name, , longhand]) => [name, style.getPropertyValue(longhand)]);
  };
  const apply = (): void => {
    reset();
    const rows = given();
    if (rows.length > 0) derived = applyColours(frame, Object.fromEntries(rows));
  };

  probe.ontransitionend = apply;
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", apply, { signal });
  signal.addEventListener("abort", () => probe.remove());
  return (chosen) => {
    theme = chosen;
    apply();
  };
}
