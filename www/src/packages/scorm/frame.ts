// Moodle's player gives a frame of at least 680 px, far down its page, whatever the size of the window.

/** Keeps the platform's frame around this page no taller than the window, and scrolls to it. */
export function bringIntoView(): void {
  // There is none where the page around is of another origin.
  const frame = window.frameElement as HTMLElement | null;
  if (!frame) return;
  const { parent } = window;
  let width = 0;
  const fit = (): void => {
    const covered = coveredAtTop(parent);
    Object.assign(frame.style, { maxHeight: `${parent.innerHeight - covered}px`, scrollMarginTop: `${covered}px` });
    // A phone's window changes height as its owner scrolls away, which they must be free to do.
    if (parent.innerWidth !== width) frame.scrollIntoView({ block: "nearest" });
    width = parent.innerWidth;
  };
  parent.addEventListener("resize", fit);
  addEventListener("pagehide", () => parent.removeEventListener("resize", fit));
  fit();
}

/** How far down the window a bar reaches that stays at its top. */
function coveredAtTop(around: Window): number {
  const bottoms = around.document
    .elementsFromPoint(around.innerWidth / 2, 1)
    .filter((element) => ["fixed", "sticky"].includes(around.getComputedStyle(element).position))
    .map((element) => element.getBoundingClientRect().bottom);
  // Anything taller is the page itself.
  return Math.max(0, ...bottoms.filter((bottom) => bottom < around.innerHeight / 3));
}
