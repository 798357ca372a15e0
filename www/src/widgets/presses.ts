// Which presses were meant. Fingers bounce, whiteboards report a touch twice, and a hand may rest on the screen.

const DOUBLE_TAP_MILLIS = 350;
/** No finger presses twice as fast as this, but a whiteboard reports one touch again as a click. */
const GHOST_MILLIS = 150;
/** How far, in pixels, a press may stray and still be in the same place. */
const NEAR = 16;
/** How long a control that ends or replaces a game stays deaf where another was pressed. */
const WARY_MILLIS = 1500;
const LONGEST_TAP_MILLIS = 800;

interface Press {
  x: number;
  y: number;
  time: number;
  /** `other-finger` is a tap made while a first finger rests. */
  by: "mouse" | "finger" | "other-finger" | "key";
  /** A mouse counts its own clicks, at the pace its user has set. */
  count: number;
  /** What the control said when it was pressed. */
  meaning: string | undefined;
  isFinal: boolean;
  /** Whether a double press on the control is one press, even if it still says the same. */
  isSingle: boolean;
  /** The house or number pressed, where a double tap is one move. */
  spot: Element | null;
  /** Whether an earlier press there only asked for this one. */
  isAwaited: boolean;
}

const isNear = (one: Pick<Press, "x" | "y">, other: Pick<Press, "x" | "y">): boolean =>
  Math.hypot(one.x - other.x, one.y - other.y) <= NEAR;

/** It goes by the spot, and not by the house: the first tap may have put the other player's number under the finger. */
function isSecondOfDouble(press: Press, last: Press): boolean {
  if (!press.spot || press.spot !== last.spot || press.by === "key" || last.by === "key") return false;
  if (press.by === "mouse" && last.by === "mouse") return press.count === 2 && !press.isAwaited;
  return press.time - last.time < (press.isAwaited ? GHOST_MILLIS : DOUBLE_TAP_MILLIS);
}

/** Whether `press` only echoes `last`, or hit a control that `last` put in its way. */
export function isStray(press: Press, last: Press): boolean {
  const after = press.time - last.time;
  if (isSecondOfDouble(press, last)) return true;
  if (!isNear(press, last)) return false;
  if (last.by.endsWith("finger") && press.by !== last.by && after < GHOST_MILLIS) return true;
  if (press.meaning === last.meaning && !press.isSingle) return false;
  if (press.isFinal && after < WARY_MILLIS) return true;
  return press.count > 1 || (press.by.endsWith("finger") && after < DOUBLE_TAP_MILLIS);
}

/**
 * Drops the stray clicks inside `root`, and adds those that a browser leaves out while a finger rests.
 * `singles` selects the controls on which a double press is one.
 */
export function guardPresses(root: HTMLElement, singles?: string): void {
  let last: Press | undefined;
  let down: PointerEvent | undefined;

  root.addEventListener("pointerdown", (event) => (down = event), true);
  root.addEventListener("pointerup", (up) => {
    if (up.isPrimary || up.pointerId !== down?.pointerId || up.timeStamp - down.timeStamp > LONGEST_TAP_MILLIS) return;
    const click = { bubbles: true, cancelable: true, composed: true, detail: 1, clientX: up.x, clientY: up.y };
    if (isNear(up, down)) up.target?.dispatchEvent(new MouseEvent("click", click));
  });

  const check = (event: MouseEvent): void => {
    const { detail: count, isTrusted, timeStamp: time } = event;
    const target = event.target as Element;
    const control = target.closest("button");
    // A click with no count comes from a key or a screen reader, or else from a label or a script.
    if (count === 0 && !(control && isTrusted)) return;
    // A label passes its click on to its box, in some browsers with the count.
    if (target.matches("input") && target !== down?.target) return;
    const pointer = !isTrusted ? "other-finger" : down?.pointerType === "mouse" ? "mouse" : "finger";
    const { x, y } = count === 0 && control ? control.getBoundingClientRect() : event;
    const meaning = control?.dataset.house ?? control?.textContent ?? undefined;
    const isFinal = control?.dataset.final !== undefined;
    const spot = target.closest<HTMLElement>("[data-tap]");
    const isAwaited = spot?.dataset.tap === "awaited";
    const isSingle = !!singles && !!target.closest(singles);
    const by = count === 0 ? "key" : pointer;
    const press: Press = { x, y, time, count, meaning, isFinal, isSingle, spot, isAwaited, by };
    // A double press on a link ends on the next page, whose clock began with the first half.
    const before = last ?? (isSingle && { ...press, time: 0 });
    if (before && isStray(press, before)) {
      event.stopPropagation();
      event.preventDefault();
    } else last = press;
  };
  root.addEventListener("click", check, true);
}

/** Steppers and pagers are meant to be pressed again and again. */
const SINGLES = ":is(button, a, summary, label, [type=checkbox], [type=radio]):not([data-repeats] *)";

/** For a page of forms, where a control must not do its work twice, even under an Enter that is held down. */
export function guardPage(): void {
  guardPresses(document.body, SINGLES);
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && (event.target as Element).closest(SINGLES)) event.preventDefault();
  });
}
