// Keeps the host page's shortcuts from our keys, and its listeners from what is typed in our fields.
// A page spares the fields that it can see, but to it everything in here is one element.

const TYPED_IN = "input:not([type=radio]), textarea, select";
const FIELD_EVENTS = ["beforeinput", "input", "compositionstart", "compositionend", "cut", "copy", "paste"];

/** How far each key scrolls, in heights of the sheet. */
const SCROLLS: Record<string, number> = {
  ArrowUp: -0.15,
  ArrowDown: 0.15,
  PageUp: -0.85,
  PageDown: 0.85,
  Home: -1000,
  End: 1000,
};

const origin = (event: Event): Element => event.composedPath()[0] as Element;

/** Whether the browser does something with this key where it was pressed. */
function isUsedThere(event: KeyboardEvent): boolean {
  const [target, { key }] = [origin(event), event];
  if (key === "Tab") return false;
  if (target.matches(TYPED_IN)) return true;
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (key === " " || key === "Enter") return target.matches("button, input, summary, a, .sheet");
  return key.startsWith("Arrow") && target.matches("input");
}

/** The scroll keys move the open sheet, wherever in the element the focus is. */
function scrollSheet(element: HTMLElement, { key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const sheet = element.shadowRoot?.querySelector(".sheet");
  const heights = SCROLLS[key];
  if (!sheet || !heights || ctrlKey || metaKey || altKey) return false;
  sheet.scrollBy(0, heights * sheet.clientHeight);
  return true;
}

/** `act` is offered every key, and says whether it used it. */
export function isolate(element: HTMLElement, act: (event: KeyboardEvent) => boolean | undefined): void {
  const ours = new Set<string>();
  element.addEventListener("keydown", (event) => {
    const isNative = isUsedThere(event);
    const isUsed = act(event) || (!isNative && scrollSheet(element, event));
    if (isUsed) event.preventDefault();
    ours[isUsed || isNative ? "add" : "delete"](event.code);
  });
  for (const type of ["keydown", "keypress", "keyup"] as const) {
    element.addEventListener(type, (event) => ours.has(event.code) && event.stopPropagation());
  }
  for (const type of FIELD_EVENTS) {
    element.addEventListener(
      type,
      (event) => origin(event).matches?.("input, textarea, select") && event.stopPropagation(),
    );
  }
}
