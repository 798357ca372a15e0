import { adoptStyles } from "../element/styles.ts";

/** Browsers refuse a stylesheet that comes with the wrong MIME type, but will take its text. */
export async function rescueStylesheets(): Promise<void> {
  if (!location.protocol.startsWith("http")) return;
  for (const link of document.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet]")) {
    const response = hasRules(link) ? undefined : await fetch(link.href).catch(() => undefined);
    if (response?.ok) adoptStyles(document, await response.text());
  }
}

function hasRules({ sheet }: HTMLLinkElement): boolean {
  try {
    return Boolean(sheet?.cssRules.length);
  } catch {
    return false;
  }
}
