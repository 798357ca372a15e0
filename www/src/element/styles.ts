/** A sheet can be adopted only in the document that made it. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();
const inserted = new WeakMap<Node, Set<string>>();

/**
 * A strict CSP blocks `<style>` but not an adopted sheet, and Safari before 16.4 has only `<style>`.
 * Where both hold, the styles come from the file at `address`. Adopting the same styles again does nothing.
 */
export function adoptStyles(root: Document | ShadowRoot, styles: string, address?: string): void {
  if (root.adoptedStyleSheets) {
    const sheet = sheetOf(styles, root.ownerDocument ?? (root as Document));
    if (sheet && !root.adoptedStyleSheets.includes(sheet))
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    return;
  }
  const known = inserted.get(root) ?? new Set();
  if (known.has(styles)) return;
  inserted.set(root, known.add(styles));
  const style = Object.assign(document.createElement("style"), { textContent: styles });
  ("head" in root ? root.head : root).append(style);
  if (!style.sheet && address) {
    style.replaceWith(Object.assign(document.createElement("link"), { rel: "stylesheet", href: address }));
  }
}

function sheetOf(styles: string, owner: Document): CSSStyleSheet | undefined {
  const known = sheets.get(owner) ?? new Map<string, CSSStyleSheet>();
  if (!known.has(styles) && owner.defaultView) {
    const sheet = new owner.defaultView.CSSStyleSheet();
    sheet.replaceSync(styles);
    sheets.set(owner, known.set(styles, sheet));
  }
  return known.get(styles);
}
