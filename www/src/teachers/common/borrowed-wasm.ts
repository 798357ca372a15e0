// Stands in for the generated wasm in the site's page scripts, which run after `sementes.js`.
import { PAGE_HOOKS, type ScriptParts } from "../../element/page-hooks.ts";

const parts: ScriptParts = Reflect.get(customElements.get("sementes-game") as CustomElementConstructor, PAGE_HOOKS);
export const { wasm } = parts;
