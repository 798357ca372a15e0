import { PAGE_HOOKS, type ScriptParts } from "../../element/page-hooks.ts";
import { file, scorm } from "../../generated/page-scripts.ts";
import type { Scripts } from "../../packages/document.ts";

/**
 * The scripts for the downloads, on a page that loads `sementes.js`. That script gives its own text, so this needs no
 * request: it works offline and from a folder on a disk, and cannot mix two releases.
 */
export async function loadScripts(): Promise<Scripts> {
  const element = await customElements.whenDefined("sementes-game");
  const { source }: ScriptParts = Reflect.get(element, PAGE_HOOKS);
  return { element: `(${source})();\n`, file, scorm };
}
