// Keeps a frame in the theme that is set, and in the colours that the page gives, however those change.
import { untilFetched } from "../engine/retry.ts";

/** Each colour's name here, the property that a page gives it in, and where the probe shows it. */
const COLOURS = [
  ["paper", "--sementes-background", "background-color"],
  ["ink", "--sementes-text", "border-top-color"],
  ["accent", "--sementes-accent", "border-right-color"],
  ["south", "--sementes-south", "border-bottom-color"],
  ["north", "--sementes-north", "border-left-color"],
] as const;

/** Returns what sets the theme. */
export function followTheme(frame: HTMLElement, signal: AbortSignal): (theme: string) => void {
  // No event says that a custom property has changed, but a transition does.
  const probe = document.createElement("i");
  const shown = COLOURS.map(([, property, place]) => `${place}:var(${property},#0001)`);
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
    return rows.map(([name, , place]) => [name, style.getPropertyValue(place)]);
  };
  const apply = async (): Promise<void> => {
    if (given().length === 0) return reset();
    const { applyColours } = await untilFetched(() => import("./colours.ts"));
    reset();
    if (frame.isConnected) derived = applyColours(frame, Object.fromEntries(given()));
  };

  probe.ontransitionend = apply;
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", apply, { signal });
  signal.addEventListener("abort", () => probe.remove());
  return (chosen) => {
    theme = chosen;
    void apply();
  };
}
