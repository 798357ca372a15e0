// A browser's translator swaps text nodes for its own, and lit would go on writing to those that it took away.

/** Notes where each text under `root` stands, and gives a function that puts back those that have since been swapped. */
export function noteTexts(root: Element): () => void {
  const families = new Map<HTMLElement, ChildNode[]>();
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement as HTMLElement;
    if (parent.translate !== false && !families.has(parent)) families.set(parent, [...parent.childNodes]);
  }
  return () => {
    for (const [parent, children] of families) {
      if (children.some((child) => child instanceof Text && child.parentNode !== parent)) restore(parent, children);
    }
  };
}

/** Moves nothing that is in its place, so that a field keeps the focus. */
function restore(parent: HTMLElement, children: readonly ChildNode[]): void {
  const own = new Set(children);
  for (const child of [...parent.childNodes]) if (!own.has(child)) child.remove();
  for (const [index, child] of children.entries()) {
    const occupant = parent.childNodes[index] ?? null;
    if (occupant !== child) parent.insertBefore(child, occupant);
  }
}
